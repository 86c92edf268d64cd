;=======================================================================
; The plane's cells one by one, whether or not the engine runs. Here `point`
; counts as tiles do: from tile 0, mod 2,048. Every routine here clobbers A, X
; and Y, but not scratch, so that a key may interrupt it.
;=======================================================================

        #variables
visit_kept      *= *+1          ; bit 7: the cells come from the ring
visit_line      *= *+1
visit_bit       *= *+1
        #code
visit_column
        .byte 0                 ; a copy of the tile,
visit_row
        .byte 0
visit_cells
        .fill 8                 ; with the cells that are still to come

; #point_opposite pair: sets it to the place 1,024 cells from the point.
point_opposite .macro
        #copy_bytes point, \1, PAIR
        lda point+AXIS_X+1
        eor #>1024
        sta \1+AXIS_X+1
        lda point+AXIS_Y+1
        eor #>1024
        sta \1+AXIS_Y+1
        .endm

; point_round: take the point mod 2,048.
point_round
        ldx #AXIS_Y
-       lda point+1,x
        and #>2047
        sta point+1,x
        dex
        dex
        beq -
        rts

;-----------------------------------------------------------------------
; cells_visit: call a routine with each living cell in `point`, until it sets C.
;
; In:       A, Y    the routine, low and high; it may clobber A, X, Y and point
;           C       clear for the field on show, and set for the one that is
;                   about to be popped
; Out:      C       set if the routine ended it
; Cost:     for each tile engine_next_tile and 350 cycles; 200 a cell
;-----------------------------------------------------------------------
cells_visit
        .block
        sta visitor
        sty visitor+1
        ror visit_kept
        bmi head
        jsr engine_first_tile
        jmp shown
head    ldx #ESCAPED_BYTES+8
skip    jsr ring_pop
        dex
        bne skip
tile    bit visit_kept
        bpl later
        jsr tile_pop
        bne cells
none    clc
done    rts
later   jsr engine_next_tile
shown   bcs none

cells   #copy_bytes tile_column, visit_column, TILE_BYTES
        lda #7
        sta visit_line
line    lda #8
        sta visit_bit
cell    ldx visit_line
        lda visit_cells,x
        beq next
        dec visit_bit
        lsr visit_cells,x
        bcc cell
        lda visit_row
        ldy visit_line
        ldx #AXIS_Y
        jsr place
        lda visit_column
        ldy visit_bit
        ldx #AXIS_X
        jsr place
visitor         = *+1           ; patched above
        jsr $ffff
        bcc cell
        rts
next    dec visit_line
        bpl line
        bmi tile                ; always

; Along axis X, the point is cell Y of tile A.
place   sta point,x
        lda #0
        .rept 3
        asl point,x
        rol a
        .next
        sta point+1,x
        tya
        ora point,x
        sta point,x
        rts
        .bend

; cell_missing: after point_round, set C if the cell at the point is dead.
cell_missing
        .block
        ldx #AXIS_X
        jsr eighth
        sta tile_column
        ldx #AXIS_Y
        jsr eighth
        sta tile_row
        jsr engine_get_tile
        lda point+AXIS_Y
        and #7
        tax
        lda point+AXIS_X
        and #7
        tay
        lda tile_cells,x
        clc
        and cell_masks,y
        bne done
        sec
done    rts

eighth  lda point,x
        .rept 3
        lsr point+1,x
        ror a
        .next
        rts
        .bend
