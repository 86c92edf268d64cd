;=======================================================================
; The pattern library: choosing a pattern, and carrying it on the cursor
; as a brush to turn, flip and stamp.
;
; The brush is previewed by inverting its cells on the field itself, so
; it looks the same on every engine and wraps as the stamp will. Every
; command starts by inverting them back. Each routine here clobbers A, X
; and Y.
;=======================================================================

PREVIEW_COLUMN  = 20
PREVIEW_ROW     = 7             ; the first of
PREVIEW_ROWS    = 8
        .assert LIBRARY_COUNT <= MENU_ROWS
        .assert LIBRARY_WIDTH <= (2*(SCREEN_COLUMNS-PREVIEW_COLUMN))
        .assert LIBRARY_HEIGHT <= (2*PREVIEW_ROWS)
        .assert LIBRARY_END == TEXT_END

;-----------------------------------------------------------------------
; command_patterns: list the library, and take up the chosen pattern.
;-----------------------------------------------------------------------
command_patterns
        .block
        jsr brush_drop
        sta pen_down            ; A is 0
        jsr text_page
        .screen "Patterns", TEXT_END
        jsr menu_hint
        jsr menu_begin
list    ldx menu_count
        jsr pattern_name
        jsr menu_add
        jsr print_on
        lda menu_count
        cmp #LIBRARY_COUNT
        bne list
        lda brush_pattern
        sta menu_index

choose  jsr pattern_preview
key     jsr menu_key
        bcs done
        tax
        beq choose
        cmp #KEY_RETURN
        bne key
        sta brush_held
        lda menu_index
        cmp brush_pattern       ; the same one keeps its turn and flip
        beq done
        sta brush_pattern
        lda #0
        sta brush_turns
        sta brush_flipped
done    rts
        .bend

; pattern_name: point text_source before the name of pattern X.
pattern_name
        lda library_texts_low,x
        sta text_source
        lda library_texts_high,x
        sta text_source+1
        rts

;-----------------------------------------------------------------------
; pattern_preview: describe and draw the pattern at menu_index.
;-----------------------------------------------------------------------
pattern_preview
        .block
        ldx #PREVIEW_ROW+PREVIEW_ROWS-1
wipe    txa
        jsr text_at_row
        lda #PREVIEW_COLUMN
        sta text_column
        lda #SCREEN_COLUMNS
        jsr text_tab
        dex
        cpx #PREVIEW_ROW
        bcs wipe

        ldx menu_index
        jsr pattern_name
        lda #ENTRY_ROW          ; the description overwrites the name
        jsr text_at_row
        lda #BLACK
        sta text_ink
        jsr print_on
        lda #ENTRY_ROW
        jsr text_at_row
        lda #WHITE
        sta text_ink
        jsr print_on
        lda #2*SCREEN_COLUMNS
        jsr text_tab

        lda #<plot
        ldy #>plot
        bne pattern_cells       ; always

        ; Add one quarter to the block graphic that is there.
plot    jsr pattern_offset
        clc
        adc #PREVIEW_COLUMN+SCREEN_COLUMNS
        lsr a
        pha
        lda #1
        adc #0
        sta cell_mask           ; 1 on the left, 2 on the right
        tya
        clc
        adc #2*PREVIEW_ROW+PREVIEW_ROWS
        lsr a
        bcc top
        asl cell_mask
        asl cell_mask
top     jsr text_at_row
        pla
        tay
        lda (text_line),y
        ldx #16
find    dex
        cmp quarters,x
        bne find
        txa
        ora cell_mask
        tax
        lda quarters,x
        sta (text_line),y
        lda #LIGHT_GREEN
        sta (text_colours),y
        rts

quarters
        .byte $20, $7e, $7c, $e2, $7b, $61, $ff, $ec
        .byte $6c, $7f, $e1, $fb, $62, $fc, $fe, $a0
        .bend

;-----------------------------------------------------------------------
; pattern_cells: call routine A, Y for each cell of pattern X.
; pattern_offset: for that routine, (A, Y) = the cell less the centre.
;-----------------------------------------------------------------------
pattern_cells
        pha
        lda library_cells_low,x
        sta walk_source
        lda library_cells_high,x
        sta walk_source+1
        lda library_heights,x
        sta brush_height
        sta walk_rows
        lda library_widths,x
        sta brush_width
        clc
        adc #7
        lsr a
        lsr a
        lsr a
        tax
        pla
        jmp each_cell

pattern_offset
        lda brush_height
        lsr a
        eor #$ff
        sec
        adc walk+AXIS_Y
        tay
        lda brush_width
        lsr a
        eor #$ff
        sec
        adc walk+AXIS_X
        rts

;-----------------------------------------------------------------------
; brush_show, brush_hide: invert the brush's cells, or put them back.
;
; Cost:     about 350 cycles a cell, and a get and a put for each new row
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

; brush_cells: call routine A, Y for each cell of the brush, and flush.
brush_cells
        ldx brush_pattern
        jsr pattern_cells
        jmp cells_flush

;-----------------------------------------------------------------------
; brush_point: point = where the cell in `walk` lands on the field.
;
; Out:      Z       clear if that is beyond a dead edge
;-----------------------------------------------------------------------
brush_point
        .block
        jsr pattern_offset
        ldx brush_flipped
        beq turns
        jsr negate
turns   ldx brush_turns
turn    dex
        bmi place
        sty number              ; (x, y) becomes (-y, x)
        tay
        lda number
        jsr negate
        jmp turn
place   jsr point_near_cursor
        lda edges_wrap
        eor #1
        beq done
        lda point_outside
done    rts

negate  eor #$ff
        clc
        adc #1
        rts
        .bend

;-----------------------------------------------------------------------
; brush_stamp: add the brush's cells to the field, and drop the brush.
;-----------------------------------------------------------------------
brush_stamp
        .block
        lda brush_turns
        lsr a
        ldx brush_width
        ldy brush_height
        bcc check
        ldx brush_height
        ldy brush_width
check
        .if WIDTH < 255
        cpx #WIDTH+1
        bcs large
        .endif
        cpy #HEIGHT+1
        bcs large

        lda #$ff
        sta cell_ink
        lda #<paint
        ldy #>paint
        jsr brush_cells
        jsr field_drawn
        jmp brush_drop

paint   jsr brush_point
        bne done
        jmp cell_paint
large   jsr say
        .screen ERROR_INK, "Too large for this field", TEXT_END
done    rts
        .bend

; brush_drop: go back to single cells. Out: A = 0.
brush_drop
        lda #0
        sta brush_held
        rts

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
        .screen "lip  ", KEY_INK, "RETURN", PLAIN_INK, " stamps  ", KEY_INK
        .screen "STOP", PLAIN_INK, " cancels", TAB+SCREEN_COLUMNS, TEXT_END
        rts
