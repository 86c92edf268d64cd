;=======================================================================
; Building the tables of layout.s, and the empty picture.
;=======================================================================

HIRES_EDGE_COLOURS = EDGE_COLOUR<<4.EDGE_COLOUR
HIRES_CELL_COLOURS = CELL_COLOUR<<4.BLACK

hires_clear_first .macro
        sta HIRES_BITMAP+\1,x
        .endm

;-----------------------------------------------------------------------
; engine_init: see docs/engines.md.
;
; Clobbers: A, X, Y
; Cost:     about 250,000 cycles for the largest field
;-----------------------------------------------------------------------
engine_init
        .block
        ldx #0
entry   jsr hires_init_sums
        jsr hires_init_ranges
        lda #0
        sta HIRES_NOTHING,x
        #hires_each_page "hires_clear_first"
        inx
        bne entry
        jsr hires_init_columns
        jsr hires_init_screens
        lda #BITMAP_MODE
        sta view_control
        lda #HIRES_VIEW
        sta view_memory
        jmp hires_show_first
        .bend

; #hires_sums_with page, cells: the sums when the neighbours of those
; outer cells are alive.
hires_sums_with .macro
        lda hires_sum_odd,x
        eor #\2
        sta HIRES_ODD+\1,x
        lda hires_sum_odd,x
        and #\2
        ora hires_sum_twos,x
        eor #HIRES_FLIP
        sta HIRES_TWOS+\1,x
        .endm

;-----------------------------------------------------------------------
; hires_init_sums: fill entry X of HIRES_ODD and HIRES_TWOS.
;
; Clobbers: A
; Cost:     about 120 cycles
;-----------------------------------------------------------------------
hires_init_sums
        #hires_sums_with 0, 0
        #hires_sums_with HIRES_LEFT_ON, $80
        #hires_sums_with HIRES_RIGHT_ON, $01
        #hires_sums_with HIRES_LEFT_ON+HIRES_RIGHT_ON, $81
        rts

;-----------------------------------------------------------------------
; hires_init_ranges: fill entry X of the tables that depend on which of
; its bits are set, and of HIRES_BAND_BIT.
;
; Clobbers: A, Y, hires_temp
; Cost:     about 300 cycles
;-----------------------------------------------------------------------
hires_init_ranges
        .block
lowest  = hires_temp
highest = hires_temp+1
        lda #0
        sta HIRES_BITS,x
        sta lowest
        sta highest
        ldy #7
test    txa
        and bits,y
        beq clear
        sty lowest
        lda HIRES_BITS,x
        bne known
        sty highest
known   inc HIRES_BITS,x
clear   dey
        bpl test
        .if FULL
        lda HIRES_BITS,x
        asl a
        sta HIRES_BITS_TWICE,x
        .endif

        lda highest
        clc
        adc #4
        sta HIRES_RUN_END,x
        eor lowest
        sta HIRES_RUN_SPAN,x
        lda lowest
        asl a
        ora #<hires_entries
        sta HIRES_RUN_ENTRY,x

        ldy highest
        lda bands+1,y
        cmp #ROWS
        bcc inside
        lda #ROWS
inside  sta HIRES_SCAN_END,x
        ldy lowest
        beq first               ; band 0 has row -1 too
        lda bands,y
        clc
        adc #1
        eor HIRES_SCAN_END,x
first   sta HIRES_SCAN_SPAN,x

        txa
        and #HIRES_STRIDE-1
        ldy #8
band    dey
        beq found
        cmp bands,y
        beq band
        bcc band
found   lda bits,y
        sta HIRES_BAND_BIT,x
        rts

bits    .byte $01, $02, $04, $08, $10, $20, $40, $80
bands   .byte 0, HIRES_BAND, 2*HIRES_BAND, 3*HIRES_BAND, 4*HIRES_BAND
        .byte 5*HIRES_BAND, 6*HIRES_BAND, 7*HIRES_BAND, 8*HIRES_BAND
        .bend

;-----------------------------------------------------------------------
; hires_init_columns: fill the tables by handle and by tile.
;
; Clobbers: A, X, Y, hires_temp, the pointers
; Cost:     about 60 cycles a tile
;-----------------------------------------------------------------------
hires_init_columns
        .block
low     = hires_left
high    = hires_right
top     = hires_centre          ; the column's address
place   = hires_out
inner   = hires_temp            ; $ff, or $7f at an edge
        #set_word top, HIRES_BITMAP_2+HIRES_ORIGIN-HIRES_CENTRE
        #set_word low, HIRES_TILE_LOW
        #set_word high, HIRES_TILE_HIGH
        ldx #HIRES_COLUMN_0
column  lda #$7f
        cpx #HIRES_COLUMN_0
        beq edge
        cpx #HIRES_COLUMN_0+HIRES_ACROSS
        beq edge
        lda #$ff
edge    sta inner
        jsr handles
        jsr tiles
        lda #HIRES_TILE_BYTES
        #hires_add_to top
        lda #HIRES_STRIDE
        #hires_add_to low
        lda #HIRES_STRIDE
        #hires_add_to high
        inx
        cpx #HIRES_COLUMN_0+COLUMNS
        bne column
        lda #HIRES_KIND_END
        sta HIRES_KIND,x
        sta HIRES_KIND+HIRES_DUE,x
        rts

handles lda low
        sta HIRES_TOP,x
        sta HIRES_TOP+HIRES_DUE,x
        lda low+1
        sta HIRES_TILE_PAGE,x
        sta HIRES_TILE_PAGE+HIRES_DUE,x
        clc
        adc #>HIRES_MARKS-HIRES_TILE_LOW
        sta HIRES_NEXT_PAGE,x
        and inner
        sta HIRES_KIND+HIRES_DUE,x
        lda HIRES_NEXT_PAGE,x
        adc #HIRES_MARK_PAGES
        sta HIRES_NEXT_PAGE+HIRES_DUE,x
        and inner
        sta HIRES_KIND,x
        rts

tiles   ldy #0
        tya
        sta (high),y
        lda top
        sta place
        lda top+1
        sta place+1
tile    iny
        lda place+1
        and inner
        sta (high),y
        lda place
        sta (low),y
        clc
        adc #<HIRES_ROW_BYTES
        sta place
        lda place+1
        adc #>HIRES_ROW_BYTES
        sta place+1
        cpy #ROWS
        bne tile
        iny
        lda #0
        sta (high),y
        rts
        .bend

;-----------------------------------------------------------------------
; hires_init_screens: colour both screens. Round the field both colours
; are the edge's, which hides whatever the bitmaps hold there.
;
; Clobbers: A, X, Y, the pointers
; Cost:     about 11,000 cycles, and 17 a tile
;-----------------------------------------------------------------------
hires_init_screens
        .block
first   = hires_left
second  = hires_right
        lda #HIRES_EDGE_COLOURS
        ldx #SCREEN_QUARTER
edge    #store_quarters SCREEN
        #store_quarters HIRES_SCREEN_2
        dex
        bne edge

        #set_word first, SCREEN+FIELD_OFFSET
        #set_word second, HIRES_SCREEN_2+FIELD_OFFSET
        ldx #ROWS
row     lda #HIRES_CELL_COLOURS
        ldy #COLUMNS-1
cell    sta (first),y
        sta (second),y
        dey
        bpl cell
        lda #SCREEN_COLUMNS
        #hires_add_to first
        lda #SCREEN_COLUMNS
        #hires_add_to second
        dex
        bne row
        rts
        .bend
