;=======================================================================
; What the fast engine does at each RUN.
;=======================================================================

;-----------------------------------------------------------------------
; engine_init: see docs/internals/engines.md.
;
; Clobbers: A, X, Y, the engine's zero page
; Needs:    interrupts off, since it banks out I/O
; Cost:     about 40,000 cycles, and engine_once the first time
;-----------------------------------------------------------------------
engine_init
first_time
        jsr engine_once
        lda #SKIP_WORD          ; which makes that a `bit`
        sta first_time
        lda #SHOW_ALIGNED
        sta mode
        lda #CELL_COLOUR
        sta painted_with
        lda #0
        sta ramp_generation     ; falls through to chars_begin

        .include "engines/chars_init.s"
