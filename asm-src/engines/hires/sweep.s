;=======================================================================
; A sweep: taking sweep_tile.s over the field, and patching its operands
; for each page of the bitmap, for the sides, and for the last row.
;=======================================================================

; Addresses are those of a tile's western neighbour.
HIRES_SWEEP_TOP = HIRES_BITMAP_2+HIRES_ORIGIN-HIRES_CENTRE
HIRES_DOWN      = (ROWS-1)*HIRES_ROW_BYTES ; from the top row to the last
HIRES_ROW_GAP   = HIRES_ROW_BYTES-(HIRES_LAST_COLUMN*HIRES_TILE_BYTES)

; Where the screen has a spare column on both sides, copies of the far
; columns go there, and the sides need no patches.
HIRES_MARGINS   = FIRST_COLUMN > 0

; One page is derived from another as (that page AND its mask) + its add.
hires_page      = hires_scratch ; the front's
hires_below_offset = hires_scratch+1 ; the offset of the tile below
hires_below_mask = hires_scratch+2 ; from hires_page to hires_below_page
hires_below_add = hires_scratch+3
hires_pass_mask = hires_scratch+4 ; from the back's page to the one that
hires_pass_add  = hires_scratch+5 ; planes are passed to
hires_below_page = hires_scratch+6
hires_rows_left = hires_scratch+7

; #hires_patch_lines "name": stores A in the page of lines 1 to 7.
hires_patch_lines .macro
        sta @1_1+2
        sta @1_2+2
        sta @1_3+2
        sta @1_4+2
        sta @1_5+2
        sta @1_6+2
        sta @1_7+2
        .endm

; #hires_patch_passing "store", byte, step: patches that byte of every
; operand that passes a plane on, and expands `step` between two planes.
hires_patch_passing .macro
        .if SLICED_LIFE
        @1 hires_sweep_summed_7+\2
        @3
        @1 hires_sweep_sum_neither_7+\2
        @1 hires_sweep_sum_west_7+\2
        @1 hires_sweep_sum_east_7+\2
        @1 hires_sweep_sum_both_7+\2
        @1 hires_sweep_own_twos_7+\2
        @3
        @1 hires_sweep_sum_neither_8+\2
        @1 hires_sweep_sum_west_8+\2
        @1 hires_sweep_sum_east_8+\2
        @1 hires_sweep_sum_both_8+\2
        @1 hires_sweep_third_odd_8+\2
        @3
        @1 hires_sweep_summed_8+\2
        @1 hires_sweep_third_twos_8+\2
        .else
        @1 hires_sweep_pass_0+\2
        @3
        @1 hires_sweep_pass_1+\2
        @3
        @1 hires_sweep_pass_2+\2
        @3
        @1 hires_sweep_pass_3+\2
        .endif
        .endm

; #hires_patch_side "name": points one side's operands at offset X from
; page A, or for line 8 from page hires_temp, and returns. 95 cycles.
hires_patch_side .macro
        #hires_patch_lines "@1"
        txa
        clc
        adc hires_below_offset
        sta @1_8+1
        lda hires_temp
        adc #0
        sta @1_8+2
        inx
        stx @1_1+1
        inx
        stx @1_2+1
        inx
        stx @1_3+1
        inx
        stx @1_4+1
        inx
        stx @1_5+1
        inx
        stx @1_6+1
        inx
        stx @1_7+1
        rts
        .endm

; #hires_inner_side routine, offset: the neighbour is the next tile.
hires_inner_side .macro
        lda hires_below_page
        sta hires_temp
        lda hires_page
        ldx #\2
        jsr \1
        .endm

; #hires_outer_side routine, offset, page: it lies beyond the edge.
hires_outer_side .macro
        lda hires_below_page
        and hires_wrap
        clc
        adc \3
        sta hires_temp
        lda hires_page
        and hires_wrap
        clc
        adc \3
        ldx #<\2
        jsr \1
        .endm

; #hires_sweep_tiles count: computes the next tiles of a row.
hires_sweep_tiles .macro
part    = (\1 > 31)*16          ; the bytes of 32 tiles would not fit in A
        .if part
        lda #part*HIRES_TILE_BYTES
        jsr hires_sweep_bytes
        .endif
        lda #(\1-part)*HIRES_TILE_BYTES
        jsr hires_sweep_bytes
        .endm

; #hires_sweep_from address: starts a row of tiles there.
hires_sweep_from .macro
        ldy #<\1
        lda #>\1
        eor hires_front
        sta hires_page
        .endm

;-----------------------------------------------------------------------
; hires_sweep: compute the whole back.
;
; The last two lines of the last row go first, only to pass their planes
; to the top row.
;
; Needs:    the due marks are clear; the others are overwritten
; Clobbers: A, X, Y
; Cost:     for B3/S23, about 765 cycles a tile and 700 a row of them, or
;           1,100 without HIRES_MARGINS
;-----------------------------------------------------------------------
hires_sweep
        .block
        .if HIRES_MARGINS
        jsr hires_fill_margins
        .endif
        lda #$ff
        sta hires_below_mask
        sta hires_pass_mask
        #set_word hires_sweep_entry+1, hires_sweep_last_lines
        #hires_sweep_from HIRES_SWEEP_TOP+HIRES_DOWN
        ldx #<(-HIRES_DOWN)
        lda #>(-HIRES_DOWN)
        sta hires_pass_add
        jsr hires_sweep_below
        jsr hires_sweep_row
        bit hires_wrap
        bmi primed
        jsr hires_blank_above

primed  #set_word hires_sweep_entry+1, hires_sweep_tile
        #hires_sweep_from HIRES_SWEEP_TOP
        ldx #<HIRES_ROW_BYTES
        lda #>HIRES_ROW_BYTES
        sta hires_pass_add
        jsr hires_sweep_below
        lda #ROWS-1
        sta hires_rows_left
row     jsr hires_sweep_row
        dec hires_rows_left
        bne row

        ldx #0                  ; the last row's planes go to the unused marks
        stx hires_pass_mask
        lda hires_due_page
        and #$ff:HIRES_GROUP_BITS
        eor #HIRES_OTHER_SET
        sta hires_pass_add
        eor #HIRES_OTHER_SET    ; the due marks are the zeros below a dead edge
        stx hires_below_mask
        bit hires_wrap
        bpl last
        dec hires_below_mask
        ldx #<(-HIRES_DOWN)
        lda #>(-HIRES_DOWN)
last    jsr hires_sweep_below
        .bend                   ; falls through

;-----------------------------------------------------------------------
; hires_sweep_row: compute a row of tiles.
;
; In:       Y, hires_page  its start, with the pages patched
; Out:      the same for the row below
; Clobbers: A, X
; Cost:     see hires_sweep
;-----------------------------------------------------------------------
hires_sweep_row
        .if HIRES_MARGINS
        #hires_sweep_tiles HIRES_LAST_COLUMN
        .else
        #hires_inner_side hires_sweep_east, HIRES_EAST
        #hires_outer_side hires_sweep_west, HIRES_WEST_WRAPPED, hires_west_page
        #hires_sweep_tiles 1
        #hires_inner_side hires_sweep_west, HIRES_WEST
        #hires_sweep_tiles COLUMNS-2
        #hires_outer_side hires_sweep_east, HIRES_EAST_WRAPPED, hires_east_page
        .endif
        tya                     ; the last tile: its page is not moved on yet
        pha
        clc
        adc #HIRES_TILE_BYTES
        jsr hires_sweep_to

        pla
        clc
        adc #<HIRES_ROW_GAP
        tay
        lda hires_page
        adc #>HIRES_ROW_GAP
        cmp hires_page
        sta hires_page
        bne hires_sweep_page
        rts

;-----------------------------------------------------------------------
; hires_sweep_bytes: compute the next A / 8 tiles, across a page's end.
;
; In, out:  Y, hires_page
; Clobbers: A, X
; Cost:     hires_sweep_to, and hires_sweep_page at a page's end
;-----------------------------------------------------------------------
hires_sweep_bytes
        .block
        sty hires_temp
        clc
        adc hires_temp
        bcc rest
        pha
        lda #0
        jsr hires_sweep_to
        inc hires_page
        jsr hires_sweep_page
        pla
        bne rest
        rts
rest    jmp hires_sweep_to
        .bend

;-----------------------------------------------------------------------
; hires_sweep_below: patch in the offset of the tile below, and fall through.
; hires_sweep_page: patch in hires_page, and the pages that follow from it.
;
; In:       X, A    for hires_sweep_below: the offset's low and high bytes
; Clobbers: A, X
; Cost:     280 cycles for B3/S23, and 82 more for hires_sweep_below
;-----------------------------------------------------------------------
hires_sweep_below
        sta hires_below_add
        stx hires_below_offset
        txa
        .if HIRES_MARGINS
        sta hires_sweep_west_8+1
        ora #HIRES_EAST
        sta hires_sweep_east_8+1
        txa
        .endif
        ora #HIRES_CENTRE       ; the offset is a multiple of 64
        sta hires_sweep_centre_8+1
        ora #HIRES_PASSED
        tax
        #hires_patch_passing "stx", 1, "inx"

hires_sweep_page
        lax hires_page
        #hires_patch_lines "hires_sweep_west"
        #hires_patch_lines "hires_sweep_centre"
        #hires_patch_lines "hires_sweep_east"
        .if SLICED_LIFE
        #hires_patch_lines "hires_sweep_cells"
        sta hires_sweep_cells_8+2
        .else
        sta hires_sweep_cells_1+2
        .endif
        and hires_below_mask
        clc
        adc hires_below_add
        sta hires_below_page
        sta hires_sweep_west_8+2
        sta hires_sweep_centre_8+2
        sta hires_sweep_east_8+2

        txa
        eor #HIRES_OTHER        ; the back's page
        #hires_patch_lines "hires_sweep_result"
        sta hires_sweep_result_8+2
        .if SLICED_LIFE
        sta hires_sweep_eor_odd_1+2
        sta hires_sweep_ora_odd_1+2
        sta hires_sweep_eor_twos_1+2
        sta hires_sweep_eor2_twos_1+2
        sta hires_sweep_third_1+2
        sta hires_sweep_third_odd_1+2
        sta hires_sweep_third_twos_1+2
        .else
        sta hires_sweep_take_0+2
        sta hires_sweep_take_1+2
        sta hires_sweep_take_2+2
        sta hires_sweep_take_3+2
        .endif
        and hires_pass_mask
        clc
        adc hires_pass_add
        #hires_patch_passing "sta", 2, ""
        rts

        .if HIRES_MARGINS
;-----------------------------------------------------------------------
; hires_fill_margins: give the front's margins the cells beyond each side.
; The edge's colours hide them.
;
; Clobbers: A, X, Y
; Cost:     about 300 cycles a row of tiles
;-----------------------------------------------------------------------
hires_fill_margins
        .block
west    = hires_first           ; the margin, and then the first column
east    = hires_second          ; the last column, and then the margin
width   = COLUMNS*HIRES_TILE_BYTES
        #hires_sweep_from HIRES_SWEEP_TOP
        ldx #ROWS
row     sty west
        sta west+1
        tya
        clc
        adc #<width
        sta east
        lda west+1
        adc #>width
        sta east+1
        ldy #0
        .rept HIRES_TILE_BYTES
        lda (east),y
        and hires_wrap
        sta (west),y
        iny
        .next
        .rept HIRES_TILE_BYTES
        lda (west),y
        and hires_wrap
        sta (east),y
        iny
        .next
        lda west
        clc
        adc #<HIRES_ROW_BYTES
        tay
        lda west+1
        adc #>HIRES_ROW_BYTES
        dex
        beq done
        jmp row
done    rts
        .bend
        .else
hires_sweep_west
        #hires_patch_side "hires_sweep_west"
hires_sweep_east
        #hires_patch_side "hires_sweep_east"
        .endif

;-----------------------------------------------------------------------
; hires_blank_above: give the top row the planes of an empty line above.
;
; Clobbers: A, X, Y
; Cost:     about 33 cycles a column
;-----------------------------------------------------------------------
hires_blank_above
        .block
planes  = HIRES_SWEEP_TOP+HIRES_PASSED
        lda #0
        sta hires_first
        lda #>planes
        eor #HIRES_OTHER
        eor hires_front
        sta hires_first+1
        ldy #<planes
        ldx #COLUMNS
        clc
tile    lda #0
        sta (hires_first),y
        iny
        lda #SLICED_FLIP
        sta (hires_first),y
        tya
        adc #HIRES_TILE_BYTES-1
        tay
        bcc same
        inc hires_first+1
        clc
same    dex
        bne tile
        rts
        .bend
