;=======================================================================
; Single cells of a field that is a box of packed rows.
;
; Only this folder knows that shape; docs/internals/shell.md lists what
; the rest of the shell asks of it. The last row touched stays in row_bits
; until cells_flush. Every change keeps `population` right.
;=======================================================================

NO_ROW          = $ff

        #variables
point_outside   *= *+1
cached_row      *= *+1          ; the row in row_bits, or NO_ROW
cell_mask       *= *+1
        #code

field_size
        .word WIDTH, HEIGHT
cell_masks
        .byte $80, $40, $20, $10, $08, $04, $02, $01

; The whole of a box is always on the screen.
cursor_home     = cursor_centre
window_reset .macro
        .endm

;-----------------------------------------------------------------------
; point_confine: the cursor is to go to the point. In a box that is:
; point_wrap: bring the signed point onto the torus.
;
; Out:      point_outside  not 0 if it had to cross an edge
; Clobbers: A, X
; Cost:     80 cycles, and 60 for each crossing
point_confine
point_wrap
        .block
        ldx #AXIS_X
        stx point_outside
        jsr axis
        ldx #AXIS_Y
axis    lda point+1,x
        bmi low
        lda point,x
        cmp field_size,x
        lda point+1,x
        sbc field_size+1,x
        bcc done
        sta point+1,x
        lda point,x
        sbc field_size,x
        sta point,x
crossed sec
        ror point_outside
        bne axis                ; always
low     lda point,x
        clc
        adc field_size,x
        sta point,x
        lda point+1,x
        adc field_size+1,x
        sta point+1,x
        jmp crossed
done    rts
        .bend

;-----------------------------------------------------------------------
; point_bit: where in a packed row the point is.
;
; Out:      Y       the byte
;           A, cell_mask  the bit
; Cost:     at most 45 cycles
;-----------------------------------------------------------------------
point_bit
        .cycles 45
        lda point+AXIS_X
        and #7
        tay
        lda cell_masks,y
        sta cell_mask
        lda point+AXIS_X+1
        lsr a
        lda point+AXIS_X
        ror a
        lsr a
        lsr a
        tay
        lda cell_mask
        rts
        .endcycles

;-----------------------------------------------------------------------
; cell_find: stop the engine, and bring the point's row into row_bits;
; then as point_bit.
;
; Clobbers: X
; Cost:     60 cycles; in a new row also engine_put_row, engine_get_row
;-----------------------------------------------------------------------
cell_find
        lda point+AXIS_Y
        cmp cached_row
        beq point_bit
        jsr engine_stop
        jsr cells_flush
        ldy point+AXIS_Y
        sty cached_row
        jsr engine_get_row
        jmp point_bit

;-----------------------------------------------------------------------
; cell_differs: is the cell at the point other than A says: $ff alive, 0 dead?
;
; Out:      Z       clear if so
; Clobbers: A, X, Y
;-----------------------------------------------------------------------
cell_differs
        pha
        jsr cell_find
        pla
        eor row_bits,y
        and cell_mask
        rts

;-----------------------------------------------------------------------
; cell_flip: invert the cell at the point.
;
; Clobbers: A, X, Y
; Cost:     cell_find, and at most 45 cycles
;-----------------------------------------------------------------------
cell_flip
        .block
        jsr cell_find
        eor row_bits,y
        sta row_bits,y
        and cell_mask
        bne population_up
        ldx population
        bne down
        dec population+1
down    dec population
        rts
        .bend

;-----------------------------------------------------------------------
; population_up: count one more living cell.
;
; Cost:     at most 18 cycles
;-----------------------------------------------------------------------
population_up
        #inc_word population
        rts

;-----------------------------------------------------------------------
; cells_flush: show the changes that row_bits still holds.
;
; Clobbers: A, X, Y
; Cost:     engine_put_row
;-----------------------------------------------------------------------
cells_flush
        ldy cached_row
        lda #NO_ROW
        sta cached_row
        cpy #NO_ROW
        beq +
        jmp engine_put_row
+       rts

; #cell_peek: stops the engine. A = the eight cells that include the point's,
; with Z to match, and X = its bit.
cell_peek .macro
        jsr cell_find
        tax
        lda row_bits,y
        .endm
