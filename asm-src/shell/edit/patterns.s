;=======================================================================
; The pattern library, and choosing a pattern for the brush. Each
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
        #need "library"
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
        #set_word text_source, library
        ldy #0
-       dex
        bmi +
        lda (text_source),y
        #add_byte text_source
        bcc -                   ; always
+       rts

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

        lda text_source
        clc
        adc #3
        sta shape_source
        lda text_source+1
        adc #0
        sta shape_source+1
        ldy #2
        lda (text_source),y
        sta shape_size+AXIS_Y
        dey
        lda (text_source),y
        sta shape_size+AXIS_X
        adc #7
        lsr a
        lsr a
        lsr a
        sta shape_bytes
        lda #0
        sta shape_size+AXIS_X+1
        sta shape_size+AXIS_Y+1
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
        lda #%1000
        bcc left
        lsr a
left    sta quarter
        lda point+AXIS_Y
        clc
        adc #(2*PREVIEW_ROW)+PREVIEW_ROWS
        lsr a
        bcc top
        lsr quarter
        lsr quarter
top     jsr text_at_row
        pla
        tay
        lda (text_line),y
        ldx #16
find    dex
        cmp block_glyphs,x
        bne find
        txa
        ora quarter
        tax
        lda block_glyphs,x
        sta (text_line),y
        lda #LIGHT_GREEN
        sta (text_colours),y
        rts

        .bend

        .ifeq ZOOMS             ; else the zoom has them
block_glyphs
        #four_cells
        .endif
