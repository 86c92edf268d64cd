;=======================================================================
; The field's colours, for the engines that keep them in the colour RAM.
;=======================================================================

BIRTH_COLOURS   = 8

        .if COLOURED
; Round the colour wheel. With colour off only the first is used.
birth_colours
        .byte CELL_COLOUR, CYAN, LIGHT_BLUE, PURPLE
        .byte LIGHT_RED, YELLOW, WHITE, LIGHT_GREEN

; #pack_colours half, #unpack_colours half: two quarters of the colour
; RAM at X, to or from a byte. Both clobber A.
pack_colours .macro
        lda COLOUR_RAM+(2*\1*SCREEN_QUARTER)-1,x
        and #$0f                ; the high nibble floats
        sta number
        lda COLOUR_RAM+(2*\1+1*SCREEN_QUARTER)-1,x
        asl a
        asl a
        asl a
        asl a
        ora number
        sta saved_colours+(\1*SCREEN_QUARTER)-1,x
        .endm

unpack_colours .macro
        lda saved_colours+(\1*SCREEN_QUARTER)-1,x
        sta COLOUR_RAM+(2*\1*SCREEN_QUARTER)-1,x
        lsr a
        lsr a
        lsr a
        lsr a
        sta COLOUR_RAM+(2*\1+1*SCREEN_QUARTER)-1,x
        .endm

;-----------------------------------------------------------------------
; colours_save: pack the colour RAM into saved_colours.
;
; Clobbers: A, X, number
; Cost:     at most 17,000 cycles
;-----------------------------------------------------------------------
colours_save
        .block
        ldx #SCREEN_QUARTER
next    #pack_colours 0
        #pack_colours 1
        dex
        bne next
        rts
        .bend

;-----------------------------------------------------------------------
; colours_restore: undo colours_save.
;
; Clobbers: A, X
; Cost:     at most 13,000 cycles
;-----------------------------------------------------------------------
colours_restore
        .block
        ldx #SCREEN_QUARTER
next    #unpack_colours 0
        #unpack_colours 1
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
