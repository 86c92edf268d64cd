;=======================================================================
; The brush: a pattern or a file on the cursor, to turn, flip and stamp.
;
; It is previewed by inverting its cells on the field itself, so it looks
; the same on every engine and wraps as the stamp will. Every command
; starts by inverting them back. A file's cells are in SCRATCH_FIELD, so
; whatever else uses that drops the brush. Each routine here clobbers A,
; X and Y.
;=======================================================================

; brush_held
BRUSH_LIBRARY   = $01
BRUSH_FILE      = $80

;-----------------------------------------------------------------------
; brush_show, brush_hide: invert the brush's cells, or put them back.
;
; Cost:     about 900 cycles a cell, and a get and a put for each new row
;-----------------------------------------------------------------------
brush_show
        lda brush_held
        .byte SKIP_WORD
brush_hide
        lda #0
        .block
        cmp brush_shown
        beq done
        sta brush_shown
        lda #<invert
        ldy #>invert
        bne brush_cells         ; always
invert  jsr brush_point
        bne done
        jmp cell_flip
done    rts
        .bend

;-----------------------------------------------------------------------
; brush_paint: bring the brush's cells to life.
; brush_cells: call routine A, Y for each of them, and flush.
;-----------------------------------------------------------------------
brush_paint
        lda #$ff
        sta cell_ink
        lda #<brush_paint_cell
        ldy #>brush_paint_cell
brush_cells
        jsr each_cell
        jmp cells_flush

brush_paint_cell
        jsr brush_point
        bne brush_done
        jmp cell_paint

;-----------------------------------------------------------------------
; shape_point: point = the cell in `walk`, from the middle of the shape.
;
; A file's rows may wrap round SCRATCH_FIELD's.
;-----------------------------------------------------------------------
shape_point
        .block
        lda walk+AXIS_X
        sec
        sbc shape_corner+AXIS_X
        tay
        lda walk+AXIS_X+1
        sbc shape_corner+AXIS_X+1
        bcs column
        tax
        tya
        adc #<WIDTH
        tay
        txa
        adc #>WIDTH
column  tax
        lda shape_size+AXIS_X+1
        lsr a
        lda shape_size+AXIS_X
        ror a
        sta divisor
        tya
        sec
        sbc divisor
        sta point+AXIS_X
        txa
        sbc #0
        sta point+AXIS_X+1

        lda shape_size+AXIS_Y
        lsr a
        eor #$ff
        sec
        adc walk+AXIS_Y
        sta point+AXIS_Y
        lda #0
        sbc #0
        sta point+AXIS_Y+1
        .bend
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
        jsr point_wrap
        lda edges_wrap
        eor #1
        beq brush_done
        lda point_outside
        rts

negate  lda #0
        sec
        sbc point+AXIS_X
        sta point+AXIS_X
        lda #0
        sbc point+AXIS_X+1
        sta point+AXIS_X+1
        rts
        .bend

;-----------------------------------------------------------------------
; brush_lay: stamp the brush, if there is one.
; brush_stamp: add its cells to the field, and drop it.
;
; Both leave by `resume` if it does not fit.
;-----------------------------------------------------------------------
brush_lay
        lda brush_held
        beq brush_done
brush_stamp
        .block
        lda brush_turns
        and #1
        asl a
        tax                     ; the brush's axis that lies across
        lda #<WIDTH
        cmp shape_size,x
        lda #>WIDTH
        sbc shape_size+1,x
        bcc large
        txa
        eor #AXIS_Y
        tax
        lda #HEIGHT
        cmp shape_size,x
        lda #0
        sbc shape_size+1,x
        bcs fits
large   jsr say
        .screen ERROR_INK, "Too large for this field", TEXT_END
        jmp resume

fits    lda brush_held          ; a file is undone whole, not cell by cell
        and #BRUSH_FILE
        beq paint
        jsr field_changing
        lda #$80
paint   sta stroke_open
        jsr brush_paint
        jsr editor_changed
        lda #0
        sta stroke_open
        .bend                   ; falls through

; brush_drop: go back to single cells. Out: A = 0.
brush_drop
        lda #0
        sta brush_held
        rts

; brush_upright: forget the brush's turns and flip. Out: A = 0.
brush_upright
        lda #0
        sta brush_flipped
        beq brush_turned        ; always

; command_flip: mirror the brush left to right, as it is showing.
command_flip
        lda brush_flipped
        eor #1
        sta brush_flipped
        lda #0
        sec
        sbc brush_turns
        jmp brush_turned

; command_turn: turn the brush a quarter clockwise.
command_turn
        ldx brush_turns
        inx
        txa
brush_turned
        and #3
        sta brush_turns
        rts

; brush_hint: print the status row for carrying a brush.
brush_hint
        jsr print
        .screen KEY_INK, "T", PLAIN_INK, "urn  ", KEY_INK, "F", PLAIN_INK
        .screen "lip  ", KEY_INK, "RETURN", PLAIN_INK, " stamps", TEXT_END
        jmp hint_cancel
