;=======================================================================
; The kernel for crowded fields: compute every byte of a row of tiles,
; from west to east, with no comparing and no marks.
;
; A tile reads lines 1 to 8, the last being line 0 of the tile below, and
; writes lines 0 to 7. The sums of its last two lines are the first that
; the tile below needs. They wait in that tile's lines 4 to 7 of the back,
; which it reads before it writes them.
;
; Every operand in a bitmap is `abs,y`, and sweep.s patches its page.
; The labels hires_sweep_WHAT_LINE are those instructions.
;=======================================================================

HIRES_PASSED    = HIRES_CENTRE+4 ; odd and twos of line 7, then of line 8

; Operands before patching: the tile, and the planes from above and to below.
HIRES_SWEPT     = HIRES_BITMAP_2+HIRES_CENTRE
HIRES_SWEPT_IN  = HIRES_BITMAP_2+HIRES_PASSED
HIRES_SWEPT_OUT = HIRES_SWEPT_IN+HIRES_ROW_BYTES

; #hires_sweep_read "line", first, second, "place": looks the line up,
; stores its plane `first` at that place, and leaves its plane `second`
; in A. 30 cycles, and up to 4 more beside living cells.
hires_sweep_read .segment
hires_sweep_west_@1
        lda HIRES_SWEPT-HIRES_TILE_BYTES+@1,y
        lsr a                   ; C = the cell to the west
hires_sweep_centre_@1
        ldx HIRES_SWEPT+@1,y    ; X = the cells
hires_sweep_east_@1
        lda HIRES_SWEPT+HIRES_TILE_BYTES+@1,y
        bcs hires_sweep_if_west_@1
        bpl hires_sweep_if_neither_@1
        lda HIRES_SUMS_EAST+\2,x
hires_sweep_sum_east_@1
        sta @4
        lda HIRES_SUMS_EAST+\3,x
        jmp hires_sweep_summed_@1
hires_sweep_if_west_@1
        bmi hires_sweep_if_both_@1
        lda HIRES_SUMS_WEST+\2,x
hires_sweep_sum_west_@1
        sta @4
        lda HIRES_SUMS_WEST+\3,x
        jmp hires_sweep_summed_@1
hires_sweep_if_both_@1
        lda HIRES_SUMS_BOTH+\2,x
hires_sweep_sum_both_@1
        sta @4
        lda HIRES_SUMS_BOTH+\3,x
        jmp hires_sweep_summed_@1
hires_sweep_if_neither_@1
        lda HIRES_SUMS+\2,x
hires_sweep_sum_neither_@1
        sta @4
        lda HIRES_SUMS+\3,x
hires_sweep_summed_@1
        .endm

        .if SLICED_LIFE
;-----------------------------------------------------------------------
; B3/S23: the instructions of #sliced_add_pair and #sliced_decide, on planes
; that may lie in the back.
;-----------------------------------------------------------------------

; #hires_sweep_decide "line", "odd", "twos": with A = the third row's
; twos, and its planes at those places, stores the line above's result.
hires_sweep_decide .segment
        eor sliced_pair_056
        ora sliced_pair_1256
hires_sweep_third_odd_@1
        and @2
        tax
        eor sliced_pair_odd
        axs #0                  ; X = A AND X; sets C
hires_sweep_cells_@1
        ora HIRES_SWEPT+(@1-1),y
        sta hires_temp
        txa
hires_sweep_third_twos_@1
        eor @3
        ora sliced_pair_056
        eor sliced_pair_1256
        and hires_temp
hires_sweep_result_@1
        sta HIRES_SWEPT+(@1-1),y
        .endm

; #hires_sweep_pairing "line", then the places of the odd and twos planes
; of this line, of the one above, and of the one above that.
hires_sweep_pairing .segment
        #hires_sweep_read "@1", HIRES_TWOS, HIRES_ODD, "@3"
        sta @2
hires_sweep_eor_odd_@1
        eor @4
        sta sliced_pair_odd
hires_sweep_ora_odd_@1
        ora @4
hires_sweep_eor_twos_@1
        eor @5
        tax
hires_sweep_own_twos_@1
        eor @3
        sta sliced_pair_1256
hires_sweep_eor2_twos_@1
        eor @5
        sax sliced_pair_056
hires_sweep_third_@1
        lda @7
        #hires_sweep_decide "@1", "@6", "@7"
        .endm

; #hires_sweep_closing "line", then the places of its two planes.
hires_sweep_closing .segment
        #hires_sweep_read "@1", HIRES_ODD, HIRES_TWOS, "@2"
        sta @3
        #hires_sweep_decide "@1", "@2", "@3"
        .endm

        .else
;-----------------------------------------------------------------------
; Any other rule: logic.s as it is, which counts line 1 as its line 0.
;-----------------------------------------------------------------------

; #hires_sweep_line "line"
hires_sweep_line .segment
        .if @1&1
        #hires_sweep_read "@1", HIRES_TWOS, HIRES_ODD, "sliced_twos+((@1-1)&3)"
        .else
        #hires_sweep_read "@1", HIRES_ODD, HIRES_TWOS, "sliced_odd+((@1-1)&3)"
        .endif
        #sliced_keep @1-1
        #sliced_apply @1-1
hires_sweep_result_@1
        sta HIRES_SWEPT+(@1-1),y
        .endm

; #hires_sweep_take "n", plane and #hires_sweep_pass "n", plane: move one
; of the four planes from the tile above, or to the tile below.
hires_sweep_take .segment
hires_sweep_take_@1
        lda HIRES_SWEPT_IN+@1,y
        sta \2
        .endm

hires_sweep_pass .segment
        lda \2
hires_sweep_pass_@1
        sta HIRES_SWEPT_OUT+@1,y
        .endm
        .endif

;-----------------------------------------------------------------------
; hires_sweep_to: compute tiles until Y is A.
;
; In:       Y       the low byte of the address of the first tile's
;                   western neighbour; the pages are patched for it
; Out:      Y       A, which is 0 at the end of the page
; Clobbers: A, X
; Cost:     about 760 cycles a tile for B3/S23
;-----------------------------------------------------------------------
hires_sweep_to
        sta hires_sweep_stop+1
        jmp hires_sweep_entry

hires_sweep_tile
        .if SLICED_LIFE
        #hires_sweep_pairing "1", "sliced_odd", "sliced_twos", "HIRES_SWEPT_IN+2,y", "HIRES_SWEPT_IN+3,y", "HIRES_SWEPT_IN,y", "HIRES_SWEPT_IN+1,y"
        #hires_sweep_closing "2", "sliced_odd+1", "sliced_twos+1"
        #hires_sweep_pairing "3", "sliced_odd+2", "sliced_twos+2", "sliced_odd+1", "sliced_twos+1", "sliced_odd", "sliced_twos"
        #hires_sweep_closing "4", "sliced_odd+3", "sliced_twos+3"
        #hires_sweep_pairing "5", "sliced_odd", "sliced_twos", "sliced_odd+3", "sliced_twos+3", "sliced_odd+2", "sliced_twos+2"
        #hires_sweep_closing "6", "sliced_odd+1", "sliced_twos+1"
hires_sweep_last_lines
        #hires_sweep_pairing "7", "HIRES_SWEPT_OUT,y", "HIRES_SWEPT_OUT+1,y", "sliced_odd+1", "sliced_twos+1", "sliced_odd", "sliced_twos"
        #hires_sweep_closing "8", "HIRES_SWEPT_OUT+2,y", "HIRES_SWEPT_OUT+3,y"
        .else
hires_sweep_cells_1
        lda HIRES_SWEPT,y
        sta hires_cells+3
        #hires_sweep_take "0", sliced_odd+2
        #hires_sweep_take "1", sliced_twos+2
        #hires_sweep_take "2", sliced_odd+3
        #hires_sweep_take "3", sliced_twos+3
        #hires_sweep_line "1"
        #hires_sweep_line "2"
        #hires_sweep_line "3"
        #hires_sweep_line "4"
        #hires_sweep_line "5"
        #hires_sweep_line "6"
hires_sweep_last_lines
        #hires_sweep_line "7"
        #hires_sweep_line "8"
        #hires_sweep_pass "0", sliced_odd+2
        #hires_sweep_pass "1", sliced_twos+2
        #hires_sweep_pass "2", sliced_odd+3
        #hires_sweep_pass "3", sliced_twos+3
        .endif
        tya
        adc #HIRES_TILE_BYTES-1 ; every rule's last axs has set C
        tay
hires_sweep_stop
        cpy #0                  ; patched by hires_sweep_to
        beq hires_sweep_stopped
hires_sweep_entry
        jmp hires_sweep_tile    ; or hires_sweep_last_lines: see hires_sweep
hires_sweep_stopped
        rts
