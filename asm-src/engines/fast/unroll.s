;=======================================================================
; Building sparse mode's code from the pieces in chains.s. Unrolled, it is
; 8 KB, which would take 20 seconds to load from a 1541. This runs once,
; for a torus, and notes the operands that dead edges change.
;
; A band's page holds its table of runs, by mask, and then its search.
; It has two chains: one down to its last row, and one up to its first.
; Most runs touch one of those rows, and the rest test a row or two more
; than they need.
;=======================================================================

; The row at which the chain upwards starts. Five bands need it shorter to fit.
UP_FROM         = 4-(2*(BANDS > 4))

; The chains must fit. A piece's bytes do not count its end mark.
LAST_HEIGHT     = ROWS-((BANDS-1)*BAND_ROWS)
LAST_SHORT_BY   = max(UP_FROM+1-LAST_HEIGHT, 0)
TESTS           = ROWS+(BANDS*(UP_FROM+1))-LAST_SHORT_BY ; in each direction
SPILLS          = (3*BANDS)+(LAST_HEIGHT <= (UP_FROM+1))
TEST_BYTES      = piece_sample-piece_enter-3
SPILL_BYTES     = piece_copy_centred-piece_spill-1
COPIES_BYTES    = piece_zero-piece_copy_centred-2 ; one of each
CHAIN_BYTES     = (piece_band-piece_zero-2)+(piece_spill-piece_sample-1)
ONE_WAY_BYTES   = (TESTS*TEST_BYTES)+(SPILLS*SPILL_BYTES)+(2*BANDS*CHAIN_BYTES)
chains_stop     = CHAINS+(2*ONE_WAY_BYTES)+(TESTS*COPIES_BYTES)
                .assert chains_stop <= edge_site_low, "the chains are too long by ", chains_stop-edge_site_low, " bytes: shorten a piece, or lower UP_FROM"

unroll_dir      = work          ; TO_CENTRED or TO_ALIGNED
unroll_band     = work+1
unroll_top      = work+2        ; the band's first row
unroll_row      = work+3        ; within the band
unroll_step     = work+4        ; 1 in the chain down, $ff in the chain up
unroll_left     = work+5        ; the rows still to come in the chain,
unroll_rows     = work+6        ; and those rows as a mask
open_branch     = work+7        ; a pointer to the operand that patch_branch sets
chains_free     = work+9        ; a pointer

run_lengths     = CENTRED_SCREEN ; by mask: the length of its shortest run yet

; #copy piece: appends that piece. Clobbers A, X and Y.
copy    .macro
        ldy #\1-pieces
        jsr copy_piece
        .endm

;-----------------------------------------------------------------------
; copy_piece: append a piece at copy_place, with its slots filled in.
;
; In:       Y       the piece's offset from `pieces`
; Clobbers: A, X, Y
; Cost:     about 37 cycles a byte
;-----------------------------------------------------------------------
copy_piece
        .block
        sty slot_piece
        lda copy_place
        sec
        sbc slot_piece
        sta slot_piece
        lda copy_place+1
        sbc #0
        sta slot_piece+1

next    lda pieces,y
        .assert END_OF_PIECE == 0
        beq copied
        jsr copy_byte
        tax                     ; X = the opcode, whose low bits give its mode
        and #%00001101
        cmp #%00001000
        beq next                ; implied
        cmp #%00001100
        bcs word                ; abs and abs,x
        txa
        and #%00011111
        cmp #%00011001
        beq word                ; abs,y
        and #%00011100
        cmp #%00000100
        bne plain
        ldx pieces,y            ; zero page
        bpl plain
        .assert SLOTS == $80
        lda $00,x
        bne last                ; always

word    ldx pieces+1,y
        bpl plain_word
        lda pieces,y
        clc
        adc $00,x
        jsr copy_byte
        lda $01,x
        adc #0
        bcc last                ; always
plain_word
        lda pieces,y
        jsr copy_byte
plain   lda pieces,y
last    jsr copy_byte
        bne next                ; always
        .bend

; copy_byte: append A, and move Y on. Keeps A, X and C.
copy_byte
copy_place = *+1
        sta CHAINS
        #inc_word copy_place
        iny
copied  rts

;-----------------------------------------------------------------------
; unroll_all: build both directions' code.
;
; Clobbers: A, X, Y, chars_ptr, work, the slots, run_lengths
; Cost:     about 455,000 cycles on 80x48
;-----------------------------------------------------------------------
unroll_all
        .block
        #set_word chains_free, CHAINS
        lda #0
        sta slot_class_behind
        sta slot_class_ahead
        sta slot_runs
        sta unroll_dir
        lda #SWEEP_SITES
        sta edge_sites
        lda #>MARKS
        sta slot_marks+1
        lda #>BAND_PAGES
        sta slot_runs+1
        #set_word slot_return, bands_to_centred
        jsr bands
        inc unroll_dir
        #set_word slot_return, bands_to_aligned

bands   lda #0
        sta unroll_band
band    sta unroll_top
        lda #BAND_CALL_BYTES
        #add_byte slot_return
        jsr unroll_search
        #copy_word chains_free, copy_place
        ldx #ALL_ROWS
        lda #$ff
longest sta run_lengths,x
        dex
        bne longest

        ldy #1                  ; X is 0
        lda #BAND_ROWS
        jsr unroll_chain
        ldx #UP_FROM
        ldy #$ff
        lda #UP_FROM+1
        jsr unroll_chain

        #copy_word copy_place, chains_free
        inc slot_runs+1
        inc unroll_band
        lda unroll_top
        clc
        adc #BAND_ROWS
        cmp #ROWS
        bcc band
        rts
        .bend

;-----------------------------------------------------------------------
; unroll_search: set the band's slots, and write its search, with the two
; entries of its table that lead there.
;
; Clobbers: A, X, Y
; Cost:     about 4,300 cycles
;-----------------------------------------------------------------------
unroll_search
        .block
        ldx unroll_dir
        ldy unroll_band
        jsr band_addresses
        sta slot_due+1
        sta slot_end+1
        stx slot_due_low
        sty slot_due
        txa
        adc #band_high-band_low
        sta slot_due_high
        tya                     ; NONE goes two masks left of the lowest mark
        sbc unroll_dir          ; C is clear
        sta slot_end
        bcs in_page
        dec slot_end+1
in_page ldy unroll_band
        jsr set_mark_slots

        lda #BAND_ENTRY
        sta copy_place
        lda slot_runs+1
        sta copy_place+1
        #copy piece_band
        .assert TO_CENTRED == 0
        lda unroll_dir
        bne search
        #copy piece_one_right
search  #copy piece_search
        lda #search_gap-pieces
        ldy #0
        jsr entry
        lda #search_end-pieces
        ldy #NONE
entry   clc
        adc slot_piece
        sta (slot_runs),y
        iny
        lda slot_runs+1
        sta (slot_runs),y
        rts
        .bend

;-----------------------------------------------------------------------
; band_addresses: find a band's variables for a direction.
;
; In:       X       the direction
;           Y       the band
; Out:      A, Y    the page and low byte of its masks
;           X       the address of its band_low
;           C       clear
; Cost:     at most 110 cycles
;-----------------------------------------------------------------------
band_addresses
        .block
        jsr first_band
        pha
        txa
        clc
        adc #band_low
        tax
        lda #0
band    dey
        bmi found
        inx
        adc #MASKS_PER_BAND
        bcc band                ; always
found   tay
        pla
        rts
        .bend

;-----------------------------------------------------------------------
; set_mark_slots: set the slots with which a change marks a band.
;
; In:       Y       the band
; Clobbers: A, X, Y
; Cost:     at most 155 cycles
;-----------------------------------------------------------------------
set_mark_slots
        lda unroll_dir
        eor #1
        tax
        jsr band_addresses
        sta slot_next+1
        tya
        adc unroll_dir          ; see widen_bounds
        sta slot_next
        stx slot_next_low
        txa
        adc #band_high-band_low
        sta slot_next_high
        rts

;-----------------------------------------------------------------------
; unroll_chain: append a chain, and enter its runs in the band's table.
; Rows past the end of the field are left out.
;
; In:       X       the band's row at which it starts
;           Y       1 to go down, $ff to go up
;           A       its length: it must cover the band's rows 0 to A-1
; Clobbers: A, X, Y, chars_ptr
; Cost:     about 4,000 cycles a row
;-----------------------------------------------------------------------
unroll_chain
        .block
        stx unroll_row
        sty unroll_step
        sta unroll_left
        tax
        lda row_bit,x
        sec
        sbc #FIRST_ROW_BIT
        sta unroll_rows
        lda #>ABOVE
        ldx #>BELOW
        iny
        bne classes
        lda #>BELOW
        ldx #>ABOVE
classes sta slot_class_behind+1
        stx slot_class_ahead+1
        #set_word open_branch, run_lengths ; none is open yet

row     lda unroll_top
        clc
        adc unroll_row
        cmp #ROWS
        bcs next
        jsr unroll_test
next    ldx unroll_row
        lda row_bit,x
        eor unroll_rows
        sta unroll_rows
        txa
        clc
        adc unroll_step
        sta unroll_row
        dec unroll_left
        bne row

        #copy piece_zero
        jsr patch_branch
        ldy #piece_next_column-pieces
        jmp copy_piece
        .bend

;-----------------------------------------------------------------------
; unroll_test: append one row of a chain.
;
; In:       A       the field's row
; Clobbers: A, X, Y, chars_ptr
; Cost:     about 4,000 cycles
;-----------------------------------------------------------------------
unroll_test
        .block
row     = work+11
        sta row
        sec
        sbc unroll_step
        ldy #slot_behind
        jsr set_source_slot
        lda row
        ldy #slot_here
        jsr set_source_slot
        lda row
        clc
        adc unroll_step
        ldy #slot_ahead
        jsr set_source_slot
        lda slot_here
        sta slot_there
        sta slot_colour
        lda slot_here+1
        clc
        ldy unroll_dir
        adc to_other_screen,y
        sta slot_there+1
        lda slot_here+1
        clc
        adc to_colour_ram,y
        sta slot_colour+1

        jsr list_run
        lda row
        sec
        sbc unroll_step
        ldx #ENTER_OPERAND
        ldy #slot_behind
        jsr note_edge
        #copy piece_enter
        jsr patch_branch
        lda row
        clc
        adc unroll_step
        ldx #TEST_OPERAND
        ldy #slot_ahead
        jsr note_edge
        #copy piece_test
        ldx copy_place
        ldy copy_place+1
        stx open_branch
        dey
        sty open_branch+1

        ldx unroll_row
        ldy unroll_band
        lda #piece_change-pieces
        jsr marks
        lda unroll_row
        cmp #SAMPLE_ROW
        bne sampled
        #copy piece_sample

sampled lda unroll_row
        bne above_done
        ldx #MARKS_ABOVE
        ldy unroll_band
        dey
        bpl above
        ldy #BANDS-1
above   jsr spill
above_done
        ldy #0
        lda row
        cmp #LAST_ROW
        beq below
        ldy unroll_band
        iny
        lda unroll_row
        cmp #BAND_ROWS-1
        bne below_done
below   ldx #MARKS_BELOW
        jsr spill
below_done
        ldy #piece_copy_centred-pieces
        lda unroll_dir
        beq last
        ldy #piece_copy_aligned-pieces
last    jmp copy_piece

; Appends the piece at A, which marks band Y from table X of MARKS.
spill   lda #piece_spill-pieces
marks   pha
        lda marks_offsets,x
        sta slot_marks
        jsr set_mark_slots
        pla
        tay
        jmp copy_piece

; By direction: offsets in pages from the screen that is read.
to_other_screen
        .byte >(CENTRED_SCREEN-SCREEN), >((SCREEN-CENTRED_SCREEN)&$ffff)
to_colour_ram
        .byte >(COLOUR_RAM-SCREEN), >(COLOUR_RAM-CENTRED_SCREEN)
        .bend

;-----------------------------------------------------------------------
; set_source_slot: set a slot to a row of the screen that is read.
;
; In:       A       the row, from -1 to ROWS
;           Y       the slot
; Clobbers: A, X, chars_ptr
; Cost:     at most 100 cycles
;-----------------------------------------------------------------------
set_source_slot
        .block
        tax
        cpx #ROWS
        bcc inside
        inx
        beq wrap_up
        ldx #0
        beq inside              ; always
wrap_up ldx #LAST_ROW
inside  lda unroll_dir
        beq aligned
        lda #>(CENTRED_SCREEN-SCREEN)
aligned ora #>SCREEN
        jsr chars_point
        lda chars_ptr
        sec
        sbc #ROW_SLOT_BIAS
        sta $00,y
        lda chars_ptr+1
        sbc #0
        sta $01,y
        rts
        .bend

;-----------------------------------------------------------------------
; note_edge: if row A lies beyond the field, note the operand that the next
; piece will have X bytes in, from slot Y.
;
; Clobbers: A, X
;-----------------------------------------------------------------------
note_edge
        cmp #ROWS
        bcc +
        txa
        ldx edge_sites
        inc edge_sites
        clc
        adc copy_place
        sta edge_site_low,x
        lda copy_place+1
        adc #0
        sta edge_site_high,x
        lda $00,y
        adc #ROW_SLOT_BIAS-BIAS
        sta edge_wrapped_low,x
        lda $01,y
        adc #0
        sta edge_wrapped_high,x
+       rts

;-----------------------------------------------------------------------
; patch_branch: make the last test's branch go to copy_place.
;
; In:       open_branch  the address after that branch, less a page
; Clobbers: A, Y
; Cost:     23 cycles
;-----------------------------------------------------------------------
patch_branch
        lda copy_place
        sec
        sbc open_branch
        ldy #$ff
        sta (open_branch),y
        rts

;-----------------------------------------------------------------------
; list_run: enter the run that starts at copy_place in the band's table,
; for each mask that it covers and that has no shorter run.
;
; Clobbers: A, Y
; Cost:     at most 50 cycles for each such mask
;-----------------------------------------------------------------------
list_run
        .block
        lda unroll_rows
mask    tay                     ; Y = each subset of unroll_rows in turn
        lda unroll_left
        cmp run_lengths,y
        bcs next
        sta run_lengths,y
        lda copy_place
        sta (slot_runs),y
        iny
        lda copy_place+1
        sta (slot_runs),y
        dey
next    dey
        tya
        and unroll_rows
        bne mask
        rts
        .bend
