;=======================================================================
; Reaching any tile's record from outside the kernel. One bank at a time is
; *selected*, and a routine takes a tile of that bank in Y.
;=======================================================================

; By piece, its address.
plane_piece_lows
        .for plane_number=0, plane_number<PLANE_PIECES, plane_number+=1
        .block
        #plane_piece "address", plane_number
        .byte <address
        .bend
        .next
plane_piece_highs
        .for plane_number=0, plane_number<PLANE_PIECES, plane_number+=1
        .block
        #plane_piece "address", plane_number
        .byte >address
        .bend
        .next

; #plane_point_at pointer, array: points it at that array of bank X.
plane_point_at .macro
        lda plane_piece_lows+\2,x
        sta \1
        lda plane_piece_highs+\2,x
        sta \1+1
        .endm

;-----------------------------------------------------------------------
; plane_select: select the bank of column A.
;
; Clobbers: A, X
; Cost:     14 cycles if it is selected already; else about 90
;-----------------------------------------------------------------------
plane_select
        .block
        and #PLANE_BANKS-1
        cmp plane_bank
        beq done
        tax
        .if FULL
        lda #PLANE_BANKS        ; none is selected, should a key abandon this
        sta plane_bank
        .endif
        #plane_point_at plane_highs, PLANE_HIGH
        #plane_point_at plane_lows, PLANE_LOW
        #plane_point_at plane_columns, PLANE_COLUMN
        #plane_point_at plane_rows, PLANE_ROW
        #plane_point_at plane_queues, PLANE_QUEUE
        stx plane_bank
done    rts
        .bend

;-----------------------------------------------------------------------
; plane_get: read tile Y's byte of array A.
; plane_get_piece: the same for piece A, of any bank.
;
; Out:      A       the byte, with Z to match
;           plane_array  the piece, so that the byte can be written
; Clobbers: X
; Cost:     about 31 cycles
;-----------------------------------------------------------------------
plane_get
        ora plane_bank
plane_get_piece
        tax
        #plane_point_at plane_array, 0
        lda (plane_array),y
        rts

;-----------------------------------------------------------------------
; plane_first_tile, plane_next_tile: walk through every tile there is.
;
; Tiles may be freed meanwhile, or made. Whatever selects another bank
; calls plane_walk_on in place of plane_next_tile.
;
; Out:      Z       set if there are no more
;           Y, plane_walk_tile  the tile, whose bank is selected
; Clobbers: A, X
; Cost:     23 cycles, 12 for each free record passed, and 130 a bank
;-----------------------------------------------------------------------
plane_walk_on
        lda plane_walk_bank
        jsr plane_select
plane_next_tile
        ldy plane_walk_tile
plane_next_record
        dey
        beq plane_next_bank
        sty plane_walk_tile
        lda (plane_highs),y
        beq plane_next_record
        rts

plane_first_tile
        lda #PLANE_BANKS
        sta plane_walk_bank
plane_next_bank
        .block
        lda plane_walk_bank
        beq done
        dec plane_walk_bank
        lax plane_walk_bank
        ldy plane_tops,x
        jsr plane_select
        iny
        bne plane_next_record   ; always
done    rts
        .bend

;-----------------------------------------------------------------------
; plane_point: point plane_cells and plane_old_cells at tile Y.
;
; Out:      Y       its last row
; Clobbers: A
; Cost:     at most 37 cycles
;-----------------------------------------------------------------------
plane_point
        .cycles 37
        lda (plane_lows),y
        sta plane_cells
        sta plane_old_cells
        lda (plane_highs),y
        eor plane_front
        sta plane_cells+1
        eor #PLANE_OTHER
        sta plane_old_cells+1
        ldy #PLANE_LINES-1
        rts
        .endcycles

;-----------------------------------------------------------------------
; plane_is_alive: plane_point, and look for a living cell in the front.
;
; Out:      Z       clear if there is one; Y is then its last row that has any
; Clobbers: A, Y
; Cost:     at most 150 cycles
;-----------------------------------------------------------------------
plane_is_alive
        .block
        jsr plane_point
row     lda (plane_cells),y
        bne done
        dey
        bpl row
        iny
done    rts
        .bend

;-----------------------------------------------------------------------
; plane_seek: find the tile at column X and row A, both mod 256.
;
; Out:      A, Y    the tile, or 0, with Z to match; its bank is selected
; Clobbers: X, plane_temp and plane_temp+3
; Cost:     plane_select, 45 cycles, and 12 for each record that is passed
;-----------------------------------------------------------------------
plane_seek
        .block
row     = plane_temp
column  = plane_temp+3
        sta row
        stx column
        txa
        jsr plane_select
        ldx plane_bank
        ldy plane_tops,x
        beq done
look    lda row
next    cmp (plane_rows),y
        beq level
        dey
        bne next
done    tya
        rts
level   lda (plane_highs),y
        beq other               ; a free record
        lda (plane_columns),y
        cmp column
        beq done
other   dey
        bne look
        beq done                ; always
        .bend
