;=======================================================================
; The start of a run: two rows that give no result. They are usually
; empty, and under B3/S23 the next results are then cheap too.
;=======================================================================

;-----------------------------------------------------------------------
; plane_read_0 to plane_read_3: #plane_look_up for a line, mod 4, whichever
; cells beside it are alive. At PLANE_READ_BOTH, both are.
;
; In:       A       the line's bit
;           X       its cells
; Cost:     23 to 41 cycles
;-----------------------------------------------------------------------
plane_read_code .macro
        bit plane_any
        bne side
        #plane_look_up \1, PLANE_NO_SIDE
        rts
side    bit plane_west
        bne west
        #plane_look_up \1, PLANE_EAST_SIDE
        rts
west    bit plane_east
        bne both
        #plane_look_up \1, PLANE_WEST_SIDE
        rts
both    #plane_look_up \1, PLANE_BOTH_SIDES
        rts
        .endm

plane_read_0    #plane_read_code 0
plane_read_1    #plane_read_code 1
plane_read_2    #plane_read_code 2
plane_read_3    #plane_read_code 3
PLANE_READ_BYTES = plane_read_1-plane_read_0
PLANE_READ_BOTH = plane_read_0::both-plane_read_0
        .assert * == (plane_read_0+(4*PLANE_READ_BYTES))

; #plane_sum line: with its cells in X, stores its sums.
plane_sum .macro
        lda #1<<\1
        jsr plane_read_0+((\1&3)*PLANE_READ_BYTES)
        #sliced_keep \1
        .endm

; #plane_read line, pointer: reads a row, and stores its sums.
plane_read .macro
        lax (\2),y
        #plane_sum \1
        .endm

; #plane_quiet line, commit, next: a line below two empty rows. If it and
; the back's row are empty, goes on at `next`; otherwise takes the result to
; `commit`. At line 0, A is plane_any already. B3/S23 only.
plane_quiet .macro
        .if \1
        lda plane_any
        .endif
        and #1<<\1
        bne side
        #plane_fetch \1
        bne plain
        .if \1
        lda (plane_out),y
        bne plain
        iny
        .else
        ldy plane_above_y
        lda (plane_out),y
        bne plain
        ldy plane_tile_y
        #plane_point_out
        .endif
        jmp \3
        .if \1
stop    jmp (plane_to_end)
side    bit plane_stop
        bne stop
        .else
side
        .endif
        #plane_fetch \1
plain   #plane_sum \1
        #sliced_below_empty \1
        jmp \2
        .endm

; #plane_first_row line: with A = the low byte of the tile, Y = that line.
plane_first_row .macro
        .if \1
        ora #\1
        .endif
        tay
        .endm

; #plane_two_rows line, kernel: reads that line and the next, of one tile,
; and joins the kernel.
plane_two_rows .macro
        #plane_read \1, plane_row
        #plane_read \1+1, plane_row_below
        .if \1&1
        #sliced_add_pair \1+1
        .endif
        iny
        jmp \2
        .endm

; #plane_lead "line", "line + 2": starts a run at a line from 0 to 6. Under
; B3/S23 the slow way comes first, so that the quick one falls into what
; follows the macro.
plane_lead .segment
        .if SLICED_LIFE
plane_busy_@1
        #plane_two_rows @1, plane_line_@2
plane_start_@1
        #plane_first_row @1
        lda plane_any
        and #%11<<@1
        ora (plane_row),y
        ora (plane_row_below),y
        bne plane_busy_@1
        iny
        .else
plane_start_@1
        #plane_first_row @1
        #plane_two_rows @1, plane_line_@2
        .endif
        .endm

; #plane_lead_quiet "line", "line + 2", "line + 3": the same, and then
; #plane_quiet.
plane_lead_quiet .segment
        #plane_lead "@1", "@2"
        .if SLICED_LIFE
plane_quiet_@2
        #plane_quiet @2, plane_commit_@2, plane_quiet_@3
        .endif
        .endm

;-----------------------------------------------------------------------
; plane_start_0 to plane_start_7: start a run at that line, two above its
; first mark. Lines 6 and 7 are those of the tile above the marks.
;
; In:       A       the low byte of the tile; the pointers and halos are set
; Out:      to the kernel
; Cost:     23 cycles for two empty rows, about 90 otherwise
;-----------------------------------------------------------------------
        #plane_lead_quiet "0", "2", "3"
        #plane_lead_quiet "1", "3", "4"
        #plane_lead_quiet "2", "4", "5"
        #plane_lead_quiet "3", "5", "6"
        #plane_lead_quiet "4", "6", "7"
        #plane_lead_quiet "5", "7", "8"

        .if SLICED_LIFE
plane_quiet_8
        lda plane_marks
        cmp #PLANE_RUNS_ON
        bcs plane_quiet_cross
        jmp (plane_to_end)
        .endif

        #plane_lead "6", "8"
        .if SLICED_LIFE
plane_quiet_cross
        clc
        jsr plane_cross
        #plane_quiet 0, plane_commit_0, plane_quiet_1
        .endif

plane_start_7
        .block
        #plane_first_row 7
        .if SLICED_LIFE
        lda plane_any
        and #1<<7
        ora (plane_row),y
        beq clear
        .endif
        #plane_read 7, plane_row
        clc
        jsr plane_cross
second  #plane_read 0, plane_row
        #sliced_add_pair 0
        #plane_point_out
        jmp plane_line_1

        .if SLICED_LIFE
half    #sliced_blank 7
        bne second              ; always
clear   clc
        jsr plane_cross
        and #1<<0
        ora (plane_row),y
        bne half
        #plane_point_out
        .endif
        .bend
        .if SLICED_LIFE
plane_quiet_1
        #plane_quiet 1, plane_commit_1, plane_quiet_2
        .endif

; The vectors of lines 0 to 5 are at even addresses, and the two that start
; in the tile above at odd ones.
        .if (*&$ff) > ($100-18)
        .align 256
        .endif
        .align 2
plane_entries
        .word plane_start_0, plane_start_1, plane_start_2, plane_start_3
        .word plane_start_4, plane_start_5
        .byte 0
plane_entries_above
        .word plane_start_6, plane_start_7
