;=======================================================================
; The start of a run: two rows that give no result. They are usually
; empty, and then the next results are cheap too.
;=======================================================================

;-----------------------------------------------------------------------
; hires_next_tile: #hires_advance, for a run that is still starting.
;
; Out:      Y, the pointers, hires_tile, hires_last_y
; Clobbers: A, X
; Cost:     73 cycles in an inner column
;-----------------------------------------------------------------------
hires_next_tile
        #hires_advance "hires_lead", 0
        rts

;-----------------------------------------------------------------------
; hires_read_0 to hires_read_3: #hires_read for a line, mod 4.
;
; Out:      A, X    as sliced_keep leaves them
; Cost:     45 to 48 cycles
;-----------------------------------------------------------------------
hires_read_0    #hires_read 0
        rts
hires_read_1    #hires_read 1
        rts
hires_read_2    #hires_read 2
        rts
hires_read_3    #hires_read 3
        rts
HIRES_READ_BYTES = hires_read_1-hires_read_0
        .assert * == (hires_read_0+(4*HIRES_READ_BYTES))

; #hires_call_read line
hires_call_read .macro
        jsr hires_read_0+((\1&3)*HIRES_READ_BYTES)
        .endm

; #hires_down line: moves on to that line from the one before.
hires_down .macro
        .if \1&7
        iny
        .else
        jsr hires_next_tile
        .endif
        .endm

; #hires_unless_empty label: branches if a row or a cell beside it is
; alive. 21 cycles if not.
hires_unless_empty .macro
        lda (hires_west),y
        and #1
        ora (hires_centre),y
        bne \1
        lda (hires_east),y
        bmi \1
        .endm

; #hires_prime line, kernel: reads the second of a run's first two rows,
; and joins the kernel at the next line.
hires_prime .macro
        #hires_call_read \1
        .ifeq \1&1
        #sliced_add_pair \1
        .endif
        jmp \2
        .endm

; #hires_lead "line", "line + 2", "line + 3": starts a run at that line.
; The slow ways come first, so that the quick one falls into hires_quiet:
; `busy` has cells in the first row, and `half` only in the second.
hires_lead .segment
hires_busy_@1
        #hires_call_read @1
        #hires_down @1+1
        .if SLICED_LIFE.(@1 == 7) ; a dead top edge needs hires_half_7
        jmp hires_second_@1
hires_half_@1
        #sliced_blank @1
hires_second_@1
        .endif
        #hires_prime @1+1, hires_line_@2
        .if SLICED_LIFE
hires_start_@1
        #hires_unless_empty hires_busy_@1
        #hires_down @1+1
        #hires_unless_empty hires_half_@1
hires_quiet_@2
        #hires_quiet @2, hires_commit_@2, hires_quiet_@3
        .else
hires_start_@1  = hires_busy_@1
        .endif
        .endm

; #hires_quiet line, commit, next: a line below two empty rows. If it and
; the back's row are empty, goes on at `next`. Otherwise the result is a
; birth above each three in a row, and goes to `commit`. B3/S23 only.
hires_quiet .macro
        #hires_down \1
        lda (hires_west),y
        lsr a                   ; C = the cell to the west
        lda (hires_east),y      ; N = the cell to the east
        bcs side
        bmi side
        lax (hires_centre),y
        bne plain
        .if \1
        lda (hires_out),y
        .else
        lda (hires_out_0),y
        .endif
        bne plain
        cpy hires_last_y
        beq ended
        jmp \3
ended   jmp hires_search_on
side    #hires_call_read \1
        jmp summed
plain   #hires_look_up \1, HIRES_SUMS
        #sliced_keep \1
summed  #sliced_below_empty \1
        jmp \2
        .endm

;-----------------------------------------------------------------------
; hires_start_0 to hires_start_7: start a run at that line.
;
; In:       Y, the pointers, hires_tile, hires_last_y
; Out:      to the kernel
; Cost:     44 cycles for two empty rows, about 130 otherwise
;-----------------------------------------------------------------------
        #hires_lead "0", "2", "3"
        #hires_lead "1", "3", "4"
        #hires_lead "2", "4", "5"
        #hires_lead "3", "5", "6"
        #hires_lead "4", "6", "7"
        #hires_lead "5", "7", "0"
        #hires_lead "6", "0", "1"
        #hires_lead "7", "1", "2"

        .align 16               ; HIRES_RUN_ENTRY ors the line into the address
hires_entries
        .word hires_start_0, hires_start_1, hires_start_2, hires_start_3
        .word hires_start_4, hires_start_5, hires_start_6, hires_start_7
