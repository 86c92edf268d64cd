;=======================================================================
; The kernel: compute one run, a tile's eight lines to a loop, and mark
; whatever changes for the next step.
;
; Reading line n gives the result for the row above, and Y addresses that
; row. Line 0 is the exception: Y then addresses the line itself, as the
; result belongs to the tile above. Marks collect in zero page, and are
; *flushed* to the records after line 0 or when the run ends.
;=======================================================================

; Which of the cells beside a byte are alive, as a mask on its end cells.
PLANE_NO_SIDE   = %00000000
PLANE_WEST_SIDE = %10000000
PLANE_EAST_SIDE = %00000001
PLANE_BOTH_SIDES = %10000001

; For sliced.s. The row above is still at hand, except at line 0.
sliced_keep_cells .macro
        .if \1 == 7
        stx plane_row_7
        .endif
        .endm

sliced_alive .macro
        .if \2
        @1 (plane_row),y
        .else
        @1 plane_row_7
        .endif
        .endm

; #plane_odd sides, #plane_twos sides: A = that plane of the cells in X.
plane_odd .macro
        lda PLANE_ODD,x
        .if \1
        eor #\1
        .endif
        .endm

plane_twos .macro
        .if \1 == PLANE_NO_SIDE
        lda PLANE_TWOS,x
        .else
        .if \1 == PLANE_EAST_SIDE
        lda PLANE_TWOS_EAST,x
        .else
        lda PLANE_TWOS_WEST,x
        .endif
        .endif
        .if \1 == PLANE_BOTH_SIDES
        .if SLICED_FLIP
        and PLANE_TWOS_EAST,x
        .else
        ora PLANE_TWOS_EAST,x
        .endif
        .endif
        .endm

; #plane_look_up line, sides: with the row's cells in X, stores one plane of
; its sums. The other stays in A, where #sliced_keep wants it.
plane_look_up .macro
        .if \1&1
        #plane_odd \2
        sta sliced_odd+(\1&3)
        #plane_twos \2
        .else
        #plane_twos \2
        sta sliced_twos+(\1&3)
        #plane_odd \2
        .endif
        .endm

; #plane_fetch line: A and X = its cells.
plane_fetch .macro
        .if \1
        lax (plane_row_below),y
        .else
        lax (plane_row),y
        .endif
        .endm

; #plane_point_out: after line 0, points plane_out at the new tile.
plane_point_out .macro
        lda plane_row+1
        eor #PLANE_OTHER
        sta plane_out+1
        .endm

; #plane_compute line, commit: ends the run if it stops at that line.
; Otherwise reads it, and reaches `commit`, which must follow, with the result
; in A. One test serves for the end and for the cells on both sides: 8 cycles.
; At line 0, A is plane_any already.
plane_compute .macro
        .if \1
        lda plane_any
        .endif
        and #1<<\1
        beq plain
        bit plane_west
        bne west
        #plane_fetch \1
        #plane_look_up \1, PLANE_EAST_SIDE
        jmp joined
        .if \1
stop    jmp (plane_to_end)
west    bit plane_stop
        bne stop
        .else
west
        .endif
        bit plane_east
        bne both
        #plane_fetch \1
        #plane_look_up \1, PLANE_WEST_SIDE
        jmp joined
both    #plane_fetch \1
        jsr plane_read_0+((\1&3)*PLANE_READ_BYTES)+PLANE_READ_BOTH
        jmp joined
        .if SLICED_LIFE
empty   #sliced_empty_row \1, \2
        .endif
plain   #plane_fetch \1
        .if SLICED_LIFE
        beq empty
        .endif
        #plane_look_up \1, PLANE_NO_SIDE
joined  #sliced_keep \1
        #sliced_apply \1
        .endm

; #plane_mark marks, line: marks the row above that line. Keeps C and X.
; 8 cycles, or 5 for a tile's first row.
plane_mark .macro
        .if \2 == 1
        inc \1
        .else
        lda \1
        ora #1<<((\2+7)&7)
        sta \1
        .endif
        .endm

; #plane_store line, same: branches if the result in A is what the back
; holds, in 10 cycles. Otherwise stores it, and marks the neighbours for a
; change in an outer cell.
plane_store .macro
        tax                     ; X = the result
        eor (plane_out),y       ; A = the cells that have changed
        beq \2
        and #PLANE_BOTH_SIDES
        beq own
        bpl east
        lsr a
        #plane_mark plane_changes_west, \1
        bcc own
east    #plane_mark plane_changes_east, \1
own     txa
        sta (plane_out),y
        .endm

; #plane_commit line: stores and marks the result in A, and moves Y on.
plane_commit .macro
        #plane_store \1, same
        #plane_mark plane_changes, \1
same    iny
        .endm

;-----------------------------------------------------------------------
; plane_line_1 to plane_line_7: go on with a run at that line.
; plane_cross: go on at line 0 of the tile below. With C clear it only
; enters that tile, and returns with A = plane_any.
;
; In:       Y       at the row above. It and the one before have been read
; Out:      to the `end` or the `flush_on` of the bank in hand
; Cost:     for B3/S23, 97 cycles an even row and 68 an odd one, or 42 to 83
;           if it is empty; 12 to commit it, or 32 if it has changed; about
;           110 for a new tile
;-----------------------------------------------------------------------
plane_entered
        rts
plane_crossed
        sta plane_east
        ora plane_west
        sta plane_any
        sty plane_tile_y
        bcc plane_entered
                #plane_compute 0, plane_commit_0
plane_commit_0  ldy plane_above_y
                #plane_store 0, plane_same_0
        lda plane_changes       ; the last row of the tile above
        ora #1<<7
plane_flush_changed             ; `begin` patches the page of both jumps
        jmp PLANE_COPIES
plane_same_0
        lda plane_changes
        beq plane_moved
plane_flush_same
        jmp PLANE_COPIES
plane_moved
        ldy plane_tile_y
        #plane_point_out
plane_line_1    #plane_compute 1, plane_commit_1
plane_commit_1  #plane_commit 1
plane_line_2    #plane_compute 2, plane_commit_2
plane_commit_2  #plane_commit 2
plane_line_3    #plane_compute 3, plane_commit_3
plane_commit_3  #plane_commit 3
plane_line_4    #plane_compute 4, plane_commit_4
plane_commit_4  #plane_commit 4
plane_line_5    #plane_compute 5, plane_commit_5
plane_commit_5  #plane_commit 5
plane_line_6    #plane_compute 6, plane_commit_6
plane_commit_6  #plane_commit 6
plane_line_7    #plane_compute 7, plane_commit_7
plane_commit_7  #plane_commit 7
plane_line_8
        lda plane_marks
        cmp #PLANE_RUNS_ON
        bcc plane_ended
plane_cross
        sty plane_above_y
plane_cross_jump                ; patched to the bank's crossing
        jmp PLANE_CROSSINGS
plane_ended
        jmp (plane_to_end)
