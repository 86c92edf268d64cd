;=======================================================================
; What the fast engine builds only once after a LOAD: its charsets, three
; tables and its chains. BASIC leaves all of that alone, but for 32 bytes that
; init.s mends. So this code may be overwritten, and RUN still starts again.
;=======================================================================

; #move_high from, to, length: at most 255. Clobbers A and X.
move_high .macro
        ldx #\3
-       lda \1-1,x
        sta \2-1,x
        dex
        bne -
        .endm

; #sweep_site number, operand, value: lists it for patch_edges. Clobbers A.
sweep_site .macro
        lda #<\2
        sta edge_site_low+\1
        lda #>\2
        sta edge_site_high+\1
        lda #<(\3)
        sta edge_wrapped_low+\1
        lda #>(\3)
        sta edge_wrapped_high+\1
        .endm

;-----------------------------------------------------------------------
; engine_once: build them.
;
; Clobbers: A, X, Y, the engine's zero page
; Needs:    interrupts off, since it banks out I/O
; Cost:     about 570,000 cycles
;-----------------------------------------------------------------------
engine_once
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

        .if TABLES_HIGH
        #move_high high_tables, TABLES_AT, TABLES_BYTES
        .endif
        #window_table MIDDLE, weights_middle, 0
        #window_table ABOVE, weights_above, >LOOKUP
        #window_table BELOW, weights_below, 0
        .if COLOURS_HIGH
        #move_high high_code, chains_stop, COLOUR_BYTES
        .endif
        .if SWEEPS
        #sweep_site 0, sweep_above_centred, ALIGNED+ROW_ABOVE_FIRST
        #sweep_site 1, sweep_below_centred, ALIGNED+ROW_BELOW_LAST
        #sweep_site 2, sweep_above_aligned, CENTRED+ROW_ABOVE_FIRST
        #sweep_site 3, sweep_below_aligned, CENTRED+ROW_BELOW_LAST
        .endif
        jmp unroll_all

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

        .include "engines/fast/chains.s"
        .include "engines/fast/unroll.s"

; The colours' code runs in the room that the chains leave.
        .if COLOURS_HIGH
high_code       *= chains_stop
        .offs high_code-*
        .include "engines/fast/colour.s"
        .assert COLOUR_BYTES < 256, "engine_once copies at most 255 bytes of colour.s"
        .fill (chains_stop+COLOUR_BYTES)-*
        .offs 0
                *= high_code+COLOUR_BYTES
        .endif

        .if TABLES_HIGH
high_tables     *= TABLES_AT
        .offs high_tables-*
        .include "engines/fast/weights.s"
        .include "tables/screen.s"
        .assert * == (TABLES_AT+TABLES_BYTES), "set TABLES_BYTES to ", *-TABLES_AT
        .offs 0
                *= high_tables+TABLES_BYTES
        .endif
