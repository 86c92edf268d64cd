;=======================================================================
; A rule chosen on the C64, at no cost to the one that was built in.
;
; Under another rule each line of the kernel for runs calls hires_by_rule
; in place of its own logic, and the short cuts and the sweeps are shut
; off. The rule is a polynomial as in tables/hires.s, which is written here
; as code.
;=======================================================================

; Bit planes. The first is the result so far, and the others are made from
; the total of the nine cells.
hires_so_far    = sliced_pair
hires_total_1   = sliced_pair+1
hires_total_2   = sliced_pair+2
hires_total_4   = sliced_temp
hires_total_8   = sliced_temp+1
hires_alive     = sliced_temp+2
hires_odd_alive = sliced_temp+3

OPCODE_EOR_ZP   = $45
OPCODE_EOR_BYTE = $49

; #hires_gather line: moves the sums of that line and the two above it into
; the first three places, and loads the cells of the middle one.
hires_gather .macro
        .if \1 != 2
        lda sliced_odd+3
        sta sliced_odd+((\1+1)&3)
        lda sliced_twos+3
        sta sliced_twos+((\1+1)&3)
        .endif
        #sliced_alive "lda", \1
        .if \1 != 2
        jmp hires_by_rule
        .endif
        .endm

; #hires_add_three planes, sum: stores the low bit of their sum, and leaves
; the carry in A. 24 cycles.
hires_add_three .macro
        lda \1
        eor \1+1
        tax
        eor \1+2
        sta \2
        eor \1+1
        axs #0                  ; X = where the first differs from both others
        txa
        eor \1
        .endm

;-----------------------------------------------------------------------
; hires_by_rule_0 to hires_by_rule_3: #sliced_apply for a line, mod 4.
;
; Out:      A       the next generation of the row above
; Clobbers: X
; Cost:     at most 150 cycles, and 3 for each part of a term
;-----------------------------------------------------------------------
hires_by_rule_0 #hires_gather 0
hires_by_rule_1 #hires_gather 1
hires_by_rule_3 #hires_gather 3
hires_by_rule_2 #hires_gather 2
hires_by_rule
        sta hires_alive
        #hires_add_three sliced_twos, hires_total_2
        .if SLICED_FLIP
        eor #SLICED_FLIP
        .endif
        sta hires_total_4
        #hires_add_three sliced_odd, hires_total_1
        tax                     ; X = the carry into the twos
        eor hires_total_2
        .if SLICED_FLIP
        eor #SLICED_FLIP
        .endif
        sta hires_total_2
        eor #$ff
        axs #0                  ; X = the carry into the fours
        lda hires_total_4
        sax hires_total_8
        txa
        eor hires_total_4
        sta hires_total_4
        lda hires_total_1
        and hires_alive
        sta hires_odd_alive
hires_polynomial
        .fill HIRES_FORM_BYTES+(HIRES_TERMS*((2*HIRES_TERM_PARTS)-1))

; The polynomial's form. Each HIRES_TERM stands for instructions that
; exclusive-or a term into A: those for the totals 8, 6, 4, 2 and 0.
HIRES_TERM      = $ff
HIRES_TERMS     = 5
hires_form
        lda #0
        .byte HIRES_TERM
        and hires_total_8
        sta hires_so_far
        lda #0
        .byte HIRES_TERM
        and hires_total_2
        .byte HIRES_TERM
        and hires_total_4
        eor hires_so_far
        sta hires_so_far
        lda #0
        .byte HIRES_TERM
        and hires_total_2
        eor hires_so_far
        .byte HIRES_TERM
        rts
HIRES_FORM_BYTES = *-hires_form

; The parts that a term may have, from the last to the first.
HIRES_TERM_PARTS = 4
hires_part_opcodes
        .byte OPCODE_EOR_ZP, OPCODE_EOR_ZP, OPCODE_EOR_BYTE, OPCODE_EOR_ZP
hires_part_operands
        .byte hires_alive, hires_odd_alive, $ff, hires_total_1

;-----------------------------------------------------------------------
; hires_take_rule: have the kernel run rule_birth and rule_survival.
;
; Clobbers: A, X, Y
; Cost:     at most 7,000 cycles, in which it cannot be abandoned
;-----------------------------------------------------------------------
hires_take_rule
        .block
dead            = hires_scratch   ; a word, with a bit for each total
alive           = hires_scratch+2 ; the same: what being alive changes
form_at         = hires_scratch+4
        lsr step_abortable
        ldx #3
        ldy #0                  ; Y = 1 for another rule than the build's
-       lda rule_birth,x
        cmp built,x
        beq +
        ldy #1
+       dex
        bpl -
        cpy hires_patched
        beq terms
        sty hires_patched
        jsr hires_exchange
terms   lda hires_patched
        beq done

        lda rule_survival       ; the total includes a living cell
        asl a
        eor rule_birth
        sta alive
        lda rule_survival+1
        rol a
        eor rule_birth+1
        sta alive+1
        #copy_word rule_birth, dead
        ldx #dead
        jsr hires_coefficients
        ldx #alive
        jsr hires_coefficients

        ldx #0
        ldy #0                  ; Y = the place in hires_polynomial
form    lda hires_form,x
        cmp #HIRES_TERM
        beq term
        sta hires_polynomial,y
        iny
next    inx
        cpx #HIRES_FORM_BYTES
        bne form
done    asl step_abortable
        rts

term    stx form_at
        ldx #HIRES_TERM_PARTS-1
part    cpx #2                  ; two coefficients from each word
        bcc living
        asl dead
        rol dead+1
        jmp taken
living  asl alive
        rol alive+1
taken   bcc absent
        lda hires_part_opcodes,x
        sta hires_polynomial,y
        lda hires_part_operands,x
        sta hires_polynomial+1,y
        iny
        iny
absent  dex
        bpl part
        ldx form_at
        bne next                ; always

built   .word RULE_BIRTH, RULE_SURVIVAL
        .bend

;-----------------------------------------------------------------------
; hires_coefficients: turn a function of the total into its polynomial.
; Each bit becomes the parity of those whose numbers have no bit that its
; own lacks (the Moebius transform).
;
; In:       X       the address of a word in the zero page, with bit n for
;                   the total n, up to 9
; Out:      that word, shifted so that the coefficient for 9 is its top bit
; Clobbers: A, Y
;-----------------------------------------------------------------------
hires_coefficients
        .block
        lda 1,x
        eor 0,x
        sta 1,x
        inx
        jsr within
        dex
        jsr within
        ldy #16-(2*HIRES_TERMS)
-       asl 0,x
        rol 1,x
        dey
        bne -
        rts

within  lda #%01010101
        ldy #1
        jsr fold
        lda #%00110011
        ldy #2
        jsr fold
        lda #%00001111
        ldy #4
fold    and 0,x                 ; each of those bits, into the one Y higher
-       asl a
        dey
        bne -
        eor 0,x
        sta 0,x
        rts
        .bend

;-----------------------------------------------------------------------
; hires_exchange: exchange hires_patches with the code that they name.
;
; Clobbers: A, X, Y, hires_first
;-----------------------------------------------------------------------
hires_exchange
        .block
        ldx #0
patch   #copy_word_at hires_patches, hires_first
        ldy hires_patches+2,x
byte    lda (hires_first),y
        pha
        lda hires_patches+3,x
        sta (hires_first),y
        pla
        sta hires_patches+3,x
        inx
        dey
        bpl byte
        txa
        axs #256-3
        cpx #HIRES_PATCH_BYTES
        bne patch
        rts
        .bend

; #hires_patch_line "line", "line mod 4"
hires_patch_line .macro
        .word hires_row_@1::apply
        .byte 5, >hires_commit_@1, <hires_commit_@1, OPCODE_JMP
        .byte >hires_by_rule_@2, <hires_by_rule_@2, OPCODE_JSR
        .if SLICED_LIFE
        .word hires_row_@1::short_cut+1
        .byte 0, 0              ; the branch goes to the next instruction
        .endif
        .endm

hires_patched
        .byte 0                 ; 1 while they are in the kernel

; Each is an address, a length less one, and the bytes from the last down.
hires_patches
        #hires_patch_line "0", "0"
        #hires_patch_line "1", "1"
        #hires_patch_line "2", "2"
        #hires_patch_line "3", "3"
        #hires_patch_line "4", "0"
        #hires_patch_line "5", "1"
        #hires_patch_line "6", "2"
        #hires_patch_line "7", "3"
        .if SLICED_LIFE
        .word hires_entries     ; no run starts with a test for empty rows
        .byte 15
        .byte >hires_busy_7, <hires_busy_7, >hires_busy_6, <hires_busy_6
        .byte >hires_busy_5, <hires_busy_5, >hires_busy_4, <hires_busy_4
        .byte >hires_busy_3, <hires_busy_3, >hires_busy_2, <hires_busy_2
        .byte >hires_busy_1, <hires_busy_1, >hires_busy_0, <hires_busy_0
        .endif
        .if HIRES_SWEEPS
        .word hires_busy_test+1 ; no step is busy,
        .byte 0, $ff
        .word hires_step_crowded+1 ; and a full field starts with all marked
        .byte 1, >hires_end_sweeping, <hires_end_sweeping
        .endif
HIRES_PATCH_BYTES = *-hires_patches
