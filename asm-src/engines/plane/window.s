;=======================================================================
; The window, for the full build: reading it, and moving it over the plane.
; docs/internals/engines.md describes these routines. All but the first need
; the engine to be stopped, and each clobbers A, X and Y.
;=======================================================================

;-----------------------------------------------------------------------
; engine_get_row: copy row Y of the window to row_bits.
;
; Cost:     about 1,400 cycles
;-----------------------------------------------------------------------
engine_get_row
        .block
line    = plane_temp
        tya
        and #PLANE_LINES-1
        sta line
        tya
        lsr a
        lsr a
        lsr a
        tax
        lda #0
        jsr plane_place_at
        jsr plane_place_cells
        eor plane_front
        sta plane_cells+1
        lda plane_cells
        ora line
        sta plane_cells
        ldx #0
column  lda (plane_place),y     ; Y = the column
        beq store               ; a lodger's cells are not there
        lda (plane_cells,x)
store   sta row_bits,y
        lda #PLANE_LINES
        #add_byte plane_cells
        iny
        cpy #COLUMNS
        bne column
        rts
        .bend

;-----------------------------------------------------------------------
; engine_tidy: free every empty tile. If none is left, the span goes to the
; window, however far away that is.
;
; Cost:     plane_free_all
;-----------------------------------------------------------------------
engine_tidy
        .block
        jsr plane_free_all
        jsr plane_first_tile
        bne plane_window_done
        ldx #3
copy    lda window_corner+PLANE_X,x
        sta tiles_origin+PLANE_X,x
        lda window_corner+PLANE_Y,x
        sta tiles_origin+PLANE_Y,x
        dex
        bpl copy
        jmp plane_span_round
        .bend

;-----------------------------------------------------------------------
; engine_bounds: set plane_least and plane_most round the tiles that have cells.
;
; Out:      C       clear if there are none
;           Z       set if there are, and the window shows some
;           plane_across, plane_down  one of them
; Cost:     about 300 cycles a tile
;-----------------------------------------------------------------------
engine_bounds
        .block
unseen  = plane_temp+1
        lda #1
        sta unseen
        jsr plane_bounds_begin
        beq walked
tile    jsr plane_is_alive
        beq next
        ldy plane_walk_tile
        jsr plane_widen
        jsr plane_outside
        bne next
        sta unseen
next    jsr plane_next_tile
        bne tile
walked  lda plane_most
        cmp plane_least
        lda unseen
        .bend
plane_window_done
        rts

;-----------------------------------------------------------------------
; engine_near: centre the window on the cells if it is 16,384 cells from them.
; engine_recall: do so unless it shows some.
; engine_centre: do so in any case. If there are none in their middle, it is
; centred on one of them.
;
; Cost:     engine_bounds once or twice, and engine_show_window
;-----------------------------------------------------------------------
engine_near
        lda plane_gap+PLANE_X+1
        clc
        adc #8
        sta plane_temp
        lda plane_gap+PLANE_Y+1
        clc
        adc #8
        ora plane_temp
        cmp #16
        bcc plane_window_done
engine_recall
        jsr engine_bounds
        beq plane_window_done
engine_centre
        .block
        jsr engine_bounds
        bcc plane_window_done
        ldx #PLANE_Y
middle  lda plane_least,x
        clc
        adc plane_most,x
        ror a
        adc #0
        sta plane_at,x
        txa
        axs #PLANE_Y
        bcs middle
        jsr centre
        jsr engine_bounds
        beq engine_show_window
        lda plane_across        ; the last tile that plane_outside was asked of
        sta plane_at+PLANE_X
        lda plane_down
        sta plane_at+PLANE_Y
        jsr centre
        jmp engine_show_window

        ; Put the window round plane_at, which here counts from tiles_origin.
centre  ldx #PLANE_Y
        lda #ROWS/2
        jsr axis
        ldx #PLANE_X
        lda #COLUMNS/2
        jsr axis
        jmp plane_aim
axis    eor #$ff
        sec
        adc plane_at,x
        pha
        lda #0
        sbc #0
        tay
        .for part=0, part<4, part+=1
        lda tiles_origin+part,x
        sta window_corner+part,x
        .next
        pla
        .bend                   ; falls through

;-----------------------------------------------------------------------
; engine_shift_window: add the signed word A + 256 Y to window_corner + X.
; engine_show_window must follow.
;-----------------------------------------------------------------------
engine_shift_window
        .rept window_corner-tiles_origin
        inx
        .next
        jmp plane_add_to_position

;-----------------------------------------------------------------------
; engine_show_window: window_corner or tiles_origin has changed: show what is
; there now. Every tile becomes a lodger where it is, and then those in the
; window move to their places.
;
; Cost:     about 270 cycles a tile, 900 more for one in the window, and
;           1,200 for a lodger that is in its way
;-----------------------------------------------------------------------
engine_show_window
        .block
        jsr plane_aim
        jsr plane_first_tile
        beq done
hide    sty plane_new
        jsr plane_place_of
        lda #PLANE_LODGED
        jsr plane_paint
        jsr plane_next_tile
        bne hide

        jsr plane_first_tile
tile    jsr plane_outside
        bne next
        sty plane_new
        jsr plane_point
lift    lda (plane_cells),y
        sta tile_cells,y
        lda #0
        sta (plane_cells),y
        dey
        bpl lift
        ldy plane_new
        jsr plane_vacate
        ldy plane_new
        lda #0                  ; so that plane_evict cannot take it for another
        sta (plane_highs),y
        jsr plane_house
        ldy #PLANE_LINES-1
lay     lda tile_cells,y
        sta (plane_cells),y
        dey
        bpl lay
next    jsr plane_next_tile
        bne tile
done    rts
        .bend
