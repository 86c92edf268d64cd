;=======================================================================
; Starting: from a picture to the working state, with all of LENT_B.
;=======================================================================

; With cells in this many tiles, marking them takes too long: sweep first.
HIRES_TOO_FULL  = min((HIRES_TILES/3)+1, 256)

; A sweep reads zeros from two pages of due marks, and writes junk to two others.
HIRES_MARK_PAGES = max(HIRES_GROUPS, 2)

hires_living_bands = hires_scratch+9 ; those with cells, in any column

;-----------------------------------------------------------------------
; engine_start: see docs/internals/engines.md.
;
; The generations before the first count as empty. So every living cell is
; a change for both of the first two steps, and is marked in both sets.
;
; Out:      A       the status ticks to wait for the first count
; Clobbers: X, Y
; Cost:     270,000 cycles for the largest field if it is empty; also
;           engine_prepare, hires_mark_tile, and a second hires_survey if the seam moves
;-----------------------------------------------------------------------
engine_start
        .block
        jsr engine_prepare
        lda #$ff
        ldx #>HIRES_WEST_WRAPPED
        ldy #>HIRES_EAST_WRAPPED
        bit edges_wrap          ; Z: dead edges
        bne edges
        ldx #1
        stx hires_top_slot
        lda #0
        ldx #>HIRES_NO_WEST
        ldy #>HIRES_NO_EAST
edges   sta hires_wrap
        stx hires_west_page
        sty hires_east_page

        lda #HIRES_CENTRE       ; an abandoned step may have left anything
        sta hires_centre
        lda #HIRES_OUT
        sta hires_out
        lda #HIRES_NO_KIND.HIRES_FIRST.HIRES_LAST
        sta hires_kind
        lda #HIRES_COLUMN_0-1
        sta hires_handles
        lda #1
        sta hires_countdown
        lda #0
        sta hires_due_page
        sta hires_after_seam
        sta hires_marks
        sta hires_marks_west
        sta hires_marks_east
        .if FULL
        sta step_repeated
        .endif
        ldx #3                  ; HIRES_NO_WEST, where no tile fills it
        ldy #>HIRES_TILE_LOW
        jsr pages_fill
        jsr hires_clear_second
        lda #>(SCREEN:HIRES_SCREEN_2)
        jsr hires_paint_plain
        jsr hires_scan_tables

        jsr hires_survey
        .if HIRES_SWEEPS
        bit hires_tally+1
        bmi quiet
        lda #$ff
        sta hires_states_void
        jsr hires_begin_sweeping
        .if FULL
        lda #HIRES_WHOLE_WAIT
        .endif
        rts
        .endif

quiet   bit hires_wrap
        bpl mark
        lda hires_tally
        clc
        adc #<HIRES_TOO_FULL
        bmi mark                ; with 128 busy tiles the seam's cost is slight
        jsr hires_move_seam
        bcc mark
        jsr hires_survey
mark    lda #0
        sta hires_sweeping
        ldx #HIRES_COLUMN_0-1
        jsr hires_fill_marks
        ldx #HIRES_COLUMN_0-1+HIRES_DUE
        jsr hires_fill_marks

        ldx #HIRES_COLUMN_0
column  stx hires_column
        jsr hires_point_column
        ldy #ROWS
tile    lda (hires_states),y
        bmi next
        jsr hires_mark_tile
        ldy hires_tile
next    dey
        bne tile
        ldx hires_column
        inx
        cpx #HIRES_COLUMN_0+COLUMNS
        bne column
        lda #1
        rts
        .bend

;-----------------------------------------------------------------------
; hires_scan_tables: fill HIRES_SCAN_END and HIRES_SCAN_SPAN. The tables
; by marks already know the highest and the lowest bit of every byte.
;
; Clobbers: A, X, Y
; Cost:     about 13,500 cycles
;-----------------------------------------------------------------------
hires_scan_tables
        .block
        ldx #0
entry   ldy HIRES_RUN_END,x     ; the highest band, plus 4
        lda hires_band_tops+1-4,y
        cmp #ROWS
        bcc inside
        lda #ROWS
inside  sta HIRES_SCAN_END,x
        tya
        eor HIRES_RUN_SPAN,x
        beq first               ; band 0 has slot 0 too
        tay
        lda hires_band_tops,y
        clc
        adc #1
first   eor HIRES_SCAN_END,x
        sta HIRES_SCAN_SPAN,x
        inx
        bne entry
        rts
        .bend

; By band: the slot above its first.
hires_band_tops
        .block
        .for band=0, band<=8, band+=1
        .byte band*HIRES_BAND
        .next
        .bend

;-----------------------------------------------------------------------
; hires_survey: give each tile its slot, counting from hires_top_slot, and
; the state HIRES_EMPTY or HIRES_TOUCHED.
;
; Out:      hires_tally  the tiles with cells, less HIRES_TOO_FULL
;           hires_living_bands
; Clobbers: A, X, Y
; Cost:     about 145 cycles a tile, 50 more if it has cells, and 5,000
;-----------------------------------------------------------------------
hires_survey
        .block
top     = hires_scratch         ; the address west of the column's top
inner   = hires_scratch+2       ; AND mask from a page to its HIRES_TILE_HIGH
        ldx #0
above   txa
        and #HIRES_STRIDE-1
        cmp hires_top_slot
        bne below
        lda #>HIRES_OUT_0_WRAPPED
        .byte SKIP_WORD
below   lda #>HIRES_OUT_0
        sta HIRES_ABOVE,x
        inx
        bne above
        stx hires_living_bands
        lda #HIRES_EMPTY
        jsr hires_reset_states
        #set_word hires_tally, -HIRES_TOO_FULL
        #set_word top, HIRES_BITMAP+HIRES_ORIGIN-HIRES_CENTRE

        ldx #HIRES_COLUMN_0
column  stx hires_column
        jsr hires_point_column
        lda hires_kinds,x
        .if (HIRES_WEST_WRAPPED < 256)&(COLUMNS > 1)
        cpx #HIRES_COLUMN_0     ; its far neighbour shares the pointers' page
        bne flag
        ora hires_wrap
        .endif
flag    and #HIRES_INNER
        ora #$7f:HIRES_OTHER
        sta inner
        #copy_word top, hires_first
        ldy hires_top_slot
tile    sty hires_tile
        lda hires_first
        sta (hires_lows),y
        lda hires_first+1
        and inner
        sta (hires_highs),y
        ldy #HIRES_CENTRE
        lda (hires_first),y
        .rept HIRES_TILE_BYTES-1
        iny
        ora (hires_first),y
        .next
        beq next
        jsr living
next    lda hires_first
        clc
        adc #<HIRES_ROW_BYTES
        sta hires_first
        lda hires_first+1
        adc #>HIRES_ROW_BYTES
        sta hires_first+1
        ldy hires_tile
        cpy #ROWS
        bcc slot
        ldy #0
slot    iny
        cpy hires_top_slot
        bne tile

        lda #HIRES_TILE_BYTES
        #add_byte top
        ldx hires_column
        inx
        cpx #HIRES_COLUMN_0+COLUMNS
        bne column
        rts

living  ldy hires_tile
        lda #HIRES_TOUCHED
        sta (hires_states),y
        lda HIRES_BAND_BIT,y
        ora hires_living_bands
        sta hires_living_bands
        #inc_word hires_tally
done    rts
        .bend

;-----------------------------------------------------------------------
; hires_mark_tile: mark round a tile's living cells, in both sets.
;
; In:       Y       its slot in hires_column
; Out:      hires_tile  the slot
; Clobbers: A, X, Y
; Cost:     600 to 1,100 cycles
;-----------------------------------------------------------------------
hires_mark_tile
        .block
own     = hires_scratch+3       ; bit n: line n has cells,
west    = hires_scratch+4       ; or its western cell is alive,
east    = hires_scratch+5       ; or its eastern one
        sty hires_tile
        jsr hires_point_tile
        ldy #HIRES_TILE_BYTES-1
line    lda (hires_first),y     ; Y = the line
        cmp #1
        rol own
        cmp #$80
        rol west
        lsr a
        rol east
        dey
        bpl line

        ldx hires_column
        .if FULL
        lda #HIRES_DIRTY
        jsr hires_set_column_state
        .endif
        lda own
        jsr lines
        cpx #HIRES_COLUMN_0
        bne to_west
        ldx #HIRES_COLUMN_0+COLUMNS
to_west dex
        lda west
        jsr lines
        ldx hires_column
        inx
        cpx #HIRES_COLUMN_0+COLUMNS
        bne to_east
        ldx #HIRES_COLUMN_0
to_east lda east

lines   pha                     ; a mark begins two lines above its cells
        ldy hires_tile
        lsr a
        lsr a
        jsr hires_add_marks
        pla
        dey
        ror a
        ror a
        ror a
        and #%11000000
        .bend                   ; falls through

;-----------------------------------------------------------------------
; hires_add_marks: make the marks A due in slot Y of the column with
; handle X, and make the other set the same there.
;
; In:       Z       set if there are none
; Clobbers: A, hires_second
; Cost:     85 cycles
;-----------------------------------------------------------------------
hires_add_marks
        .block
        beq done
        pha
        jsr hires_point_marks
        lda HIRES_BAND_BIT,y
        ora HIRES_DUE,x
        sta HIRES_DUE,x
        sta 0,x
        pla
        ora (hires_second),y
        sta (hires_second),y
        pha
        lda hires_second+1
        eor #HIRES_OTHER_SET
        sta hires_second+1
        pla
        sta (hires_second),y
done    rts
        .bend

;-----------------------------------------------------------------------
; hires_fill_marks: set or clear every due mark of a step.
;
; In:       A       $ff or 0, which is kept
;           X       that step's hires_handles
; Clobbers: X, Y, hires_second
; Cost:     about 1,700 cycles a page, which is eight columns
;-----------------------------------------------------------------------
hires_fill_marks
        .block
        pha
        inx
        jsr hires_point_marks
        pla
        pha
        and #(1<<HIRES_BANDS)-1
        ldy #COLUMNS
bands   sta HIRES_DUE,x
        inx
        dey
        bne bands
        dey
        sty HIRES_DUE,x         ; ends the set
        pla
        ldx #HIRES_MARK_PAGES
        ldy hires_second+1
        jmp pages_fill
        .bend
