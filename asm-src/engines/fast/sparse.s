;=======================================================================
; Sparse mode, first half: test the characters that a change has marked,
; and link those that change into a list for their row.
;
; A column's work in a band is the union of the row masks on its two
; boundaries. It is done as one *run*, from the first marked row to the
; last. The code of the runs is in runs.s.
;=======================================================================

; #enter_run band, offset: with Y a row mask, jumps to its run. 11 cycles.
; The code will run that far from where it is assembled.
enter_run .macro
        lda RUN_INDEX,y
        sta jump+1+\2
jump    jmp RUN_ENTRIES+(\1*256)
        .endm

; #run_column band: jumps to the run for column X. 21 cycles.
run_column .macro
        lda masks+(\1*BOUNDARIES),x
        ora masks+(\1*BOUNDARIES)+1,x
        tay
        #enter_run \1, 0
        .endm

; #test_band "n": tests a band from right to left, if it is marked, and
; leaves the address of its apply routine on the stack.
;
; The mask $ff, put just past the marked columns, ends the walk.
test_band .segment
        .if @1 < BANDS
        .block
own     = masks+(@1*BOUNDARIES)
        ldx band_low+@1
        bmi band_@1_idle
        beq at_edge
        dex
at_edge dex
        stx last_column
        dec own,x
        ldx #NONE
        stx band_low+@1
        inx
        lda band_high+@1
        stx band_high+@1
        tax
        cpx #COLUMNS-1
        inx
        bcc inside
        dex
        clc
inside  #run_column @1
        .bend
band_@1_tested
        lda #0
        sta masks+(@1*BOUNDARIES),x
        sta masks+(@1*BOUNDARIES)+1,x
        jsr band_@1_idle
        jmp apply_band_@1
band_@1_idle
        .endif
        .endm

; #or_edge_masks n: adds the masks on a band's two outer boundaries to A.
or_edge_masks .macro
        ora masks+(\1*BOUNDARIES)
        ora masks+(\1*BOUNDARIES)+COLUMNS
        .endm

;-----------------------------------------------------------------------
; engine_step: see docs/engines.md.
;
; Clobbers: A, X, Y
; Cost:     in sparse mode about 27 cycles a test, 34 a run, 150 a marked
;           band and 90 a changed character (120 in the full build)
;-----------------------------------------------------------------------
engine_step
        .block
        .if FULL
        sec
        ror step_abortable
        #clear_counts
        .endif
        lda mode
        bne dense
        sta sample
        jsr test_bands
        lda #0
        #for_each "or_edge_masks", 0, BANDS
        beq inside
        jsr mend_edges
inside
        .if FULL
        jmp add_counts
        .else
        rts
        .endif
dense   jmp dense_step
        .bend

;-----------------------------------------------------------------------
; test_bands: test every marked band, then return through their apply
; routines. So no window changes until all tests are done.
;
; In:       sample  0
; Out:      mode    no longer MODE_SPARSE if the field has become busy
; Clobbers: A, X, Y
;-----------------------------------------------------------------------
test_bands
        #test_band "0"
        #test_band "1"
        #test_band "2"
        #test_band "3"
        .block
        lda sample
        cmp #DENSE_AT
        bcs busy
apply
        .if FULL
        lda #0
        sta step_abortable
        .endif
        rts

busy    inc mode
        cmp #SWEEP_AT
        bcc apply
        jsr dense_step          ; and leave the apply routines nothing to do
        .bend                   ; falls through

;-----------------------------------------------------------------------
; empty_lists: forget every row's changes.
;
; Clobbers: A, X
; Cost:     9 cycles a row
;-----------------------------------------------------------------------
empty_lists
        .block
        lda #NONE
        ldx #ROWS-1
next    sta row_heads,x
        dex
        bpl next
        rts
        .bend
