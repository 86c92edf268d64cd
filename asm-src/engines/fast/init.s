;=======================================================================
; What the fast engine does at each RUN.
;=======================================================================

; RUN/STOP and RESTORE in BASIC make the KERNAL write its vectors here, over
; the chains. So the first RUN keeps a copy, and each one puts it back.
RESTOR_WRITES   = $fd30
RESTOR_BYTES    = 32
chains_built    .byte 0         ; not 0: engine_once has run
chains_copy     .fill RESTOR_BYTES

;-----------------------------------------------------------------------
; engine_init: see docs/internals/engines.md.
;
; Clobbers: A, X, Y, the engine's zero page
; Needs:    interrupts off, since it banks out I/O
; Cost:     about 40,000 cycles, and engine_once the first time
;-----------------------------------------------------------------------
engine_init
        .block
        lda chains_built
        bne mend
        inc chains_built
        jsr engine_once
        #copy_bytes RESTOR_WRITES, chains_copy, RESTOR_BYTES
mend    #copy_bytes chains_copy, RESTOR_WRITES, RESTOR_BYTES
        .bend
        lda #SHOW_ALIGNED
        sta mode
        lda #CELL_COLOUR
        sta painted_with
        lda #0
        sta ramp_generation     ; falls through to chars_begin

        .include "engines/chars_init.s"
