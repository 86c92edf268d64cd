;=======================================================================
; A character engine alone, for fast.toml, counts.toml and classic.toml:
; B3/S23 on an 80x48 torus, with the full build's counters. A spec
; defines TEST_FAST, TEST_COUNTS or TEST_CLASSIC.
;=======================================================================

ENGINE_COUNTS   = 1
ENGINE_HIRES    = 2
ENGINE_PLANE    = 4
        .ifdef TEST_COUNTS
ENGINE          = ENGINE_COUNTS
        .else
ENGINE          = 0
        .endif
FULL            = 1
WIDTH           = 80
HEIGHT          = 48
WRAP            = 1
RULE_BIRTH      = %1000
RULE_SURVIVAL   = %1100
START_OFFSET    = 0
START_BYTES     = 0
VARIABLE_BYTES  = 0

        .include "c64.s"
        .include "memory.s"
        .include "macros.s"

        *= BASIC_START
        .ifdef TEST_FAST
        .include "engines/fast/engine.s"
        .include "engines/fast/init.s"
        .include "engines/fast/once.s"
        .endif
        .ifdef TEST_COUNTS
        .include "engines/counts/engine.s"
        .endif
        .ifdef TEST_CLASSIC
        .include "engines/classic/engine.s"
        .endif
        .include "shell/app/field.s"

;-----------------------------------------------------------------------
; begin: map memory as the shell does, and show an empty field.
;-----------------------------------------------------------------------
begin
        lda #MAP_IO
        sta CPU_PORT
        jsr field_begin
        jmp engine_prepare

; Nothing looks at the picture, so the view's variables are enough. No key
; is pressed.
serve
view_update
        rts
start_rows
