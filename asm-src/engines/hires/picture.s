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

; The offset past the field in a bitmap. Other data follows the bitmap's last row.
HIRES_END       = HIRES_ORIGIN+((ROWS-1)*HIRES_ROW_BYTES)+(COLUMNS*HIRES_TILE_BYTES)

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

;-----------------------------------------------------------------------
; engine_row_any: see docs/internals/engines.md.
;
; Clobbers: A, X, Y
; Cost:     at most 75 cycles, and 11 a byte
;-----------------------------------------------------------------------
engine_row_any
        .block
        jsr hires_find_row
look    .rept 2-(HIRES_HALF&1)
        lda (hires_first),y
        ora (hires_second),y
        bne done
        tya
        sbc #HIRES_TILE_BYTES
        tay
        .next
        bcs look
        lda #0
done    rts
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
; engine_clear: see docs/internals/engines.md.
; hires_clear_second: the same in HIRES_BITMAP_2.
;
; Clobbers: A, X, Y
; Cost:     6.4 cycles a byte of the field's rows
;-----------------------------------------------------------------------
engine_clear
        ldy #>(HIRES_BITMAP+HIRES_ORIGIN)
        .byte SKIP_WORD
hires_clear_second
        ldy #>(HIRES_BITMAP_2+HIRES_ORIGIN)
        .block
whole_pages     = (SCREEN_CELLS*HIRES_TILE_BYTES)&$ff00 ; other data shares the next
        ldx #((min(HIRES_END, whole_pages)+255)/256)-(HIRES_ORIGIN/256)
        .if HIRES_END <= whole_pages
        jmp pages_clear
        .else
        jsr pages_clear
        sty last+2
        ldx #<(HIRES_END-1)
last    sta $ff00,x
        dex
        bpl last
        rts
        .endif
        .bend

        .if FULL
;-----------------------------------------------------------------------
; engine_stop: see docs/internals/engines.md. It copies every other page, and
; then patches itself to copy the rest.
;
; Clobbers: A, X, Y
; Cost:     9.5 cycles a byte of the field's rows after an odd number of
;           steps; after an even number, 11 in all
;-----------------------------------------------------------------------
engine_stop
        .block
        ldx hires_front
        beq begin
        rts
begin   ldy #2
copy    .for page=HIRES_ORIGIN&$fe00, page<min(HIRES_END, HIRES_LAST_ROW), page+=512
        lda HIRES_BITMAP_2+page,x
        sta HIRES_BITMAP+page,x
        .next
copied  inx
        bne copy
        dey
        beq rest
        ldx #copied-copy
other   lda copy-1,x
        eor #1
        sta copy-1,x
        dex
        dex
        dex
        bne other
        beq copy                ; always
rest
        .if HIRES_END > HIRES_LAST_ROW
third           = (HIRES_ROW_BYTES+2)/3
        ldx #third-1
last    .for part=0, part<3, part+=1
        lda HIRES_BITMAP_2+HIRES_LAST_ROW+min(part*third, HIRES_ROW_BYTES-third),x
        sta HIRES_BITMAP+HIRES_LAST_ROW+min(part*third, HIRES_ROW_BYTES-third),x
        .next
        dex
        bpl last
        .endif
        .bend                   ; falls through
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
