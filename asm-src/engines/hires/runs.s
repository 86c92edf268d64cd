;=======================================================================
; The kernel for quiet fields: compute one run, a tile's eight lines to
; a loop, and mark whatever changes for the next step.
;
; A result at line n is for the row at n-1, and five rows centred on that
; begin at n-3. So lines 3 to 7 mark their own tile, lines 0 to 2 the one
; above. Marks collect in zero page, and are *flushed* to their table
; after line 2 or when the run ends.
;=======================================================================

; #hires_compute line, commit, ended: jumps to `ended` with C set if the
; line before was the run's last. Otherwise reads the line, and reaches
; `commit`, which must follow, with the result in A. Line 0 is already
; checked and pointed at. rule.s patches `short_cut` and `apply`.
hires_compute .macro
        .if \1
        cpy hires_last_y
        beq stop
        iny
        .endif
        #hires_sides plain, joined, \1
        .if \1
stop    jmp \3
        .endif
        .if SLICED_LIFE
empty   #sliced_empty_row \1, \2
        .endif
plain   lax (hires_centre),y
        .if SLICED_LIFE
short_cut
        beq empty
        .endif
        #hires_look_up \1, HIRES_SUMS
joined  #sliced_keep \1
apply   #sliced_apply \1
        .endm

; #hires_mark marks, line. Keeps C and X. 8 cycles, or 5 at line 3, whose
; mark is a tile's first.
hires_mark .macro
mark    = 1<<((\2+5)&7)
        .if mark == 1
        inc \1
        .else
        lda \1
        ora #mark
        sta \1
        .endif
        .endm

; #hires_commit line, pointer: if the result in A is not what the back
; holds, stores and marks it. 10 cycles if it is; else 30, and about 12
; more for a change in an outer cell.
hires_commit .macro
        tax                     ; X = the result
        eor (\2),y              ; A = the cells that have changed
        beq same
        and #%10000001
        beq own
        bpl east
        lsr a
        #hires_mark hires_marks_west, \1
        bcc own
east    #hires_mark hires_marks_east, \1
own     txa
        sta (\2),y
        .if \1 == 2
        lda hires_marks         ; the tile's last mark, so flush them all
        ora #$80
        bne hires_flush_and_go_on ; always
        .else
        #hires_mark hires_marks, \1
        .endif
same
        .endm

; #hires_point_rows: with A = a high byte from HIRES_TILE_HIGH, points at that
; tile of an inner column. Leaves the back's page in A. 17 cycles.
hires_point_rows .macro
        eor hires_front
        sta hires_west+1
        sta hires_centre+1
        sta hires_east+1
        eor #HIRES_OTHER
        sta hires_out+1
        .endm

; #hires_advance "name", ended: goes on to line 0 of the tile below, whose
; marks join the run. Sets Y, the pointers, hires_tile and hires_last_y,
; in 67 cycles. hires_enter patches the pages of the five labels that name
; a table. With `ended`, it has a jump for hires_line_0 to branch to.
hires_advance .segment
        lax hires_tile
        axs #-1                 ; X = the next tile, and C is clear
        stx hires_tile
@1_high lda HIRES_TILE_HIGH,x
        bpl @1_special
        #hires_point_rows
@1_pointed
        adc HIRES_ABOVE,x       ; carries, except in the screen's top row
        sta hires_out_0+1
        .if (HIRES_OUT_0&$ff) != (HIRES_OUT_0_WRAPPED&$ff)
        lda #<HIRES_OUT_0
        bcs @1_above
        lda #<HIRES_OUT_0_WRAPPED
@1_above
        sta hires_out_0
        .endif
@1_marks
        ldy HIRES_MARKS,x       ; Y = its marks
        bne @1_marked
        lda hires_last_y        ; it has none: finish those from above
        and #7
        bpl @1_end_low          ; always

        .if \2
@1_ended
        jmp hires_run_ended
        .endif
@1_special
        beq @1_seam
        jsr hires_point_side
        bcc @1_pointed          ; always
@1_seam jsr hires_cross_seam
        bcc @1_high
        bcs @1_done             ; always

@1_marked
        lda #0
@1_clear_marks
        sta HIRES_MARKS,x
        lda HIRES_RUN_END,y
@1_end_low
        eor HIRES_TILE_LOW,x    ; lines 8 to 11 match no Y of this tile
        sta hires_last_y
@1_low  ldy HIRES_TILE_LOW,x
@1_done
        .endm

;-----------------------------------------------------------------------
; hires_line_0 to hires_line_7: go on with a run at that line.
;
; Y is the low byte of the tile's address plus the line. X is the row's
; cells, and then with A works out the result.
;
; In:       Y       at the line before. It and the one above have been read
; Out:      to hires_run_ended, hires_run_ended_early or hires_search_on
; Cost:     for B3/S23, 113 cycles an even row and 84 an odd one, or 58 to
;           99 if it is empty, and hires_commit; 72 a tile
;-----------------------------------------------------------------------
hires_flushed
        ldy hires_saved_y
hires_line_3
hires_row_3     #hires_compute 3, hires_commit_3, hires_search_on
hires_commit_3  #hires_commit 3, hires_out
hires_line_4
hires_row_4     #hires_compute 4, hires_commit_4, hires_run_ended
hires_commit_4  #hires_commit 4, hires_out
hires_line_5
hires_row_5     #hires_compute 5, hires_commit_5, hires_run_ended
hires_commit_5  #hires_commit 5, hires_out
hires_line_6
hires_row_6     #hires_compute 6, hires_commit_6, hires_run_ended
hires_commit_6  #hires_commit 6, hires_out
hires_line_7
hires_row_7     #hires_compute 7, hires_commit_7, hires_run_ended
hires_commit_7  #hires_commit 7, hires_out

hires_line_0
        cpy hires_last_y
        beq hires_below_ended
                #hires_advance "hires_below", 1
hires_row_0     #hires_compute 0, hires_commit_0
hires_commit_0  #hires_commit 0, hires_out_0
hires_line_1
hires_row_1     #hires_compute 1, hires_commit_1, hires_run_ended_early
hires_commit_1  #hires_commit 1, hires_out
hires_line_2
hires_row_2     #hires_compute 2, hires_commit_2, hires_run_ended_early
hires_commit_2  #hires_commit 2, hires_out
        lda hires_marks
        bne hires_flush_and_go_on
        jmp hires_line_3
