;=======================================================================
; Cold: marking a box of cells, and lifting, copying or emptying it.
;
; The box lies between the mark and the cursor, and never crosses a seam.
; `walk` counts from its top left corner. Each routine here clobbers A, X and Y.
;=======================================================================

LARGEST_BOX     = 512           ; cells along a side

mark    .fill PAIR              ; on the plane, from the window's first corner
box_corner
        .fill PAIR
box_last
        .fill PAIR              ; its size, less 1

;-----------------------------------------------------------------------
; command_mark: mark a corner at the cursor. If there is one, lift the box, or
; copy it if key A is shifted.
;-----------------------------------------------------------------------
command_mark
        .block
        ldx brush_held
        cpx #BRUSH_MARK
        beq second
        #need "brush"
        jsr brush_drop
        jsr pen_lift
        jsr point_at_cursor
        .if OPEN_FIELD
        jsr window_place
        jsr point_add
        .endif
        #with_point "store", mark
        lda #BRUSH_MARK
        jmp brush_hold

second  cmp #KEY_SHIFT_M
        bne lift
        jsr box_gather
        ldx #BRUSH_FILE
        jmp brush_take

lift    jsr box_cut
        jsr brush_hold
        .if OPEN_FIELD
        lda #LARGEST_BOX/(PAN_DOWN*8)
pan     pha
        jsr point_at_cursor
        jsr point_confine
        jsr cursor_to_point
        pla
        sec
        sbc #1
        bne pan
        .endif
        rts
        .bend

; mark_clear: kill the cells of the box.
mark_clear
        jsr box_cut
        #with_point "load", mark
        jsr cursor_to_point
        lda #0
        jmp brush_hold

;-----------------------------------------------------------------------
; box_cut: make the box's cells the brush, and take them off the field, as
; one change. The cursor goes to their middle.
;
; Out:      A       what brush_held is to be
;           mark    where the cursor was
;-----------------------------------------------------------------------
box_cut
        .block
        jsr box_gather
        jsr stroke_end
        jsr history_trim
        lda #KEPT_BEFORE
        jsr record_keep
        php
        #copy_bytes cursor, mark, PAIR
        ldx #AXIS_Y
half    lda shape_size+1,x
        lsr a
        sta walk+1,x
        lda shape_size,x
        ror a
        sta walk,x
        dex
        dex
        beq half
        jsr box_point
        jsr cursor_to_point
        ldx #BRUSH_FILE
        jsr brush_take
        jsr brush_invert
        jsr field_drawn
        lda #BRUSH_LIFTED
        plp
        bcc done
        lda #BRUSH_FILE         ; the user has agreed to do without the record
done    rts
        .bend

;-----------------------------------------------------------------------
; box_gather: drop the mark, and make the box's cells the shape. Leaves by
; `resume` if there are none, or too many.
;
; Cost:     about 400 cycles for each eight cells, or each one if any live
;-----------------------------------------------------------------------
box_gather
        .block
        jsr brush_drop
        jsr box_measure
        .if OPEN_FIELD
        lda box_last+AXIS_X+1
        ora box_last+AXIS_Y+1
        cmp #>LARGEST_BOX
        bcs box_too_large
        .endif
        lda #<cell
        ldy #>cell
        jsr shape_gather
        bne done
        #message "The box is empty"
        jmp resume

cell    jsr box_point
        #cell_peek
        beq none
        stx scratch
        and scratch
done    rts
none    lda point+AXIS_X        ; skip the rest of these eight
        and #7
        eor #7
        #add_byte walk+AXIS_X
        lda #0
        rts
        .bend

box_too_large
        jsr say
        .screen ERROR_INK, "Too large", TEXT_END
        jmp resume

;-----------------------------------------------------------------------
; shape_gather: make a shape as large as the box, in SCRATCH_FIELD.
;
; In:       A, Y    a routine that clears Z if the cell at `walk` is to live
; Out:      Z       set if none does
;-----------------------------------------------------------------------
shape_gather
        .block
        sta source
        sty source+1
        #shape_begin
        jsr box_first
        sta any
cell
source          = *+1           ; patched above
        jsr $ffff
        beq next
        sta any
        #with_point "load", walk
        #shape_add box_too_large
next    lda #1
        jsr box_across
        bcc cell
        .ifeq OPEN_FIELD
        jsr cells_flush
        jsr row_clear           ; which the next row is cleared from
        .endif
        #shape_next_row
        lda #1
        jsr box_down
        bcc cell

        jsr cells_flush
        jsr box_first
        #copy_bytes walk, shape_corner, PAIR
        jsr box_size
        #with_point "store", shape_size
        lda any
        rts
any     .byte 0
        .bend

; box_size: point = the box's size.
box_size
        #with_point "load", box_last
        #with_point "add", one_cell
        rts
one_cell
        .word 1, 1

; box_point: point = the cell of the field at `walk`.
box_point
        #with_point "load", box_corner
        #with_point "add", walk
        rts

; box_first: walk = the top left corner. Leaves A = 0.
box_first
        lda #0
        sta walk+AXIS_Y
        sta walk+AXIS_Y+1
box_left
        lda #0
        sta walk+AXIS_X
        sta walk+AXIS_X+1
        rts

;-----------------------------------------------------------------------
; box_across: walk A cells to the right, or with A = 0 all the way; at most to
; the last column. box_down: the same downwards, and back to the first column.
;
; Out:      C       set if it was there already
;-----------------------------------------------------------------------
box_down
        pha
        jsr box_left
        pla
        ldx #AXIS_Y
        .byte SKIP_WORD
box_across
        ldx #AXIS_X
        .block
        tay
        jsr box_at_last
        bcs done
        tya
        beq last
        adc walk,x
        sta walk,x
        bcc moved
        inc walk+1,x
moved   jsr box_at_last
        bcc done
last    lda box_last,x
        sta walk,x
        lda box_last+1,x
        sta walk+1,x
        clc
done    rts
        .bend

; box_at_last: set C if `walk` has reached the end of axis X. Keeps X and Y.
box_at_last
        lda walk,x
        cmp box_last,x
        lda walk+1,x
        sbc box_last+1,x
        rts

; box_measure: find box_corner and box_last from the mark and the cursor.
box_measure
        .block
        #with_point "load", mark
        .if OPEN_FIELD
        jsr window_place
        jsr point_subtract
        .endif
        #with_point "store", box_corner
        #with_point "subtract", cursor
        ldx #AXIS_Y
axis    lda point+1,x
        bmi before
        lda cursor,x
        sta box_corner,x
        lda cursor+1,x
        sta box_corner+1,x
before  jsr point_absolute
        dex
        dex
        beq axis
        #with_point "store", box_last
        rts
        .bend

; point_absolute: drop the point's sign along axis X. Keeps X.
point_absolute
        lda point+1,x
        bpl +
        jmp point_negate
+       rts

        .if OPEN_FIELD
; window_place: A, Y = the address of a pair with the window's corner, mod 65,536.
window_place
        .block
        ldx #AXIS_Y
axis    jsr window_cell
        lda number
        sta place,x
        lda number+1
        sta place+1,x
        dex
        dex
        beq axis
        lda #<place
        ldy #>place
        rts
place   .fill PAIR
        .bend
        .endif

;-----------------------------------------------------------------------
; mark_invert: invert a dotted line along the box's outermost cells. A side
; has about 32 dots at most, so that a large box keeps up with the cursor.
;-----------------------------------------------------------------------
mark_invert
        .block
        jsr box_measure
        jsr box_first
side    jsr dot
        ldx #AXIS_X
        jsr stride
        jsr box_across
        bcc side
row     ldx #AXIS_Y
        jsr stride
        jsr box_down
        bcs done
        ldx #AXIS_Y
        jsr box_at_last
        bcs side
ends    jsr dot
        lda #0
        jsr box_across
        bcc ends
        bcs row                 ; always
done    jmp cells_flush

dot     jsr box_point
        jmp cell_flip

; A = the cells from dot to dot along axis X, or 0 if it is very long.
stride  lda box_last+1,x
        sta scratch
        cmp #8
        lda #0
        bcs long
        lda box_last,x
        .rept 3
        asl a
        rol scratch
        .next
        lda scratch
        adc #2
long    rts
        .bend

; mark_hint: print the status row for marking a box.
mark_hint
        jsr box_measure
        jsr box_size
        lda #CYAN
        sta text_ink
        lda point+AXIS_X
        ldx point+AXIS_X+1
        jsr print_word
        #words "x"
        lda point+AXIS_Y
        ldx point+AXIS_Y+1
        jsr print_word
        jsr print
        .screen " ", TAB+8, KEY_INK, "M", PLAIN_INK, "ove  ", KEY_INK, "SHIFT+M"
        .screen PLAIN_INK, " copy  ", KEY_INK, "CLR", PLAIN_INK, " empty"
        .screen TAB+SCREEN_COLUMNS, TEXT_END
        rts

        .include "shell/edit/phase.s"
