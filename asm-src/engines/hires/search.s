;=======================================================================
; Marks: filing those that a run has made, and finding the next run.
; Columns are taken from left to right, and each from the top down.
;=======================================================================

;-----------------------------------------------------------------------
; hires_run_ended: file a run's last marks and start the next run.
; hires_run_ended_early: the same after line 0 or 1.
; hires_file_and_go_on: file A, after line 2, and go on at hires_filed.
; hires_file: file A for tile Y; with C clear, go on at hires_filed.
;
; In:       C set after a run; A = hires_marks where it is filed
; Out:      to a hires_start_n, or to hires_runs_done
; Cost:     40 cycles to file, and 27 for each neighbour; 14 a tile
;           searched; 64 to start a run; 9 a column, 42 more if it is due
;-----------------------------------------------------------------------
hires_file_return               ; engine_start puts an rts here for a while
        jmp hires_filed

hires_run_ended
        lda hires_marks
        beq hires_search_on
        ldy hires_tile
        bcs hires_file          ; always

hires_run_ended_early
        lda hires_marks
        beq hires_search_on
        bne hires_file_above    ; always

hires_file_and_go_on
        sty hires_saved_y
        clc
hires_file_above
        ldy hires_tile
        dey
hires_file
hires_own_1
        ora HIRES_MARKS,y
hires_own_2
        sta HIRES_MARKS,y
        ldx hires_column
        lda HIRES_BAND_BIT,y
        ora 0,x
        sta 0,x

        lda hires_marks_left
        beq hires_file_right
hires_west_1
        ora HIRES_MARKS-HIRES_STRIDE,y
hires_west_2
        sta HIRES_MARKS-HIRES_STRIDE,y
        lda HIRES_BAND_BIT,y
hires_west_bands
        ora $ff,x               ; wraps round the zero page
        sta $ff,x
        lda #0
        sta hires_marks_left

hires_file_right
        lda hires_marks_right
        beq hires_file_done
hires_east_1
        ora HIRES_MARKS+HIRES_STRIDE,y
hires_east_2
        sta HIRES_MARKS+HIRES_STRIDE,y
        lda HIRES_BAND_BIT,y
hires_east_bands
        ora 1,x
        sta 1,x
        lda #0
        sta hires_marks_right

hires_file_done
        sta hires_marks
        .if FULL
        #hires_count_check
        .endif
        bcc hires_file_return

hires_search_on
        ldx hires_tile
        cpx hires_last_tile
        inx
        bcc hires_search
hires_next_column
        ldx hires_column
hires_find_column               ; the first that is due after handle X
        inx
        ldy HIRES_DUE,x
        bne hires_column_due
        inx
        ldy HIRES_DUE,x
        beq hires_find_column
hires_column_due
        stx hires_column
        lda HIRES_KIND,x
        cmp hires_kind
        bne hires_other_kind
hires_column_ready
        lda #0
        sta HIRES_DUE,x
        lda HIRES_TOP,x
        ora HIRES_SCAN_END,y
        sta hires_last_tile
        eor HIRES_SCAN_SPAN,y
        tax
hires_search
hires_due_3
        ldy HIRES_MARKS,x
        bne hires_found
        cpx hires_last_tile
        inx
        bcc hires_search
        bcs hires_next_column   ; always

hires_other_kind
        cmp #HIRES_KIND_END
        beq hires_no_column
        jsr hires_enter
        jmp hires_column_ready
hires_no_column
        jmp hires_runs_done

hires_found
        stx hires_tile
        lda #0
hires_due_4
        sta HIRES_MARKS,x
hires_high_2
        lda HIRES_TILE_HIGH,x
        bpl hires_found_edge
        #hires_face
hires_found_faced
        lda HIRES_RUN_ENTRY,y
        sta hires_enter_run+1
hires_low_3
        lda HIRES_TILE_LOW,x
        eor HIRES_RUN_END,y
        sta hires_last_y
        eor HIRES_RUN_SPAN,y
        tay
hires_enter_run
        jmp (hires_entries)

hires_found_edge
        beq hires_found_above
        jsr hires_point
        bne hires_found_faced   ; always

; Row -1 has marks when one of the top rows changes.
hires_found_above
        .if WRAP
        .block                  ; they belong to the bottom row
        lda hires_due_4+2
        sta hires_temp+1
        lda #<HIRES_MARKS+ROWS
        sta hires_temp
        tya
        ldy hires_tile
        ora (hires_temp),y
        sta (hires_temp),y
        txa
        ora #ROWS
        sta hires_last_tile
        inx
        jmp hires_search
        .bend
        .else
        jsr hires_point_outside ; only the empty row just above counts
        ldy #7+4
        sty hires_last_y
        ldy #7
        jmp hires_start_7
        .endif
