;=======================================================================
; The kernel for quiet fields: compute one run, a tile's eight lines to
; a loop, and mark whatever changes for the next step.
;
; A result at line n is for the row at n-1, and five rows centred on that
; begin at n-3. So lines 3 to 7 mark their own tile, lines 0 to 2 the one
; above, and the marks are filed after line 2 or when the run ends.
;=======================================================================

; #hires_empty_row line, commit: with X = 0, does what hires_keep and
; hires_apply would for an empty row, and jumps to `commit`. B3/S23 only.
hires_empty_row .macro
        stx hires_cells+(\1&3)
        stx hires_odd+(\1&3)
        dex
        stx hires_twos+(\1&3)
        .if \1&1
        lda hires_pair_odd      ; the pair must be 3, or 4 and alive
        ora hires_cells+(\1+3&3)
        ora hires_pair_off
        eor hires_pair_off
        .else
        lda hires_odd+(\1+3&3)
        sta hires_pair_odd
        bne cells
        cpx hires_twos+(\1+3&3)
        bne cells
        sta hires_pair_off      ; two empty rows: only three in a row count
        stx hires_pair_far
        txa
        eor hires_twos+(\1+2&3)
        and hires_odd+(\1+2&3)
        jmp \2
cells   eor #$ff
        ldx hires_twos+(\1+3&3)
        sax hires_pair_far
        eor hires_twos+(\1+3&3)
        sta hires_pair_off
        lda hires_odd+(\1+3&3)  ; the same test, of the two rows above
        ora hires_odd+(\1+2&3)
        eor hires_twos+(\1+3&3)
        eor hires_twos+(\1+2&3)
        sta hires_temp
        lda hires_odd+(\1+3&3)
        eor hires_odd+(\1+2&3)
        ora hires_cells+(\1+3&3)
        ora hires_temp
        eor hires_temp
        .endif
        jmp \2
        .endm

; #hires_compute line, commit, ended: jumps to `ended` with C set if the
; line before was the run's last. Otherwise reads the line, and reaches
; `commit`, which must follow, with the result in A. Line 0 is already
; checked and pointed at.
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
        .if HIRES_LIFE
empty   #hires_empty_row \1, \2
        .endif
plain   lax (hires_centre),y
        .if HIRES_LIFE
        beq empty
        .endif
        #hires_look_up \1, 0
joined  #hires_keep \1
        #hires_apply \1
        .endm

; #hires_mark marks, line. Keeps C and X. 8 cycles.
hires_mark .macro
        lda \1
        ora #1<<(\2+5&7)
        sta \1
        .endm

; #hires_commit line, pointer: if the result in A is not what the back
; holds, stores and marks it. 10 cycles if it is; else 33, and 7 more for
; a change in an outer cell, and 45 more in the full build.
hires_commit .macro
        tax
        eor (\2),y
        beq same
        .if FULL
        #hires_note_change
        .endif
        bpl inner
        lsr a
        #hires_mark hires_marks_left, \1
        bcc marked
        bcs right               ; always
inner   lsr a
        bcc marked
right   #hires_mark hires_marks_right, \1
marked  #hires_mark hires_marks, \1
        txa
        sta (\2),y
        .if FULL
        #hires_count_change \1
        .endif
same
        .endm

;-----------------------------------------------------------------------
; hires_line_0 to hires_line_7: go on with a run at that line.
;
; In:       Y       the line before's; its row and the one above are read
; Out:      to hires_run_ended or hires_run_ended_early
; Cost:     for B3/S23, 113 cycles an even row and 84 an odd one, or 58 to
;           99 if it is empty, and hires_commit; 70 a tile
;-----------------------------------------------------------------------
hires_filed
        ldy hires_saved_y
hires_line_3    #hires_compute 3, hires_commit_3, hires_search_on
hires_commit_3  #hires_commit 3, hires_out
hires_line_4    #hires_compute 4, hires_commit_4, hires_run_ended
hires_commit_4  #hires_commit 4, hires_out
hires_line_5    #hires_compute 5, hires_commit_5, hires_run_ended
hires_commit_5  #hires_commit 5, hires_out
hires_line_6    #hires_compute 6, hires_commit_6, hires_run_ended
hires_commit_6  #hires_commit 6, hires_out
hires_line_7    #hires_compute 7, hires_commit_7, hires_run_ended
hires_commit_7  #hires_commit 7, hires_out

hires_line_0
        cpy hires_last_y
        beq hires_line_0_ended
hires_advance                   ; to the tile below, whose marks join the run
        inc hires_tile
        ldx hires_tile
hires_high_1
        lda HIRES_TILE_HIGH,x
        bpl hires_advance_edge
        #hires_face
hires_advance_faced
        #hires_face_above
hires_due_1
        ldy HIRES_MARKS,x
        bne hires_advance_marked
hires_advance_tail              ; it has none: finish those from above
        lda hires_last_y
        and #7
        bpl hires_advance_end   ; always

hires_line_0_ended
        jmp hires_run_ended
hires_advance_side
        jsr hires_point
        bne hires_advance_faced ; always
hires_advance_edge
        bne hires_advance_side
        jsr hires_cross_bottom
        .if WRAP
        jmp hires_advance_tail
        .else
        sty hires_last_y        ; one empty row finishes the last real one
        jmp hires_advanced
        .endif

hires_advance_marked
        lda #0
hires_due_2
        sta HIRES_MARKS,x
        lda HIRES_RUN_END,y
hires_advance_end
hires_low_1
        eor HIRES_TILE_LOW,x
        sta hires_last_y
hires_low_2
        ldy HIRES_TILE_LOW,x
hires_advanced                  ; hires_next_tile puts an rts here for a while

                #hires_compute 0, hires_commit_0
hires_commit_0  #hires_commit 0, hires_out_0
hires_line_1    #hires_compute 1, hires_commit_1, hires_run_ended_early
hires_commit_1  #hires_commit 1, hires_out
hires_line_2    #hires_compute 2, hires_commit_2, hires_run_ended_early
hires_commit_2  #hires_commit 2, hires_out
        lda hires_marks
        bne hires_file_and_go_on
        jmp hires_line_3
