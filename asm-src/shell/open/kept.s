;=======================================================================
; The plane's cells as bytes in the ring: keeping, restoring and comparing.
;
; As it is popped, a field is `escaped` and tiles_origin, and then each tile
; that has cells: a *mask* with a bit for each row that has any, its column
; and row, and those rows. A mask of 0 ends it. The window is no part of a
; field. Every routine here clobbers A, X and Y.
;=======================================================================

LARGEST_CELLS   = (ENGINE_TILES*(TILE_BYTES+1))+ESCAPED_BYTES+8+1

        #variables
tiles_left      *= *+2          ; cells_compare: the kept ones less the field's
witness         *= *+TILE_BYTES
        #code

;-----------------------------------------------------------------------
; point_push, point_pop: one cell's place, in POINT_BYTES.
;
; It is kept as from the window's first corner, mod 65,536. That names one
; cell as long as the window is anywhere near the tiles.
;-----------------------------------------------------------------------
POINT_BYTES     = PAIR
point_push
        .block
        ldx #AXIS_X
        jsr axis
        ldx #AXIS_Y
axis    jsr window_cell
        lda number
        clc
        adc point,x
        pha
        lda number+1
        adc point+1,x
        jsr ring_push
        pla
        jmp ring_push
        .bend

point_pop
        .block
        jsr engine_stop
        jsr engine_near
        ldx #AXIS_Y
        jsr axis
        ldx #AXIS_X
axis    jsr ring_pop
        pha
        jsr ring_pop
        sta point+1,x
        jsr window_cell
        pla
        sec
        sbc number
        sta point,x
        lda point+1,x
        sbc number+1
        sta point+1,x
        rts
        .bend

; window_cell: number = the window's corner along axis X, in cells. Keeps X.
window_cell
        .block
        txa
        beq copy
        lda #window_corner_y-window_corner
copy    tay
        .for part=0, part<4, part+=1
        lda window_corner+part,y
        sta number+part
        .next
        ldy #3
double  asl number
        rol number+1
        rol number+2
        rol number+3
        dey
        bne double
        rts
        .bend

;-----------------------------------------------------------------------
; cells_keep: push the field on show. It gives up once that has filled the
; whole ring, since such a record is never kept.
;
; Cost:     for each tile engine_next_tile, 170 cycles, and ring_push for
;           three bytes and each row with cells
;-----------------------------------------------------------------------
cells_keep
        .block
mask    = field_row
        lda #0
        jsr ring_push
        jsr engine_first_tile
        bcc tile
        jmp rest
tile    .for line=7, line>=0, line-=1
        lda tile_cells+line
        cmp #1
        rol mask
        tay
        beq +
        jsr ring_push
+
        .next
        lda tile_row
        jsr ring_push
        lda tile_column
        jsr ring_push
        lda mask
        jsr ring_push
        lda ring_page
        sec
        sbc ring_top+1
        cmp #RING_PAGES+1
        bcs rest
        jsr engine_next_tile
        bcs rest
        jmp tile
rest    ldx #3
origin  lda tiles_origin,x
        jsr ring_push
        lda tiles_origin_y,x
        jsr ring_push
        dex
        bpl origin
        ldx #ESCAPED_BYTES-1
gliders lda escaped,x
        jsr ring_push
        dex
        bpl gliders
        rts
        .bend

; tile_pop: pop the next tile to tile_column, tile_row and tile_cells. Sets
; Z if there is none.
tile_pop
        .block
mask    = field_row
        jsr ring_pop
        beq done
        sta mask
        jsr ring_pop
        sta tile_column
        jsr ring_pop
        sta tile_row
        ldx #0
row     lda #0
        lsr mask
        bcc store
        jsr ring_pop
store   sta tile_cells,x
        inx
        cpx #8
        bne row
        txa
done    rts
        .bend

; cells_restore: pop a field, and show it.
cells_restore
        .block
        jsr engine_stop
        jsr engine_clear
        ldx #0
gliders jsr ring_pop
        sta escaped,x
        inx
        cpx #ESCAPED_BYTES
        bne gliders
        ldx #0
origin  jsr ring_pop
        sta tiles_origin_y,x
        jsr ring_pop
        sta tiles_origin,x
        inx
        cpx #4
        bne origin
        jsr engine_show_window
tile    jsr tile_pop
        beq done
        jsr engine_put_tile     ; there was room for it before
        jmp tile
done    jmp cells_recount
        .bend

;-----------------------------------------------------------------------
; cells_compare: is the field on show the one that is about to be popped?
;
; Where it is not, the kept tile that differs becomes the *witness*, which
; nearly always tells the next generations apart too. The first pass compares
; the kept tiles, and the second sees that the field has no others. Tiles
; count mod 256, and nothing moves that far within the longest period.
;
; In:       C       clear for the first pass, and set for the second
; Out:      Z       set if this pass found no difference
; Cost:     tile_pop and witness_same for each tile that is compared
;-----------------------------------------------------------------------
cells_compare
        .block
        bcs second
        ldx #0
        stx tiles_left
        stx tiles_left+1
head    jsr ring_pop
        cpx #ESCAPED_BYTES
        bcs passed
        cmp escaped,x
        bne done
passed  inx
        cpx #ESCAPED_BYTES+8
        bne head
tile    jsr tile_pop
        beq done
        #inc_word tiles_left
        jsr witness_keep
        jsr witness_same
        beq tile
done    rts

second  jsr engine_first_tile
        bcs counted
count   lda tiles_left
        bne fewer
        dec tiles_left+1
fewer   dec tiles_left
        jsr engine_next_tile
        bcc count
counted lda tiles_left
        ora tiles_left+1
        rts
        .bend

; witness_take: make any tile of the field on show the witness.
witness_take
        jsr engine_first_tile
        jsr engine_get_tile     ; an empty one, if there is none
witness_keep
        #copy_bytes tile_column, witness, TILE_BYTES
        rts

; witness_same: has the field on show the witness's cells in that tile? Sets
; Z if so. It costs engine_get_tile, and at most 150 cycles.
witness_same
        #copy_word witness, tile_column
        jsr engine_get_tile
        ldx #TILE_BYTES
-       lda tile_column-1,x
        cmp witness-1,x
        bne +
        dex
        bne -
+       rts
