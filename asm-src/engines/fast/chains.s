;=======================================================================
; Sparse mode's code, in the pieces from which unroll.s builds it for
; each band and direction. Nothing here runs where it stands.
;
; A band is searched from right to left. The two masks beside a column are
; ORed, and the result picks a *run* of rows from a table: the shortest
; tail of a *chain* of unrolled tests that covers every marked row.
;
; Throughout, X is the column + BIAS, and C is clear.
;
; copy_piece fills in operands from the *slots* below: one in capitals
; becomes the address in its slot, and a slot's name the byte in that slot.
;=======================================================================

chains_resume   = *
                *= SLOTS
slot_piece      *= *+2          ; where `pieces` would be, for this copy
slot_behind     *= *+2          ; source rows: the one that the chain has left,
slot_here       *= *+2          ; the one to test,
slot_ahead      *= *+2          ; and the one that it comes to next
slot_class_behind *= *+2        ; ABOVE and BELOW, swapped in a chain upwards
slot_class_ahead *= *+2
slot_there      *= *+2          ; the row on the screen that is written
slot_colour     *= *+2          ; and in the colour RAM
slot_marks      *= *+2          ; the row's table in MARKS
slot_due        *= *+2          ; the band's masks for this step,
slot_end        *= *+2          ; the same, offset for the sentinel,
slot_next       *= *+2          ; and its masks for the next step
slot_runs       *= *+2          ; its table of runs
slot_return     *= *+2          ; where it returns to in #sparse_step
slot_due_low    *= *+1          ; its bounds for this step
slot_due_high   *= *+1
slot_next_low   *= *+1          ; and for the next
slot_next_high  *= *+1
                .assert * <= SLOTS_END
                *= chains_resume

; A row's slot holds the address of column -ROW_SLOT_BIAS, so that every
; operand is the slot plus a byte.
ROW_SLOT_BIAS   = BIAS+1
BEHIND          = (slot_behind*256)+1
HERE            = (slot_here*256)+1
AHEAD           = (slot_ahead*256)+1
THERE           = (slot_there*256)+1
COLOUR          = (slot_colour*256)+1
CLASS_BEHIND    = slot_class_behind*256
CLASS_AHEAD     = slot_class_ahead*256
ROW_MARKS       = slot_marks*256
DUE             = slot_due*256
SENTINEL        = slot_end*256
NEXT            = slot_next*256
RUNS            = slot_runs*256
RETURN          = slot_return*256
PIECE           = (slot_piece*256)-pieces ; + a label within the same piece

END_OF_PIECE    = $00

; #take_run: jumps to the run for the mask in A. Costs 9 cycles.
take_run .macro
        sta PIECE+run+1
run     jmp (RUNS)
        .endm

pieces

; A run starts here, before its first row's test. After a change it is
; also how the chain goes on to the next row.
piece_enter
ENTER_OPERAND   = *+1-piece_enter
        ldy BEHIND,x            ; 4
        .byte END_OF_PIECE

; Y is the window behind, and afterwards the one that was tested.
piece_test
        lda CLASS_BEHIND,y      ; 4
TEST_OPERAND    = *+1-piece_test
        ldy AHEAD,x             ; 4
        adc CLASS_AHEAD,y       ; 4
        sta lookup_ptr+1        ; 3
        ldy HERE,x              ; 4
        lda (lookup_ptr),y      ; 5
        eor THERE,x             ; 4  compare with two generations ago
        and #OWN                ; 2
        beq *                   ; 3  to the next test: see patch_branch
        .byte END_OF_PIECE

; A is the *toggle*, the cells that differ. Y keeps it for the next pieces.
piece_change
        tay                     ; 2
        eor THERE,x             ; 4
        sta THERE,x             ; 5
        lda ROW_MARKS,y         ; 4
        ora NEXT,x              ; 4
        sta NEXT,x              ; 5
        .byte END_OF_PIECE

piece_sample
        inc sample              ; 5
        .byte END_OF_PIECE

; A band's first and last rows mark the band beside them too, if the cells
; that touch it changed. The slots are set for that band. Clobbers C.
piece_spill
        .block
        lda ROW_MARKS,y         ; 4
        beq done                ; 3, or about 24 more
        ora NEXT,x
        sta NEXT,x
        cpx slot_next_low
        bcs +
        stx slot_next_low
+       cpx slot_next_high
        bcc done
        stx slot_next_high
done    .byte END_OF_PIECE
        .bend

; The toggle goes to the neighbour's copy too. The shift clears C.
piece_copy_centred
        tya                     ; 2
        lsr a                   ; 2
        eor THERE-1,x           ; 4
        sta THERE-1,x           ; 5
        .byte END_OF_PIECE

piece_copy_aligned
        tya
        lsr a
        eor THERE+1,x
        sta THERE+1,x
        .if FULL
        lda birth_colour        ; 3
        sta COLOUR,x            ; 5
        .endif
        .byte END_OF_PIECE

; After a change in a chain's last row. Without one, A is 0 already.
piece_zero
        lda #0                  ; 2
        .byte END_OF_PIECE

; Clears the mask that has now served both its columns, and goes on.
piece_next_column
        sta DUE+1,x             ; 5
        dex                     ; 2
        lda DUE,x               ; 4
        ora DUE+1,x             ; 4
        #take_run               ; 9
        .byte END_OF_PIECE

; At BAND_ENTRY, with band_low in Y: stores a sentinel that ends the search
; there, and resets the bounds for the step after next.
piece_band
        lda #NONE
        sta SENTINEL,y
        sta slot_due_low
        ldx slot_due_high
        lda #0
        sta slot_due_high
        .byte END_OF_PIECE

; A step TO_CENTRED finds its marks one to the right: see widen_bounds.
piece_one_right
        inx
        .byte END_OF_PIECE

; Finds the band's first run. The next step's bounds are widened to this
; one's first and last runs, since only a run can change anything.
piece_search
        lda DUE+1,x
search_first
        ora DUE,x
        bne search_found
        dex
        ora DUE,x
        bne search_found
        dex
        bpl search_first        ; always
search_found
        bmi search_clear
        cpx slot_next_high
        bcc search_run
        stx slot_next_high
        clc
search_run
        #take_run

; The table leads here when a column has no marks.
search_gap
        stx last_run
search_scan
        dex                     ; 8 cycles a column
        lda DUE,x
        bne search_got
        dex
        lda DUE,x
        bne search_got
        dex
        lda DUE,x
        beq search_scan
search_got
        bpl search_run
        lda #0
        sta DUE,x
        ldx last_run            ; both its masks are clear
        inx
        cpx slot_next_low
        bcs +
        stx slot_next_low
+       jmp RETURN

; And here at the sentinel.
search_end
        inx
        cpx slot_next_low
        bcs +
        stx slot_next_low
+       dex
search_clear
        lda #0
        sta DUE,x
        sta DUE+1,x
        jmp RETURN
        .byte END_OF_PIECE
search_stop
        .assert BAND_ENTRY+(search_stop-piece_band) <= NONE

        .assert *-pieces <= 256
