;=======================================================================
; The field's colours, for the engines that keep them in the colour RAM.
;=======================================================================

BIRTH_COLOURS   = 8

        .if COLOURED
; Round the colour wheel. With colour off only the first is used.
birth_colours
        .byte CELL_COLOUR, CYAN, LIGHT_BLUE, PURPLE
        .byte LIGHT_RED, YELLOW, WHITE, LIGHT_GREEN

COLOUR_QUARTER  = SCREEN_CELLS/4

;-----------------------------------------------------------------------
; colours_save: pack the colour RAM into saved_colours.
;
; Clobbers: A, X, Y, number
; Cost:     about 22,000 cycles
;-----------------------------------------------------------------------
colours_save
        .block
        ldx #COLOUR_QUARTER
next    lda COLOUR_RAM-1,x
        ldy COLOUR_RAM+COLOUR_QUARTER-1,x
        jsr pack
        sta saved_colours-1,x
        lda COLOUR_RAM+(2*COLOUR_QUARTER)-1,x
        ldy COLOUR_RAM+(3*COLOUR_QUARTER)-1,x
        jsr pack
        sta saved_colours+COLOUR_QUARTER-1,x
        dex
        bne next
        rts

pack    asl a
        asl a
        asl a
        asl a
        sta number
        tya
        and #$0f                ; the high nibble floats
        ora number
        rts
        .bend

;-----------------------------------------------------------------------
; colours_restore: undo colours_save.
;
; Clobbers: A, X
; Cost:     about 12,500 cycles
;-----------------------------------------------------------------------
colours_restore
        .block
        ldx #COLOUR_QUARTER
next    lda saved_colours-1,x
        sta COLOUR_RAM+COLOUR_QUARTER-1,x
        lsr a
        lsr a
        lsr a
        lsr a
        sta COLOUR_RAM-1,x
        lda saved_colours+COLOUR_QUARTER-1,x
        sta COLOUR_RAM+(3*COLOUR_QUARTER)-1,x
        lsr a
        lsr a
        lsr a
        lsr a
        sta COLOUR_RAM+(2*COLOUR_QUARTER)-1,x
        dex
        bne next
        rts
        .bend

;-----------------------------------------------------------------------
; command_colour: switch between colour by generation and plain green.
; colours_plain: paint the field plain.
;
; Clobbers: A, X, Y
; Cost:     about 14,000 cycles
;-----------------------------------------------------------------------
command_colour
        .block
        lda colour_mask
        eor #BIRTH_COLOURS-1
        sta colour_mask
        eor #BIRTH_COLOURS-1
        sta repaint_due         ; a step under way may still use its colour
        bne green
        jsr say
        .screen "Colour by generation", TEXT_END
        rts

green   jsr say
        .screen "Plain green", TEXT_END
        .bend
colours_plain
        ldx #FIRST_ROW
        bpl colours_from_row    ; always

;-----------------------------------------------------------------------
; colours_last_row: give the row that the status covered to the field.
; colours_from_row: paint the field plain from screen row X down.
;
; Clobbers: A, X, Y, the place of printing
; Cost:     about 530 cycles a row
;-----------------------------------------------------------------------
        .ifeq STATUS_FITS
colours_last_row
        .block
        ldx #SCREEN_COLUMNS-1
        lda #EDGE_COLOUR
edge    sta STATUS_COLOURS,x
        dex
        bpl edge
        ldx #STATUS_ROW
        .bend                   ; falls through
        .endif

colours_from_row
        .block
row     txa
        jsr text_at_row
        ldy #FIRST_COLUMN
        lda #CELL_COLOUR
paint   sta (text_colours),y
        iny
        cpy #FIRST_COLUMN+COLUMNS
        bne paint
        inx
        cpx #FIRST_ROW+ROWS
        bne row
        rts
        .bend
        .endif
