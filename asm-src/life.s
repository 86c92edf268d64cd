;=======================================================================
; Conway's Life for the Commodore 64: one shell and one engine.
;
; `green64 build` assembles this file. It supplies build/config.s (the
; options), build/start.s (the first field) and tables/*.s (computed for
; the rule). docs/internals/engines.md describes what an engine must provide.
;=======================================================================

ENGINE_FAST     = 0
ENGINE_COUNTS   = 1
ENGINE_HIRES    = 2
ENGINE_CLASSIC  = 3
ENGINE_PLANE    = 4

        .include "build/config.s"
        .include "c64.s"
        .include "memory.s"
        .include "macros.s"

PACKS_KERNEL    = FULL&(ENGINE == ENGINE_HIRES) ; see engines/hires/kernel.s

        *= BASIC_START
        .word basic_end, 10     ; 10 SYS2061
        .byte TOKEN_SYS
        .null "2061"
basic_end
        .word 0
        .assert * == 2061
program_entry
        jmp shell_start

; The engine comes first, so that a change to the shell cannot move its
; loops across a page boundary and alter their cost.
        .if ENGINE == ENGINE_FAST
        .include "engines/fast/engine.s"
        .endif
        .if ENGINE == ENGINE_COUNTS
        .include "engines/counts/engine.s"
        .endif
        .if ENGINE == ENGINE_HIRES
        .include "engines/hires/engine.s"
        .endif
        .if ENGINE == ENGINE_CLASSIC
        .include "engines/classic/engine.s"
        .endif
        .if ENGINE == ENGINE_PLANE
        .include "engines/plane/engine.s"
        .endif

        .if FULL
        .include "shell/full.s"
        .else
        .include "shell/bare.s"
        .endif

; The rest runs once. It may lie in memory that is later put to other use.
kept_end
        .ifeq PACKS_KERNEL
KEPT_LIMIT      = min(HISTORY_RAM, ENGINE_RAM)
        .endif
BYTES_FREE      = KEPT_LIMIT-kept_end
        .assert BYTES_FREE >= 0, "the program is too large by ", -BYTES_FREE, " bytes"

; The plane has tiles between the program and its lent memory.
START_UP_BYTES  = 1280          ; at most, besides the first field
        .if OPEN_FIELD&FULL&((START_UP_BYTES+START_BYTES) > BYTES_FREE)
        *= LENT_A
        .endif

        .if ENGINE == ENGINE_FAST
        .include "engines/fast/init.s"
        .endif
        .if ENGINE == ENGINE_HIRES
        .include "engines/hires/init.s"
        .endif
        .include "shell/app/field.s"
        .include "shell/app/cpu.s"
        .if FULL
        .include "shell/app/boot.s"
        .endif

start_rows
        .include "build/start.s"
program_end                     ; of all that a second RUN needs
        .if ENGINE == ENGINE_FAST
        .include "engines/fast/once.s"
        .endif

        .if OPEN_FIELD
        .assert (* <= KEPT_LIMIT).(start_rows > LENT_A), "raise START_UP_BYTES"
        .endif

; After a quit, BASIC needs some room of its own.
START_LIMIT     = min(LENT_A_END, $9f00)
        .assert * <= START_LIMIT, "the first field is too large by ", *-START_LIMIT, " bytes"
