;=======================================================================
; Cold: the brush's cells, previewed and stamped. held.s has its state.
;
; It is previewed by inverting its cells on the field itself, so it looks
; the same on every engine and wraps as the stamp will. Every command
; starts by inverting them back. A file's cells are in SCRATCH_FIELD, so
; whatever else uses that drops the brush. Each routine here clobbers A,
; X and Y.
;=======================================================================

        .include "shell/base/shape.s"

;-----------------------------------------------------------------------
; brush_invert: invert the brush's cells on the field.
; brush_paint: bring them to life, as a stroke unless they are a file's.
;
; Cost:     about 900 cycles a cell, and a get and a put for each new row
;-----------------------------------------------------------------------
brush_invert
        .if SELECTS
        lda brush_held
        cmp #BRUSH_MARK
        bne +
        jmp mark_invert
        .endif
+       lda #<invert_cell
        ldy #>invert_cell
        bne brush_cells         ; always
brush_paint
        lda #<paint_cell
        ldy #>paint_cell
brush_cells
        jsr each_cell
        jmp cells_flush

invert_cell
        jsr brush_point
        bne brush_done
-       jmp cell_flip

paint_cell
        jsr brush_point
        bne brush_done
        lda #$ff
        jsr cell_differs
        beq brush_done
        bit brush_held
        bmi -
        jmp stroke_cell

; shape_point: point = the cell in `walk`, from the middle of the shape.
shape_point
        #shape_from_middle
brush_done
        rts

;-----------------------------------------------------------------------
; brush_point: point = where the cell in `walk` lands on the field.
;
; Out:      Z       clear if that is beyond a dead edge
;-----------------------------------------------------------------------
brush_point
        .block
        jsr shape_point
        lda brush_flipped
        beq turns
        jsr negate
turns   ldy brush_turns
turn    dey
        bmi place
        ldx #1                  ; (x, y) becomes (-y, x)
swap    lda point+AXIS_X,x
        pha
        lda point+AXIS_Y,x
        sta point+AXIS_X,x
        pla
        sta point+AXIS_Y,x
        dex
        bpl swap
        jsr negate
        jmp turn
place   #with_point "add", cursor
        #point_lands
        rts

negate  ldx #AXIS_X
        .bend                   ; falls through

; point_negate: change the point's sign along axis X. Keeps X and Y.
point_negate
        lda #0
        sec
        sbc point,x
        sta point,x
        lda #0
        sbc point+1,x
        sta point+1,x
        rts

;-----------------------------------------------------------------------
; brush_stamp: add the brush's cells to the field, and drop it. Leaves by
; `resume` if it does not fit.
;-----------------------------------------------------------------------
brush_stamp
        .block
        .if SELECTS
        lda brush_held
        cmp #BRUSH_MARK
        beq done
        .endif
        #shape_must_fit
        jsr stroke_end
        bit brush_held          ; a file is undone whole, not cell by cell
        bmi file
        jsr brush_paint
        jsr editor_changed
        jsr stroke_end
        jmp done
file    bvs paint               ; lifting has kept the field
        jsr field_changing
paint   jsr brush_paint
        jsr field_drawn
done    lda #0
        jmp brush_hold
        .bend

; brush_hint: print the status row for carrying a brush.
brush_hint
        .if SELECTS
        lda brush_held
        cmp #BRUSH_MARK
        bne +
        jmp mark_hint
        .endif
+       lda #CYAN
        sta text_ink
        #print_cursor
        jsr print
        .screen " ", TAB+9, KEY_INK, "T", PLAIN_INK, "urn ", KEY_INK, "F"
        .screen PLAIN_INK, "lip ", KEY_INK
        .if SELECTS
        .screen "N", PLAIN_INK, "ext ", KEY_INK
        .endif
        .screen "RETURN", PLAIN_INK, " stamps", TAB+SCREEN_COLUMNS, TEXT_END
        rts
