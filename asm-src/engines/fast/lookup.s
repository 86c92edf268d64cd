;=======================================================================
; Building the tables that a window indexes. In the PRG they would take
; 26 KB, over a minute of loading from a 1541.
;
; A row of four cells matters to the rows beside it only through two sums:
; of its columns 0 to 2, and of 1 to 3. They differ by at most one, so its
; *class*, the first sum plus twice the second, gives both:
;
;       class    0  1  2  3  4  5  6  7  8  9
;       first    0  1  0  1  2  1  2  3  2  3     above or below column 1
;       second   0  0  1  1  1  2  2  2  3  3     above or below column 2
;=======================================================================

; From one class to the next, a result changes in one of six ways. For
; each n from 0 to 2, either the first sum moves between n and n+1, or
; both do. Those six are worked out for the top cells and the bottom ones.
top_changes     = work+4
bottom_changes  = work+10
first_result    = work+16       ; with nothing above or below

; By class: which of the six leads to the next.
class_changes
        .byte 0, 1, 0, 2, 3, 2, 4, 5, 4, 0

; The code that unroll_results builds, in the half of the hidden screen
; that is not the shell's SCRATCH_FIELD.
write_results   = CENTRED_SCREEN+512
RESULT_BYTES    = 5
RESULTS_BYTES   = RESULT_BYTES*CLASSES*CLASSES
        .assert RESULTS_BYTES < 512

; By a cell's neighbour count, + ALIVE if it is alive: $ff if it will live,
; and $ff if one more neighbour would change that.
will_live       = row_pointers
one_more_matters = row_pointers+(2*ALIVE)

; LENT_A's last four pages hold each middle cell's index into those two,
; until the window's results replace it.
INDEXES         = LENT_A_END-(4*256)

; #row_changes changes, indexes, row: for window Y, adds that row's cells
; to first_result, which is left in A too, and sets its six changes.
row_changes .macro
        ldx \2,y
        #cell_changes \1, COLUMN_1&\3, 0
        ldx \2+256,y
        #cell_changes \1, COLUMN_0&\3, 1
        .endm

; #cell_changes changes, bit, second: the same for the cell whose index is
; in X. `second` is 1 for the cell in column 2, which comes after column 1.
cell_changes .macro
        .for sum=0, sum<3, sum+=1
        lda one_more_matters+sum,x
        and #\2
        .if \3
        ora \1+(2*sum)
        .endif
        sta \1+(2*sum)+\3
        .next
        lda will_live,x
        and #\2
        .if \2 != (COLUMN_1&TOP_ROW) ; the first of the four cells
        ora first_result
        .endif
        sta first_result
        .endm

;-----------------------------------------------------------------------
; engine_prepare: see docs/internals/engines.md. Builds as much of LOOKUP as
; the shell has used, or all of it for a new rule.
;
; Each window visits the hundred pages in a zigzag, so that only one class
; changes at a time, and by one. A result is then an `eor` and an `sta`.
;
; Clobbers: A, X, Y, work, row_pointers
; Cost:     at most 293,000 cycles, and 140,000 for STALE_A alone
;-----------------------------------------------------------------------
engine_prepare
        .block
        lda engine_stale
        bne build
        rts
build   ldx #0
        lda rule_birth
        ldy rule_birth+1
        jsr list_rule
        lda rule_survival
        ldy rule_survival+1
        jsr list_rule
        dex
differ  lda will_live-1,x
        eor will_live,x
        sta one_more_matters-1,x
        dex
        bne differ

        jsr unroll_results
        #window_table INDEXES, weights_top_1, 0
        #window_table INDEXES+$100, weights_top_2, 0
        #window_table INDEXES+$200, weights_bottom_1, 0
        #window_table INDEXES+$300, weights_bottom_2, 0
        ldy #0
        .bend
next_window                     ; Y = the window
        #row_changes top_changes, INDEXES, TOP_ROW
        #row_changes bottom_changes, INDEXES+$200, BOTTOM_ROW
        jsr write_results
        iny
        beq rule_built
        jmp next_window
rule_built
        sty engine_stale
        .if FULL
        ldx tick_count          ; starting counts as a tick of the first colour
        dex
        stx ramp_tick
        .endif
        rts

; list_rule: append nine entries to will_live at X, from the bits of Y:A.
list_rule
        .block
bits    = work
        sta bits
        sty bits+1
        ldy #ALIVE
next    lsr bits+1
        ror bits
        lda #0
        bcc listed
        lda #$ff
listed  sta will_live,x
        inx
        dey
        bne next
        rts
        .bend

;-----------------------------------------------------------------------
; unroll_results: build write_results, with a copy of `model` for each page.
;
; copy_piece would take twice as long.
;
; Clobbers: A, X, Y, work
; Cost:     about 13,000 cycles
;-----------------------------------------------------------------------
unroll_results
        .block
above   = work                  ; the two classes
below   = work+1
place   = work+2
        #set_word place, write_results
        lda #>LOOKUP
        sta page
        lda #0
        sta above
        sta below

rightwards
        ldx below
        cpx #CLASSES-1
        beq turn
        jsr along
        inc below
        inc page
        bne rightwards          ; always

leftwards
        ldx below
        beq turn
        dex
        stx below
        jsr along
        dec page
        bne leftwards           ; always

turn    ldx above
        lda #top_changes
        jsr result
        lda page
        clc
        adc #CLASSES
        sta page
        inc above
        lda #CLASSES
        ldx engine_stale
        dex
        .assert STALE_A == 1
        bne last
        lda #LENT_CLASSES
last    cmp above
        beq done
        lda above
        lsr a
        bcs leftwards
        bcc rightwards          ; always

along   lda #bottom_changes
result  clc
        adc class_changes,x
        sta change
        ldy #RESULT_BYTES-1
copy    lda model,y
        sta (place),y
        dey
        bpl copy
        lda place
        adc #RESULT_BYTES       ; C is clear
        sta place
        bcc +
        inc place+1
+       rts

done    iny
        lda #OPCODE_RTS
        sta (place),y
        rts

; In write_results Y is the window, and A its result for this page.
page    = *+2
model   sta LOOKUP,y            ; 5
change  = *+1
        eor top_changes         ; 3
        .assert *-model == RESULT_BYTES
        .bend
