;=======================================================================
; Drawing a part of the engine's bitmap as characters, for zoom.s.
;
; At 8 pixels a cell, each cell is a character: a dot or a bead of our own.
; At 4 pixels, a character is four cells in the ROM's block graphics. The
; screen is drawn in *strips* of four rows of characters.
;=======================================================================

STRIP_ROWS      = 4
STRIPS          = STATUS_ROW/STRIP_ROWS
ZOOM_ACROSS     = SCREEN_COLUMNS/8 ; tiles in view, at 8 pixels a cell
ZOOM_DOWN       = STATUS_ROW/8

; Each screen has a copy of bead_glyphs in the first 2 KB of its bank.
BEADS_2         = SCREEN_2+$03f0
GLYPH_DEAD      = BEADS/8
GLYPH_DEAD_2    = (BEADS_2-SCREEN_2)/8

; As on the title: a dead cell, and a living one.
bead_glyphs
        .byte $00, $00, $00, $10, $00, $00, $00, $00
        .byte $38, $7c, $de, $fe, $fe, $7c, $38, $00
BEAD_BYTES      = *-bead_glyphs

block_glyphs
        #four_cells

; By a row of a strip, its first character.
strip_offsets
        .byte 0, SCREEN_COLUMNS, 2*SCREEN_COLUMNS, 3*SCREEN_COLUMNS

        #variables
zoom_small      *= *+1          ; an argument: 1 for 4 pixels a cell
zoom_corner     *= *+3          ; an argument: in tiles, by AXIS_X and AXIS_Y
        #code

; By axis plus zoom_small: the tiles in view.
zoom_spans
        .byte ZOOM_ACROSS, 2*ZOOM_ACROSS, ZOOM_DOWN, 2*ZOOM_DOWN

; #magnify_nibble byte, high: draws its low or high nibble at Y. Clobbers A, X.
magnify_nibble .macro
        lda \1
        .if \2
        lsr a
        lsr a
        lsr a
        lsr a
        .else
        and #$0f
        .endif
        tax
        lda block_glyphs,x
        sta (chars),y
        .endm

;-----------------------------------------------------------------------
; magnify_over: draw the view on TEXT_SCREEN, even while that is on show.
; magnify_hidden: draw it on the hidden screen at page Y, where code A is
; a dead cell. That is cleared first, and empty rows of a tile are skipped.
;
; Clobbers: A, X, Y, scratch
; Cost:     11,000 cycles, and 210 for each row of a tile that is drawn; at
;           4 pixels 16,000, and 160 for each pair of rows
;-----------------------------------------------------------------------
magnify_over
        ldy #>TEXT_SCREEN
        lda #GLYPH_DEAD
        ldx #$ff
        .byte SKIP_WORD
magnify_hidden
        ldx #0
        .block
cells           = scratch       ; the tile in the bitmap,
chars           = scratch+2     ; and its first character in this strip
upper           = scratch+4     ; two rows of its cells
lower           = scratch+5
shown           = scratch+6     ; $ff if the tile is on the screen, else 0

        sta dead
        sty page
        stx large_forced
        stx small_forced
        inx
        beq begin
        ldx zoom_small
        beq clear
        lda #BLANK
clear   jsr text_fill

begin   lda #STRIPS-1
strip   pha                     ; A = the strip
        asl a
        asl a
        jsr text_at_row
        lda text_line
        sta chars
        lda text_line+1
        and #>SCREEN_CELLS
page    = *+1
        ora #0
        sta chars+1

        pla
        pha
        ldy #0                  ; Y = the strip's first line in its tiles
        ldx zoom_small
        bne tile_row
        lsr a
        bcc tile_row
        ldy #STRIP_ROWS
tile_row
        clc
        adc zoom_corner+AXIS_Y
        .if FIRST_ROW
        adc #FIRST_ROW
        .endif
        jsr text_at_row         ; for 40 times that
        lda zoom_corner+AXIS_X
        .if FIRST_COLUMN
        adc #FIRST_COLUMN
        .endif
        adc text_line           ; C is clear
        sta colours
        sta cells
        lda text_line+1
        adc #>(SCREEN-TEXT_SCREEN)
        sta colours+1
        ldx #3
times_8 asl cells
        rol a                   ; SCREEN's own bits are shifted out
        dex
        bne times_8
        ora #>BITMAP
        ldx view_bank
        cpx #BANK_C000
        beq front
        eor #>(SCREEN:SCREEN_2)
front   sta cells+1
        tya
        ora cells
        sta cells

; A tile is hidden if both its colours are black, or its background is not.
        ldx #0
tile    stx column              ; X = its column in the view
colours = *+1
        lda SCREEN,x
        beq hidden
        and #$0f
        cmp #1
        lda #0
        sbc #0
hidden  sta shown
        lda zoom_small
        bne small

        ldy #STRIP_ROWS-1
line    lda (cells),y
large_forced = *+1
        ora #0
        beq skip
        sty lower               ; the line, meanwhile
        lda (cells),y
        and shown
        sta upper
        lda strip_offsets,y
        tay
        ldx #8
cell    asl upper
dead    = *+1
        lda #0
        adc #0
        sta (chars),y
        iny
        dex
        bne cell
        ldy lower
skip    dey
        bpl line
        lda #8
        bne next                ; always

small   ldy #(2*STRIP_ROWS)-1
pair    lda (cells),y
        dey
        ora (cells),y
small_forced = *+1
        ora #0
        bne blocks
drawn   dey
        bpl pair
        lda #4

next    #add_byte chars         ; A = the tile's width in characters
        lda #8
        #add_byte cells
column  = *+1
        ldx #0
        inx
        txa
        ldy zoom_small
        cmp zoom_spans+AXIS_X,y
        bne tile
        pla
        sbc #1                  ; C is set
        bcc done
        jmp strip
done    rts

; Four characters from the lines Y and Y + 1. Those are first shuffled so
; that each nibble is a character: `upper` has the even ones, `lower` the odd.
blocks  tya
        pha
        lsr a
        tax
        lda (cells),y
        and shown
        sta upper
        iny
        lda (cells),y
        and shown
        sta lower
        ldy strip_offsets,x
        lsr a
        lsr a
        eor upper
        and #%00110011
        tax                     ; X = the bits that change places
        eor upper
        sta upper
        txa
        asl a
        asl a
        eor lower
        sta lower
        #magnify_nibble upper, 1
        iny
        #magnify_nibble lower, 1
        iny
        #magnify_nibble upper, 0
        iny
        #magnify_nibble lower, 0
        pla
        tay
        jmp drawn
        .bend
