;=======================================================================
; Putting the runs together from the pieces in sparse.s.
;
; For each row there is a chain of the tests from the top of its band
; down to that row, followed by the jump to the next column's run. A run
; enters the chain for its last row at the test for its first, so it
; needs neither a loop counter nor a patched exit. The chains take 4 KB,
; their pieces a quarter of that.
;=======================================================================

;-----------------------------------------------------------------------
; build_run_index: find each row mask's entry in a band's page.
;
; The entries are in order of last row, then of first row.
;
; Clobbers: A, X, Y, work
; Cost:     about 25,000 cycles
;-----------------------------------------------------------------------
build_run_index
        .block
entry   = work
first   = work+1                ; the bits of the first and last rows
last    = work+2
        lda #EMPTY_ENTRY
        sta RUN_INDEX
        lda #0
        sta entry
        lda #1
        sta last
by_last lda #1
        sta first
by_first
        ; The masks from first.last up, in steps that keep both the same.
        lda first
        ora last
mask    tax
        ldy entry
        and #%10000001
        cmp #%10000001
        bne known
        ldy #WHOLE_ENTRY
known   tya
        sta RUN_INDEX,x
        txa
        clc
        adc first
        bcs filled
        adc first
        bcs filled
        tax
        lsr a
        cmp last
        txa
        bcc mask
filled  lda entry
        clc
        adc #ENTRY_BYTES
        sta entry
        lda first
        asl first
        cmp last
        bne by_first
        asl last
        bne by_last
        rts
        .bend

;-----------------------------------------------------------------------
; build_runs: copy the pieces to RUN_ENTRIES and RUNS.
;
; Clobbers: A, X, Y, work
; Cost:     about 170,000 cycles
;-----------------------------------------------------------------------
build_runs
        .block
piece   = work
entry   = work+2                ; the two places that pieces are copied to
chain   = work+4
run_end = work+6                ; this band's piece of that name
test    = work+8                ; the test last copied
rows_left = work+10
length  = work+11               ; tests in this chain
tests_left = work+12
        #set_word piece, run_pieces
        #set_word chain, RUNS
        lda #>RUN_ENTRIES
        sta entry+1
        lda #ROWS
        sta rows_left

band    lda #WHOLE_ENTRY
        sta entry
        ldx #entry
        jsr copy_piece
        #copy_word piece, run_end
        lda #0
        sta entry
        sta length

next_chain
        #copy_word run_end, piece
        jsr skip_piece
        inc length
        lda length
        sta tests_left
next_test
        ldx #entry
        jsr copy_piece
        lda chain
        sta test
        jsr put_byte
        lda chain+1
        sta test+1
        jsr put_byte
        ldx #chain
        jsr copy_piece
        dec tests_left
        bne next_test

        ldy #TEST_BRANCH        ; A is 0 already when that branch is taken
        lda (test),y
        clc
        adc #2
        sta (test),y
        #copy_word piece, test
        #copy_word run_end, piece
        jsr copy_piece
        #copy_word test, piece

        dec rows_left
        beq done
        lda length
        cmp #BAND_ROWS
        bcc next_chain
        inc entry+1
        bne band                ; always

; Copies the piece at `piece` to the pointer at X, and advances both.
copy_piece
        ldy #0
        lda (piece),y
        sta chars_keep
copy    iny
        lda (piece),y
        jsr put_byte
        cpy chars_keep
        bne copy
skip_piece
        ldy #0
        lda (piece),y
        sec
        adc piece
        sta piece
        bcc done
        inc piece+1
done    rts

; Stores A at the pointer at X, and advances it.
put_byte
        sta (0,x)
        inc 0,x
        bne done
        inc 1,x
        rts
        .bend

; A band of eight rows has 36 tests of at most 30 bytes and 8 ends of 16.
        .assert 3*36+1*30+(25*16) <= (RUNS_END-RUNS)
