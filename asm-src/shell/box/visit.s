;=======================================================================
; A box's cells one by one, whether or not the engine runs. Every routine here
; clobbers A, X and Y, but not scratch, so that a key may interrupt it.
;=======================================================================

        #variables
visit_kept      *= *+1          ; bit 7: the cells come from the ring
visit_byte      *= *+1
visit_bit       *= *+1
        #code

point_round     = point_wrap    ; brings the point onto the torus

; #point_opposite pair: sets it to the place half a torus from the point.
point_opposite .macro
        lda point+AXIS_X
        sec
        sbc #WIDTH/2
        sta \1+AXIS_X
        lda point+AXIS_X+1
        sbc #0
        sta \1+AXIS_X+1
        lda point+AXIS_Y
        sec
        sbc #HEIGHT/2
        sta \1+AXIS_Y
        lda #0
        sbc #0
        sta \1+AXIS_Y+1
        .endm

;-----------------------------------------------------------------------
; cells_visit: call a routine with each living cell in `point`, until it sets C.
;
; In:       A, Y    the routine, low and high; it may clobber A, X, Y and point
;           C       clear for the field on show, and set for the one that is
;                   about to be popped
; Out:      C       set if the routine ended it
; Cost:     for each row engine_get_row and 9 cycles a byte; 100 a cell
;-----------------------------------------------------------------------
cells_visit
        .block
        sta visitor
        sty visitor+1
        ror visit_kept
        bpl first
        jsr row_pop_last
        jmp look
first   lda #HEIGHT
        sta field_row
row     clc
        lda field_row
        beq done
        bit visit_kept
        bpl shown
        jsr row_pop
        jmp look
shown   dec field_row
        jsr row_get
look    ldx #ROW_BYTES
any     dex
        bmi row
        lda row_bits,x
        beq any
        stx visit_byte
        #copy_bytes row_bits, visit_cells, ROW_BYTES

byte    lda #8
        sta visit_bit
cell    ldx visit_byte
        lda visit_cells,x
        beq next
        dec visit_bit
        lsr visit_cells,x
        bcc cell
        txa
        asl a
        asl a
        asl a
        ora visit_bit
        sta point+AXIS_X
        lda #0
        sta point+AXIS_Y+1
        rol a
        sta point+AXIS_X+1
        lda field_row
        sta point+AXIS_Y
visitor         = *+1           ; patched above
        jsr $ffff
        bcc cell
done    rts
next    dec visit_byte
        bpl byte
        bmi row                 ; always
        .bend

; cell_missing: after point_round, set C if the cell at the point is dead, or
; lay beyond a dead edge.
cell_missing
        .block
        lda edges_wrap
        bne look
        lda point_outside
        bne dead
look    ldy point+AXIS_Y
        jsr engine_get_row
        jsr point_bit
        clc
        and row_bits,y
        bne done
dead    sec
done    rts
        .bend
