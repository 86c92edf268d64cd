;=======================================================================
; Reaching a column and its tiles, and all that is special about the
; field's four edges. Tiles away from the edges never come here.
;=======================================================================

HIRES_ACROSS    = COLUMNS-1     ; from the first column to the last
HIRES_SPAN      = HIRES_ACROSS*HIRES_TILE_BYTES

; #hires_patch_pair operand, distance, value: sets the operands of two
; instructions in a row.
hires_patch_pair .macro
        lda #\3
        sta \1
        sta \1+\2
        .endm

; #hires_side pointer, page, value: see hires_point.
hires_side .macro
        lda #<\3
        sta \1
        lda #>\3
        sta \2
        .endm

; #hires_neighbour marks, bands, columns: makes hires_file send a side's
; marks to the column that many to the right.
hires_neighbour .macro
offset  = \3*HIRES_STRIDE+(HIRES_MARKS&$ff)
        #hires_patch_pair \1+1, 3, <offset
        #hires_patch_pair \2+1, 2, <\3
        lda HIRES_NEXT_PAGE,x
        clc
        adc #>offset
        sta \1+2
        sta \1+3+2
        .endm

; #hires_point_side pointer, page
hires_point_side .macro
        lda \2
        .if WRAP
        clc
        adc hires_centre+1
        .else
        bne absent
        lda hires_centre+1
        .endif
absent  sta \1+1
        .endm

;-----------------------------------------------------------------------
; hires_enter: patch in a column's pages, and its edges if it has any.
;
; Inner columns of one group share a kind, so this runs once for them all.
;
; In:       X       the handle
;           A       its HIRES_KIND, which lacks bit 7 at an edge
; Clobbers: A
; Cost:     100 cycles; about 100 more into or out of an edge column
;-----------------------------------------------------------------------
hires_enter
        .block
        bit hires_kind
        bmi inner
        jsr hires_inner_sides
        lda HIRES_KIND,x
inner   sta hires_kind
        ora #$80
        sta hires_due_1+2
        sta hires_due_2+2
        sta hires_due_3+2
        sta hires_due_4+2
        lda HIRES_NEXT_PAGE,x
        sta hires_own_1+2
        sta hires_own_2+2
        sta hires_west_1+2
        sta hires_west_2+2
        sta hires_east_1+2
        sta hires_east_2+2
        lda HIRES_TILE_PAGE,x
        sta hires_low_1+2
        sta hires_low_2+2
        sta hires_low_3+2
        sta hires_low_4+2
        eor #>HIRES_TILE_LOW:HIRES_TILE_HIGH
        sta hires_high_1+2
        sta hires_high_2+2
        sta hires_high_3+2
        bit hires_kind
        bpl edge
        rts

edge    lda #0
        sta hires_kind
        txa
        and #HIRES_DUE-1
        cmp #HIRES_COLUMN_0
        bne last
        .if WRAP
        #hires_side hires_left, hires_left_page, HIRES_CENTRE+HIRES_SPAN
        #hires_neighbour hires_west_1, hires_west_bands, HIRES_ACROSS
        .else
        #hires_side hires_left, hires_left_page, HIRES_NOTHING
        .endif
        .if COLUMNS > 1
        rts
        .endif
last
        .if WRAP
        #hires_side hires_right, hires_right_page, HIRES_CENTRE-HIRES_SPAN
        #hires_neighbour hires_east_1, hires_east_bands, 0-HIRES_ACROSS
        .else
        #hires_side hires_right, hires_right_page, HIRES_NOTHING
        .endif
        rts
        .bend

;-----------------------------------------------------------------------
; hires_inner_sides: undo what an edge has done to pointers and patches.
;
; Clobbers: A
; Cost:     32 cycles, 72 on a torus
;-----------------------------------------------------------------------
hires_inner_sides
        lda #0
        sta hires_left
        sta hires_left_page
        sta hires_right_page
        lda #HIRES_RIGHT
        sta hires_right
        lda #<HIRES_OUT_0
        sta hires_out_0
        .if WRAP
        #hires_patch_pair hires_west_1+1, 3, <HIRES_MARKS-HIRES_STRIDE
        #hires_patch_pair hires_east_1+1, 3, <HIRES_MARKS+HIRES_STRIDE
        #hires_patch_pair hires_west_bands+1, 2, $ff
        #hires_patch_pair hires_east_bands+1, 2, 1
        .endif
        rts

;-----------------------------------------------------------------------
; hires_locate: point at line 0 of tile X, in any column.
; hires_point: the same without Y, given A from HIRES_TILE_HIGH.
;
; On a torus hires_left_page and hires_right_page are how many pages away
; the neighbours are. With dead edges they are the page of an absent one.
;
; Out:      Y       hires_locate only
;           A       the back's page, with Z clear
; Cost:     about 50 cycles, and 8 for hires_locate
;-----------------------------------------------------------------------
hires_locate
hires_low_4
        ldy HIRES_TILE_LOW,x
hires_high_3
        lda HIRES_TILE_HIGH,x
hires_point
        ora #$80
        eor hires_front
        sta hires_centre+1
        #hires_point_side hires_left, hires_left_page
        #hires_point_side hires_right, hires_right_page
        lda hires_centre+1
        eor #HIRES_OTHER
        sta hires_out+1
        rts

        .if WRAP == 0
;-----------------------------------------------------------------------
; hires_point_outside: point at a row beyond a dead edge, for Y < 8.
;
; Clobbers: A
; Cost:     17 cycles
;-----------------------------------------------------------------------
hires_point_outside
        lda #>HIRES_NOTHING
        sta hires_left+1
        sta hires_centre+1
        sta hires_right+1
        rts
        .endif

;-----------------------------------------------------------------------
; hires_cross_bottom: go from a column's last row to the row below it,
; which is the top one on a torus. That ends the search of the column.
;
; In:       Y       the last row's
; Out:      Y, the pointers; on a torus X = hires_tile = the top tile
; Clobbers: A
; Cost:     about 120 cycles
;-----------------------------------------------------------------------
hires_cross_bottom
        .block
        tya                     ; the address of the back's last row
        clc
        adc #HIRES_CENTRE
        sta hires_out_0
        lda hires_out+1
        adc #0
        sta hires_out_0+1
        ldy #0
        sty hires_last_tile
        sty hires_kind          ; hires_out_0 needs putting back
        .if WRAP
        txa
        sec
        sbc #ROWS
        sta hires_tile
        tax
        jsr hires_locate
        sty hires_temp
        lda hires_out_0
        sec
        sbc hires_temp
        sta hires_out_0
        bcs done
        dec hires_out_0+1
done    rts
        .else
        jmp hires_point_outside
        .endif
        .bend
