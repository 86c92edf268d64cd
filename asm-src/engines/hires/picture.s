;=======================================================================
; The picture as a whole: its rows, its colours, and which bitmap has it.
;=======================================================================

; As a screen holds them: the colour of living cells, then of dead ones.
HIRES_EDGE_COLOURS = (EDGE_COLOUR<<4).EDGE_COLOUR
HIRES_CELL_COLOURS = (CELL_COLOUR<<4).BLACK
HIRES_HOT_COLOURS = (YELLOW<<4).BLACK

; A row is moved in two halves at once. They overlap if COLUMNS is odd.
HIRES_HALF      = (COLUMNS+1)/2
HIRES_HALF_2    = COLUMNS-HIRES_HALF ; the second's first column

; The pages of a bitmap that hold the field. Other data follows a bitmap,
; so the last 256 bytes overlap the ones before and do not run past the end.
HIRES_END       = HIRES_ORIGIN+((ROWS-1)*HIRES_ROW_BYTES)+(COLUMNS*HIRES_TILE_BYTES)
HIRES_PAGES     = (HIRES_END-HIRES_ORIGIN+255)/256
HIRES_LAST_PAGE = HIRES_END-256

; #hires_next_bytes loop: moves X and Y one column west. Needs C set.
hires_next_bytes .macro
        tya
        sbc #HIRES_TILE_BYTES
        tay
        dex
        bpl \1
        .endm

;-----------------------------------------------------------------------
; engine_put_row, engine_get_row: see docs/internals/engines.md.
;
; Clobbers: A, X, Y
; Cost:     66 cycles, and 15 or 16 a byte
;-----------------------------------------------------------------------
engine_put_row
        .block
        jsr hires_find_row
put     lda row_bits,x          ; X = the column, Y = 8 times that
        sta (hires_first),y
        lda row_bits+HIRES_HALF_2,x
        sta (hires_second),y
        #hires_next_bytes put
        rts
        .bend

        .if FULL
engine_get_row
        .block
        jsr hires_find_row
get     lda (hires_first),y
        sta row_bits,x
        lda (hires_second),y
        sta row_bits+HIRES_HALF_2,x
        #hires_next_bytes get
        rts
        .bend
        .endif

;-----------------------------------------------------------------------
; hires_find_row: point hires_first and hires_second at the two halves of
; row Y of the front.
;
; Out:      X, Y    the last column of a half, and its offset
;           C       set
; Clobbers: A
; Cost:     55 cycles
;-----------------------------------------------------------------------
hires_find_row
        tya
        lsr a
        lsr a
        lsr a
        tax                     ; X = the row of tiles
        tya
        and #7
        ora hires_row_lows,x
        sta hires_first
        clc
        adc #HIRES_HALF_2*HIRES_TILE_BYTES
        sta hires_second
        lda hires_row_highs,x
        eor hires_front
        sta hires_first+1
        adc #0
        sta hires_second+1
        ldx #HIRES_HALF-1
        ldy #(HIRES_HALF-1)*HIRES_TILE_BYTES
        sec
        rts

; By row of tiles: its address in HIRES_BITMAP_2.
hires_row_lows
        .block
        .for row=0, row<ROWS, row+=1
        .byte <(HIRES_ORIGIN+(row*HIRES_ROW_BYTES))
        .next
        .bend
hires_row_highs
        .block
        .for row=0, row<ROWS, row+=1
        .byte >(HIRES_BITMAP_2+HIRES_ORIGIN+(row*HIRES_ROW_BYTES))
        .next
        .bend

;-----------------------------------------------------------------------
; engine_paint_plain: see docs/internals/engines.md.
; hires_paint_plain: the same, also on the screen whose page differs by A.
;
; Clobbers: A, X, Y
; Cost:     17 cycles a tile, and 40 a row of them
;-----------------------------------------------------------------------
engine_paint_plain
        lda #0
hires_paint_plain
        .block
other   = hires_tally
        sta other
        lda #$80
        sta hires_states_void
        #set_word hires_first, SCREEN+FIELD_OFFSET
        ldx #ROWS
row     lda hires_first
        sta hires_second
        lda hires_first+1
        eor other
        sta hires_second+1
        lda #HIRES_CELL_COLOURS
        .if FULL
        bit colour_on
        bpl plain
        lda #HIRES_HOT_COLOURS
        .endif
plain   ldy #COLUMNS-1
tile    sta (hires_first),y
        sta (hires_second),y
        dey
        bpl tile
        lda #SCREEN_COLUMNS
        #add_byte hires_first
        dex
        bne row
        rts
        .bend

;-----------------------------------------------------------------------
; hires_clear_second: clear the field in HIRES_BITMAP_2.
;
; Clobbers: A, X
; Cost:     5 cycles a byte of the field's rows
;-----------------------------------------------------------------------
hires_clear_second
        lda #0
        tax
hires_clear_pages               ; engine_init patches each page for a while
        .for hires_cleared=0, hires_cleared<HIRES_PAGES, hires_cleared+=1
        sta HIRES_BITMAP_2+min(HIRES_ORIGIN+(hires_cleared*256), HIRES_LAST_PAGE),x
        .next
HIRES_CLEAR_BYTES = *-hires_clear_pages
        .assert HIRES_CLEAR_BYTES == (3*HIRES_PAGES)
        inx
        bne hires_clear_pages
        rts

        .if FULL
;-----------------------------------------------------------------------
; engine_stop: see docs/internals/engines.md.
;
; Clobbers: A, X
; Cost:     9.5 cycles a byte of the field's rows after an odd number of
;           steps; after an even number, 11 in all
;-----------------------------------------------------------------------
engine_stop
        .block
        ldx hires_front
        beq copy
        rts
copy    .for page=0, page<HIRES_PAGES, page+=1
        lda HIRES_BITMAP_2+min(HIRES_ORIGIN+(page*256), HIRES_LAST_PAGE),x
        sta HIRES_BITMAP+min(HIRES_ORIGIN+(page*256), HIRES_LAST_PAGE),x
        .next
        inx
        beq hires_show_first
        jmp copy
        .bend
        .endif

;-----------------------------------------------------------------------
; hires_show_first: make HIRES_BITMAP the front.
;
; Clobbers: A
; Cost:     13 cycles and view_update
;-----------------------------------------------------------------------
hires_show_first
        lda #HIRES_OTHER
        sta hires_front
        lda #BANK_C000
        sta view_bank
        jmp view_update
