;=======================================================================
; One generation: run each bank's queue, and flip the bitmaps.
;=======================================================================

; #plane_run_banks parity: runs the four queues. In the full build, leaves
; A = 0 if nothing changed.
plane_run_banks .macro
        lda #>(PLANE_CROSSINGS+(\1*256))
        sta plane_cross_jump+2
        .for copy=\1*PLANE_BANKS, copy<((\1+1)*PLANE_BANKS), copy+=1
        lda plane_heads+copy
        beq +
        jsr PLANE_COPIES+(copy*256)+PLANE_BEGIN
+
        .next
        .if FULL
next    = plane_heads+((1-\1)*PLANE_BANKS)
        lda next
        ora next+1
        ora next+2
        ora next+3
        .endif
        .endm

;-----------------------------------------------------------------------
; engine_step: see docs/internals/engines.md. It is abortable until the flip.
;
; Leaves by out_of_room if a tile cannot be made.
;
; Clobbers: A, X, Y
; Cost:     when nothing changes, about 65 cycles and view_update
;-----------------------------------------------------------------------
engine_step
        .block
        .if FULL
        lda #$80
        sta step_abortable
        .endif
        .if ENGINE_RETIRES
        dec plane_patience
        bne step
        jsr plane_retire
        .endif
step    lda plane_front
        bne odd
        #plane_run_banks 0
        ldx #PLANE_OTHER
        ldy #BANK_8000
        bne flip                ; always
odd     #plane_run_banks 1
        ldx #0
        ldy #BANK_C000
flip
        .if FULL
        lsr step_abortable
        cmp #0
        bne changed
        lda #$80
        sta step_repeated
        .endif
changed stx plane_front
        sty view_bank
        jmp view_update
        .bend

;-----------------------------------------------------------------------
; plane_flush: between two steps, file the marks in plane_changes and its
; two neighbours as a step would: the next one then computes those rows.
;
; In:       Y       a tile of the selected bank
;           A       plane_changes, which is not 0
; Out:      the three are 0. A tile may have been made, and its bank selected
; Clobbers: A, X, Y
; Cost:     about 110 cycles, and 45 for each neighbour that is marked
;-----------------------------------------------------------------------
plane_flush
        sta plane_changes
        sty plane_tile
        lda #0                  ; the queue seems to be at its end
        sta plane_queued
        lda plane_front         ; the copy of the last step's parity
        eor #PLANE_OTHER
        lsr a
        lsr a
        lsr a
        lsr a
        .assert (PLANE_OTHER>>4) == PLANE_BANKS
        ora plane_bank
        adc #>PLANE_COPIES      ; C is clear
        sta plane_to_end+1
        jmp (plane_to_end)
