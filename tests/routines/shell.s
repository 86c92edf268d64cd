;=======================================================================
; The full shell for shell.toml and shell_hires.toml, on an empty torus:
; 80x48 with the classic engine, or 320x192 if TEST_HIRES is defined.
;=======================================================================

ENGINE_COUNTS   = 1
ENGINE_HIRES    = 2
ENGINE_PLANE    = 4
        .ifdef TEST_HIRES
ENGINE          = ENGINE_HIRES
WIDTH           = 320
HEIGHT          = 192
        .else
ENGINE          = ENGINE_HIRES+1
WIDTH           = 80
HEIGHT          = 48
        .endif
FULL            = 1
PACKS_KERNEL    = 0
WRAP            = 1
RULE_BIRTH      = %1000
RULE_SURVIVAL   = %1100
START_SPEED     = 0
START_OFFSET    = 0
START_BYTES     = 0

        .include "c64.s"
        .include "memory.s"
        .include "macros.s"

        *= BASIC_START
        .ifdef TEST_HIRES
        .include "engines/hires/engine.s"
        .include "engines/hires/init.s"
        .else
        .include "engines/classic/engine.s"
        .endif
        .align 256              ; so that the engine moves no page crossing
        .include "shell/full.s"
        .include "shell/app/field.s"
        .include "shell/app/cpu.s"
        .include "shell/app/boot.s"

;-----------------------------------------------------------------------
; begin: the first half of shell_start, which leaves the interrupts off,
; and the cold parts that the specs call.
;-----------------------------------------------------------------------
begin
        lda #MAP_IO
        sta CPU_PORT
        lda #$ff
        sta CIA1_PORT_A
        jsr variables_begin
        jsr field_begin
        jsr bit_counts_build
        #need "page"
        #need "brush"
        #need "rules"
        jmp text_clear
program_entry
program_end
KEPT_LIMIT      = ENGINE_RAM
start_rows
