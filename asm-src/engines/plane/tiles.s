;=======================================================================
; The field as the shell and the verifier see it: a tile at a time.
; docs/internals/engines.md describes these routines.
;=======================================================================

GLIDER_CELLS    = 5

; By column of a tile, its bit.
cell_masks
        .byte $80, $40, $20, $10, $08, $04, $02, $01

;-----------------------------------------------------------------------
; engine_first_tile, engine_next_tile: go through the tiles that have cells.
;
; Out:      C       set if there are no more
;           tile_column, tile_row, tile_cells
; Clobbers: A, X, Y
; Cost:     about 230 cycles for each tile, empty ones too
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
        jsr plane_copy_tile
        beq engine_next_tile
        clc
done    rts
        .bend

; plane_copy_tile: tile_cells = the cells of tile Y. Sets Z if it has none.
plane_copy_tile
        .block
        jsr plane_point
        .for line=PLANE_LINES-1, line>=0, line-=1
        lda (plane_cells),y
        sta tile_cells+line
        dey
        .next
        .for line=1, line<PLANE_LINES, line+=1
        ora tile_cells+line
        .next
        rts
        .bend

;-----------------------------------------------------------------------
; engine_put_tile: make the tile at tile_column and tile_row, which does not
; exist, with the cells in tile_cells.
;
; Out:      C       set if there is no room for it
; Clobbers: A, X, Y
; Cost:     plane_make, and 180 cycles
;-----------------------------------------------------------------------
engine_put_tile
        .block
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
        jsr plane_make
        bcs done
        jsr plane_point
        .for line=PLANE_LINES-1, line>=0, line-=1
        lda tile_cells+line
        sta (plane_cells),y
        dey
        .next
done    rts
        .bend

        .if FULL
;-----------------------------------------------------------------------
; engine_get_tile: tile_cells = the cells at tile_column and tile_row.
;
; Clobbers: A, X, Y
; Cost:     plane_seek, and 190 cycles
;-----------------------------------------------------------------------
engine_get_tile
        ldx tile_column
        lda tile_row
        jsr plane_seek          ; or the null tile
        jmp plane_copy_tile

;-----------------------------------------------------------------------
; engine_find_cell: find the cell at `point`, which counts from the window's
; corner. With C set, make its tile if need be.
;
; Out:      C       set if it has no tile; else:
;           (cell_byte),y  the byte that has it,
;           A       and its bit
; Clobbers: X
; Cost:     plane_find or plane_reach, and 170 cycles
;-----------------------------------------------------------------------
cell_byte       = plane_cells
engine_find_cell
        .block
        php
        ldx #PLANE_Y
        ldy #AXIS_Y
        jsr axis
        ldx #PLANE_X
        ldy #AXIS_X
        jsr axis
        plp
        jsr either
        lda point+AXIS_Y
        and #PLANE_LINES-1
        tay
        lda point+AXIS_X
        and #PLANE_LINES-1
        tax
        lda cell_masks,x
        rts
either  bcs plane_reach
        bcc plane_find          ; always

axis    lda point,y
        sta plane_spot,x
        lda point+1,y
        ldy #3
eighth  cmp #$80
        ror a
        ror plane_spot,x
        dey
        bne eighth
        tay
        lda plane_spot,x
        clc
        adc plane_gap,x
        sta plane_spot,x
        tya
        adc plane_gap+1,x
        sta plane_spot+1,x
        rts
        .bend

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
        .endif
