;=======================================================================
; The runs: the code that tests a stretch of a column, and building it.
;
; For each row there is a chain of the tests from the top of its band
; down to that row, followed by the jump to the next column's run. A run
; enters the chain for its last row at the test for its first, so it
; needs neither a loop counter nor a patched exit.
;
; The chains take 4 KB, so the PRG holds only the pieces. Each starts
; with its length, and runs wherever it is copied.
;=======================================================================

ENTRY_BYTES     = 6
WHOLE_RUN       = BAND_ROWS-1*BAND_ROWS/2*ENTRY_BYTES ; entry for rows 0-7
WHOLE_ENTRY     = BAND_ROWS+1*BAND_ROWS/2*ENTRY_BYTES ; what precedes it
EMPTY_ENTRY     = WHOLE_ENTRY+10

; The entry to a run. The address of its first test follows the jump.
entry_piece
        .byte test_piece-*-1
entry_above
        ldy CENTRED-SCREEN_COLUMNS,x
        .byte OPCODE_JMP

; The test of one character, here for row 0. It takes the window above in
; Y and leaves its own there. It costs 27 cycles, or 42 if the character
; changes. C stays clear.
test_piece
        .byte 0
        lda ABOVE,y
test_below
        ldy CENTRED+SCREEN_COLUMNS,x
        adc BELOW,y
        sta lookup_ptr+1
test_here
        ldy CENTRED,x
        lda (lookup_ptr),y
test_branch
        beq test_end
test_toggle
        sta TOGGLES,x
test_old_head
        lda row_heads
test_link
        sta LINKS,x
test_new_head
        stx row_heads
test_end
        inc sample              ; part of the piece in the sample rows only

; The rows above the first and below the last; see set_edges.
run_top .word 0
run_bottom
        .word 0

; #band_pieces "n": the end of the band's page of entries, and the end of
; each of its runs.
band_pieces .segment
        .if @1 < BANDS
        .block
own     = masks+(@1*BOUNDARIES)
        .byte run_end-*-1
whole   cpx last_column         ; a mask with bits 0 and 7 may end the band
        beq done
        clc
        bcc whole-(WHOLE_ENTRY-WHOLE_RUN)
done    jmp band_@1_tested
empty   dex                     ; no work: find the next marked boundary
        ldy own,x
        bne found
        dex
        ldy own,x
        bne found
        dex
        ldy own,x
        beq empty
found   #enter_run @1, RUN_ENTRIES+(@1*256)+WHOLE_ENTRY-whole
        .assert empty-whole == (EMPTY_ENTRY-WHOLE_ENTRY)
        .assert *-whole+WHOLE_ENTRY <= 256

run_end .byte end-*-1
        lda #0                  ; skipped after a test that left A at 0
        sta own+1,x
        dex
        #run_column @1
end
        .bend
        .endif
        .endm

first_band_pieces
        #band_pieces "0"
        #band_pieces "1"
        #band_pieces "2"
        #band_pieces "3"

; At most three bands of 36 tests, 10 of them sampled, one band of a
; single test, and an end of 19 bytes for each row.
TEST_BYTES      = test_end-test_piece-1
        .assert 3*36+1*TEST_BYTES+(3*10*2)+(25*19) <= (RUNS_END-RUNS)

; The pieces' operands that name a row: where, and the address for row 0.
row_operand .macro
        .byte \1+1-entry_piece
        .word \2
        .endm

row_operands
        #row_operand entry_above, CENTRED-SCREEN_COLUMNS
        #row_operand test_below, CENTRED+SCREEN_COLUMNS
        #row_operand test_here, CENTRED
        #row_operand test_toggle, TOGGLES
        #row_operand test_link, LINKS
row_operands_end

;-----------------------------------------------------------------------
; aim_pieces: make entry_piece and test_piece those of a row.
;
; In:       X       the row
; Clobbers: A, X, Y, chars_ptr, chars_keep
; Cost:     about 280 cycles
;-----------------------------------------------------------------------
aim_pieces
        .block
        stx chars_keep
        lda row_address_lo,x
        sta chars_ptr
        lda row_address_hi,x
        sta chars_ptr+1
        ldx #row_operands_end-row_operands-3
operand ldy row_operands,x
        clc
        lda row_operands+1,x
        adc chars_ptr
        sta entry_piece,y
        lda row_operands+2,x
        adc chars_ptr+1
        sta entry_piece+1,y
        txa
        axs #3
        bcs operand

        lda chars_keep
        adc #row_heads
        sta test_old_head+1
        sta test_new_head+1
        ldx chars_keep
        bne not_top
        #copy_word run_top, entry_above+1
not_top cpx #ROWS-1
        bne not_bottom
        #copy_word run_bottom, test_below+1
not_bottom
        txa
        and #3
        cmp #SAMPLE_PHASE
        beq sampled
        lda #TEST_BYTES
        bne sized               ; always
sampled lda #TEST_BYTES+2
sized   sta test_piece
        sec
        sbc #test_branch-test_piece+1
        sta test_branch+1
        rts
        .bend

;-----------------------------------------------------------------------
; build_run_index: find each row mask's entry in a band's page.
;
; The entries are in order of last row, then of first row.
;
; Clobbers: A, X, Y, work
; Cost:     about 12,600 cycles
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
; Cost:     about 180,000 cycles
;-----------------------------------------------------------------------
build_runs
        .block
piece   = work
entry   = work+2                ; the two places that pieces are copied to
chain   = work+4
run_end = work+6                ; this band's piece of that name
last    = work+8                ; the row that this chain ends with
row     = work+9
operand = work+10
        #set_word piece, first_band_pieces
        #set_word chain, RUNS
        lda #>RUN_ENTRIES
        sta entry+1
        lda #0
        sta last

band    lda #WHOLE_ENTRY
        sta entry
        ldx #entry
        jsr copy_piece
        #copy_word piece, run_end
        lda #0
        sta entry

next_chain
        lda last
        and #-BAND_ROWS
        sta row
next_test
        ldx row
        jsr aim_pieces
        #set_word piece, entry_piece
        ldx #entry
        jsr copy_piece
        lda chain
        jsr put_byte
        lda chain+1
        jsr put_byte
        lda row
        inc row
        cmp last
        php
        bcc copy_test
        inc test_branch+1       ; past the `lda #0` that follows
        inc test_branch+1
copy_test
        ldx #chain
        jsr copy_piece
        plp
        bcc next_test

        #copy_word run_end, piece
        jsr copy_piece
        sec                     ; make its store name the jump that follows
        lda chain
        sbc #5
        sta operand
        lda chain+1
        sbc #0
        sta operand+1
        lda operand
        adc #3-1                ; C is set
        ldy #0
        sta (operand),y
        lda operand+1
        adc #0
        iny
        sta (operand),y

        inc last
        lda last
        cmp #ROWS
        beq done
        and #BAND_ROWS-1
        beq next_band
        jmp next_chain
next_band
        inc entry+1
        jmp band

; Copies the piece at `piece` to the pointer at X, and advances both.
copy_piece
        ldy #0
        lda (piece),y
        sta chars_keep
copy    iny
        lda (piece),y
        sta (0,x)
        inc 0,x
        bne copied
        inc 1,x
copied  cpy chars_keep
        bne copy
        tya
        adc piece               ; C is set, for the length byte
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
