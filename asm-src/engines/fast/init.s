;=======================================================================
; What the fast engine does only once: the charsets and the empty picture.
;=======================================================================

;-----------------------------------------------------------------------
; engine_init: see docs/internals/engines.md.
;
; Clobbers: A, X, Y, the engine's zero page
; Needs:    interrupts off, since it banks out I/O
; Cost:     about 147,000 cycles
;-----------------------------------------------------------------------
engine_init
        lda #MAP_RAM
        sta CPU_PORT
        lda #COLUMN_0&TOP_ROW
        ldx #>CHARSET
        jsr build_charset
        lda #COLUMN_2&TOP_ROW
        ldx #>CENTRED_CHARSET
        jsr build_charset
        lda #MAP_IO
        sta CPU_PORT

        #window_table MIDDLE, weights_middle, 0
        lda #SHOW_ALIGNED
        sta mode
        lda #NONE
        sta built_for
        lda #CELL_COLOUR
        sta painted_with
        lda #0
        sta ramp_generation
        jmp chars_clear

;-----------------------------------------------------------------------
; build_charset: draw column 1 of each window on the left of its glyph, and
; another column on the right.
;
; In:       A       that column's bit in the top row
;           X       the charset's first page
; Clobbers: A, X, Y, work
; Cost:     about 48,000 cycles
;-----------------------------------------------------------------------
build_charset
        .block
glyph   = work
right   = work+2
window  = work+3
cells   = work+4
        sta right
        stx glyph+1
        ldy #0
        sty glyph
        sty window
next    lda window
        jsr half
        lda window
        lsr a
        lsr a
        lsr a
        lsr a
        jsr half
        tya
        bne +
        inc glyph+1
+       inc window
        bne next
        rts

; Draws four lines from the row of cells in A's low nibble.
half    sta cells
        and #COLUMN_1&TOP_ROW
        beq +
        lda #$f0
+       tax
        lda cells
        and right
        beq +
        txa
        ora #$0f
        tax
+       txa
        ldx #4
line    sta (glyph),y
        iny
        dex
        bne line
        rts
        .bend
