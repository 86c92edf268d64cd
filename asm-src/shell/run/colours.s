;=======================================================================
; The field's colours.
;=======================================================================

RAMP_TICKS      = 4             ; the least that the ramp stays on a colour
RAMP_GENERATIONS = 24

        .if COLOURED
; By colour, the one that births take next. colours_plain patches green's.
colour_after
        .if ENGINE == ENGINE_COUNTS
AFTER_GREEN     = BLUE          ; Strickland's cycle of 15
        .byte 1, 2, 3, 4, 5, AFTER_GREEN, 7, 8, 9, 10, 11, 12, 13, 14, 15, 1
        .else
; Round the colour wheel: green, light green, yellow, light red, purple,
; light blue, cyan.
AFTER_GREEN     = LIGHT_GREEN
        .byte 0, 0, 0, GREEN, LIGHT_BLUE, AFTER_GREEN, 0, LIGHT_RED
        .byte 0, 0, PURPLE, 0, 0, YELLOW, CYAN
        .endif

        .if RAMPED
;-----------------------------------------------------------------------
; colour_ramp: after a generation, go to the next colour if this one has
; lasted long enough, both on the clock and in generations.
;
; Clobbers: A, X
; Cost:     at most 60 cycles
;-----------------------------------------------------------------------
colour_ramp
        .block
        lda tick_count
        tax
        sec
        sbc colour_ticks
        cmp #RAMP_TICKS
        bcc done
        lda generation
        sbc colour_generation
        cmp #RAMP_GENERATIONS
        bcc done
        stx colour_ticks
        lda generation
        sta colour_generation
        #next_colour
done    rts
        .bend
        .endif

; #pack_colours half, #unpack_colours half: two quarters of the colour
; RAM at X, to or from a byte. Both clobber A.
pack_colours .macro
        lda COLOUR_RAM+(2*\1*SCREEN_QUARTER)-1,x
        and #$0f                ; the high nibble floats
        sta number
        lda COLOUR_RAM+(((2*\1)+1)*SCREEN_QUARTER)-1,x
        asl a
        asl a
        asl a
        asl a
        ora number
        sta SAVED_COLOURS+(\1*SCREEN_QUARTER)-1,x
        .endm

unpack_colours .macro
        lda SAVED_COLOURS+(\1*SCREEN_QUARTER)-1,x
        sta COLOUR_RAM+(2*\1*SCREEN_QUARTER)-1,x
        lsr a
        lsr a
        lsr a
        lsr a
        sta COLOUR_RAM+(((2*\1)+1)*SCREEN_QUARTER)-1,x
        .endm

;-----------------------------------------------------------------------
; colours_save: pack the colour RAM into SAVED_COLOURS, from offset Y up to
; offset X of each quarter. Does nothing if A, a view_held, has a text up.
;
; Clobbers: A, X, number, divisor
; Cost:     at most 72 cycles an offset
;-----------------------------------------------------------------------
colours_save
        asl a
        bcs +
        sty divisor
-       #pack_colours 0
        #pack_colours 1
        dex
        cpx divisor
        bne -
+       rts

;-----------------------------------------------------------------------
; colours_restore: undo colours_save.
;
; Clobbers: A, X
; Cost:     at most 13,000 cycles
;-----------------------------------------------------------------------
colours_restore
        ldx #SCREEN_QUARTER
-       #unpack_colours 0
        #unpack_colours 1
        dex
        bne -
        rts

;-----------------------------------------------------------------------
; colours_plain: paint the field plain, and start the colours afresh.
;
; Clobbers: A, X, Y
; Cost:     about 14,000 cycles
;-----------------------------------------------------------------------
colours_plain
        lda #CELL_COLOUR
        sta birth_colour
        bit colour_on
        bpl colours_chosen
        lda #AFTER_GREEN
colours_chosen
        sta colour_after+CELL_COLOUR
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

        .if ENGINE_COLOURS_LATE
; colours_plain: the same where the engine does the painting.
colours_plain
        jsr engine_stop
        jmp engine_paint_plain
        .endif

        .if COLOURED.ENGINE_COLOURS_LATE
;-----------------------------------------------------------------------
; command_colour: switch between colour and plain green.
;
; Clobbers: A, X, Y
;-----------------------------------------------------------------------
command_colour
        .block
        lda colour_on
        eor #$80
        sta colour_on
        bpl green
        #message "In colour"
        bcs paint               ; always
green   #message "Plain green"
paint   jmp colours_plain
        .bend
        .endif
