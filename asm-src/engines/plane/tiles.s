;=======================================================================
; The field as the shell and the verifier see it: a tile at a time.
; docs/internals/engines.md describes these routines.
;=======================================================================

GLIDER_CELLS    = 5

; By column of a tile, its bit.
plane_bits
        .byte $80, $40, $20, $10, $08, $04, $02, $01

;-----------------------------------------------------------------------
; engine_first_tile, engine_next_tile: go through the tiles that have cells.
;
; Out:      C       set if there are no more
;           tile_column, tile_row, tile_cells
; Clobbers: A, X, Y
; Cost:     about 350 cycles, and 190 for each empty tile that is passed
;-----------------------------------------------------------------------
engine_first_tile
        jsr plane_first_tile
        jmp plane_give_tile
engine_next_tile
        jsr plane_walk_on
plane_give_tile
        .block
        sec
        beq done
        lda (plane_columns),y
        sta tile_column
        lda (plane_rows),y
        sta tile_row
        jsr plane_is_alive
        beq engine_next_tile
        ldy #PLANE_LINES-1
row     lda (plane_cells),y
        sta tile_cells,y
        dey
        bpl row
        clc
done    rts
        .bend

;-----------------------------------------------------------------------
; engine_put_tile: give the tile at tile_column and tile_row the cells in
; tile_cells.
;
; Out:      C       set if there is no room for it
; Clobbers: A, X, Y
; Cost:     plane_reach, and 160 cycles
;-----------------------------------------------------------------------
engine_put_tile
        .block
        jsr plane_spot_tile
        jsr plane_reach
        bcs done
row     lda tile_cells,y
        sta (plane_cells),y
        dey
        bpl row
done    rts
        .bend

; plane_spot_tile: plane_spot = tile_column and tile_row. Clobbers A.
plane_spot_tile
        lda tile_column
        sec
        sbc tiles_origin+PLANE_X
        sta plane_spot+PLANE_X
        lda tile_row
        sec
        sbc tiles_origin+PLANE_Y
        sta plane_spot+PLANE_Y
        lda #0
        sta plane_spot+PLANE_X+1
        sta plane_spot+PLANE_Y+1
        rts

;-----------------------------------------------------------------------
; plane_find: find the tile at plane_spot.
; plane_reach: the same, but make it if it does not exist.
;
; Out:      C       set if there is none; else as plane_point
; Clobbers: A, X, Y
; Cost:     plane_seek and 130 cycles; and perhaps plane_make
;-----------------------------------------------------------------------
plane_find
        .block
        jsr plane_spot_in_span
        bcs done
        ldx plane_at+PLANE_X
        lda plane_at+PLANE_Y
        jsr plane_seek
        sec
        beq done
found   jsr plane_point
        clc
done    rts
        .bend

plane_reach
        jsr plane_find
        bcc +
        jsr plane_make
        bcc plane_find::found
+       rts
