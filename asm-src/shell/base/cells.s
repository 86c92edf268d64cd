;=======================================================================
; Single cells of the engine's field, and the cells of a bitmap.
;
; The last row touched stays in row_bits until cells_flush. Every change
; keeps `population` right.
;=======================================================================

NO_ROW          = $ff

field_size
        .word WIDTH, HEIGHT
cell_masks
        .byte $80, $40, $20, $10, $08, $04, $02, $01

; #with_point "operation", pair: calls point_OPERATION with that pair.
with_point .macro
        ldx #\2-point
        jsr point_@1
        .endm

;-----------------------------------------------------------------------
; point_load, point_store, point_add, point_subtract: between the point
; and the pair X bytes after it.
;
; Clobbers: A, X, Y
; Cost:     at most 180 cycles
;-----------------------------------------------------------------------
point_load
        lda #0
        ldy #PAIR
point_zero
        sta point-1,y
        dey
        bne point_zero
point_add
        .block
        ldy #AXIS_X
        jsr axis
axis    clc
        jsr byte
byte    lda point,y
        adc point,x
        sta point,y
        inx
        iny
        rts
        .bend

point_subtract
        .block
        ldy #AXIS_X
        jsr axis
axis    sec
        jsr byte
byte    lda point,y
        sbc point,x
        sta point,y
        inx
        iny
        rts
        .bend

point_store
        ldy #0
-       lda point,y
        sta point,x
        inx
        iny
        cpy #PAIR
        bne -
        rts

;-----------------------------------------------------------------------
; point_near_cursor: point = cursor + (A, Y), both signed, on the torus.
; point_wrap: bring the signed point onto the torus.
;
; Out:      point_outside  not 0 if it had to cross an edge
; Clobbers: A, X
; Cost:     point_wrap: 80 cycles, and 60 for each crossing
;-----------------------------------------------------------------------
point_near_cursor
        .block
        ldx #AXIS_X
        jsr add
        tya
        ldx #AXIS_Y
        jsr add
        jmp point_wrap

add     pha
        clc
        adc cursor,x
        sta point,x
        pla
        and #$80                ; the sign, as 0 or $ff
        beq high
        lda #$ff
high    adc cursor+1,x
        sta point+1,x
        rts
        .bend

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
; cell_paint: make the cell at the point what cell_ink says, as part of a
; stroke.
; cell_stroke: invert it, as part of one.
; cell_flip: invert it, and leave the history alone.
;
; Out:      cell_stroke, cell_flip: A is not 0 if the cell is now alive
; Clobbers: A, X, Y
; Cost:     cell_find twice, record_cell, and at most 80 cycles
;-----------------------------------------------------------------------
cell_paint
        jsr cell_find
        lda row_bits,y
        eor cell_ink
        and cell_mask
        bne cell_stroke
        rts
cell_stroke
        jsr record_cell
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

;-----------------------------------------------------------------------
; each_cell: call a routine for each living cell of the shape, row by
; row, with the cell's place in `walk`.
;
; In:       A, Y    the routine, low and high; it may clobber A, X and Y
; Cost:     about 55 cycles a byte, and 25 a cell up to its last living one
;-----------------------------------------------------------------------
each_cell
        .block
        sta visitor
        sty visitor+1
        #copy_word shape_source, walk_source
        lda shape_size+AXIS_Y
        sta walk_rows
        lda #0
        sta walk+AXIS_Y
        sta walk+AXIS_Y+1
row     lda shape_bytes
        sta walk_left
        lda #0
        sta walk+AXIS_X
        sta walk+AXIS_X+1
eight   ldy #0
        lda (walk_source),y
        sta walk_bits
        #inc_word walk_source
cell    asl walk_bits
        bcc dead
visitor = *+1                   ; patched above
        jsr command_nothing
dead    lda walk_bits
        beq rest
        inc walk+AXIS_X
        bne cell                ; always
rest    lda walk+AXIS_X
        ora #7
        tax
        inx
        stx walk+AXIS_X
        bne same
        inc walk+AXIS_X+1
same    dec walk_left
        bne eight
        inc walk+AXIS_Y
        dec walk_rows
        bne row
        rts
        .bend

;-----------------------------------------------------------------------
; shape_scratch: make all of SCRATCH_FIELD the shape, and point field_ptr
; and field_row at its first row.
;
; Out:      A       0
;-----------------------------------------------------------------------
shape_scratch
        lda #>SCRATCH_FIELD
        sta shape_source+1
        sta field_ptr+1
        lda #ROW_BYTES
        sta shape_bytes
        lda #HEIGHT
        sta shape_size+AXIS_Y
        lda #<SCRATCH_FIELD     ; which is 0
        sta shape_source
        sta field_ptr
        sta field_row
        rts

;-----------------------------------------------------------------------
; scratch_put: copy row_bits to field_ptr, and go on as scratch_next.
; scratch_next: advance field_ptr and field_row by one row.
;
; Out:      C       set when that was the last row
; Clobbers: A, Y
;-----------------------------------------------------------------------
scratch_put
        ldy #ROW_BYTES-1
-       lda row_bits,y
        sta (field_ptr),y
        dey
        bpl -
scratch_next
        lda #ROW_BYTES
        #add_byte field_ptr
        jmp field_next
