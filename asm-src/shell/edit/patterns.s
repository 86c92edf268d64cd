;=======================================================================
; Cold: the pattern library, and choosing a pattern for the brush. Each
; routine here clobbers A, X and Y.
;=======================================================================

PREVIEW_COLUMN  = MENU_WIDTH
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
        jsr pen_lift
        #need "page"
        jsr text_page
        .screen "Patterns", FAINT_INK, "  as they run under B3/S23", TEXT_END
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
        and #$ff-BRUSH_FILE
        sta menu_index
        #need "brush"

choose  jsr pattern_preview
key     jsr menu_key
        bcs done
        tax
        beq choose
        bmi done                ; left or right, for a joystick
        cmp #KEY_RETURN
        bne key
        ldx menu_index
        jmp brush_take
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
quarter = scratch+1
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
        lda #BLACK              ; the description overwrites the name
        jsr words
        lda #WHITE
        jsr words
        lda #2*SCREEN_COLUMNS
        jsr text_tab

        lda library_cells_low,x
        sta shape_source
        lda library_cells_high,x
        sta shape_source+1
        lda library_heights,x
        sta shape_size+AXIS_Y
        lda library_widths,x
        sta shape_size+AXIS_X
        clc
        adc #7
        lsr a
        lsr a
        lsr a
        sta shape_bytes
        lda #0
        sta shape_size+AXIS_X+1
        .if SHAPE_IS_TALL
        sta shape_size+AXIS_Y+1
        .endif
        sta shape_corner+AXIS_X
        sta shape_corner+AXIS_X+1
        lda #<plot
        ldy #>plot
        jmp each_cell

words   sta text_ink
        lda #ENTRY_ROW
        jsr text_at_row
        jmp print_on

        ; Add one quarter to the block graphic that is there.
plot    jsr shape_point
        lda point+AXIS_X
        clc
        adc #PREVIEW_COLUMN+SCREEN_COLUMNS
        lsr a
        pha
        lda #1
        adc #0
        sta quarter           ; 1 on the left, 2 on the right
        lda point+AXIS_Y
        clc
        adc #(2*PREVIEW_ROW)+PREVIEW_ROWS
        lsr a
        bcc top
        asl quarter
        asl quarter
top     jsr text_at_row
        pla
        tay
        lda (text_line),y
        ldx #16
find    dex
        cmp quarters,x
        bne find
        txa
        ora quarter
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

        .include "tables/library.s"
