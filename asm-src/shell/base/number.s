;=======================================================================
; Division and decimal digits, for the four-byte `number`.
;=======================================================================

LARGE_WORD      = $4000         ; leaves room to add a few of them

;-----------------------------------------------------------------------
; number_divide: divide the low X+1 bytes of number by divisor.
;
; Out:      A       the remainder
; Clobbers: X, Y
; Cost:     at most 220 cycles a byte, and 7
;-----------------------------------------------------------------------
number_divide
        .block
        lda #0
next    ldy #8
        asl number,x
shift   rol a
        bcs fits
        cmp divisor
        bcc result
fits    sbc divisor
        sec
result  rol number,x
        dey
        bne shift
        dex
        bpl next
        rts
        .bend

;-----------------------------------------------------------------------
; number_from_word: number = A + 256 X.
;
; Clobbers: A
; Cost:     20 cycles
;-----------------------------------------------------------------------
number_from_word
        sta number
        stx number+1
        lda #0
        sta number+2
        sta number+3
        rts

;-----------------------------------------------------------------------
; number_digits: spell number in decimal.
;
; Digits are divided off two at a time until a word is left. Its hundreds
; and above are found by subtracting powers of ten.
;
; Out:      digits  the lowest first; the same in ASCII as on the screen
;           X       the index of the highest
; Clobbers: A, Y, number, divisor
; Cost:     at most 300 cycles below 256, and 1,100 below 65,536
;-----------------------------------------------------------------------
number_digits
        .block
        ldy #0                  ; the digits so far
again   ldx #3
        lda number+3
        bne long
        dex
        lda number+2
        beq word
long    sty digit_count
        lda #100
        sta divisor
        jsr number_divide
        ldy digit_count
        jsr pair
        iny
        iny
        bne again               ; always

word    ldx #0                  ; X = the power of ten, Y = its digit's index
        iny
larger  lda number
        cmp powers_low,x
        lda number+1
        sbc powers_high,x
        bcc highest
        iny
        inx
        cpx #POWERS
        bne larger
highest sty digit_count
        dex
        bpl digit
        lda number
        cmp #10
        bcs last
        dec digit_count
        bcc last                ; always

digit   sty divisor
        lda #"0"
        sta number+2
        sec
-       lda number
        sbc powers_low,x
        tay
        lda number+1
        sbc powers_high,x
        bcc found
        sta number+1
        sty number
        inc number+2
        bne -                   ; always
found   ldy divisor
        lda number+2
        sta digits,y
        dey
        dex
        bpl digit
        lda number
last    dey
        jsr pair
        ldx digit_count
        rts

        ; Spell A, which is below 100, at Y.
pair    ldx #"0"-1
        sec
-       inx
        sbc #10
        bcs -
        adc #"0"+10
        sta digits,y
        txa
        sta digits+1,y
        rts
        .bend

POWERS          = 3
powers_low
        .byte <100, <1000, <10000
powers_high
        .byte >100, >1000, >10000

;-----------------------------------------------------------------------
; print_byte: print A in decimal.
; print_word: print A + 256 X.
; print_number: print number.
;
; Clobbers: A, X, Y, number, divisor, digits
; Cost:     number_digits, and 44 cycles a digit
;-----------------------------------------------------------------------
print_byte
        ldx #0
print_word
        jsr number_from_word
print_number
        .block
        jsr number_digits
digit   lda digits,x
        jsr print_char
        dex
        bpl digit
        rts
        .bend

;-----------------------------------------------------------------------
; entry_number: read the digits at Y in entry into `goal`.
;
; Out:      Y       after them
;           A, X    as goal_word
;-----------------------------------------------------------------------
entry_number
        jsr goal_clear
-       lda entry,y
        iny
        jsr goal_digit
        bcc -
        dey                     ; falls through

;-----------------------------------------------------------------------
; goal_word: A + 256 X = goal, or more than any field's side if it is large.
; goal_clear: goal = 0.
;
; Keeps:    Y
;-----------------------------------------------------------------------
goal_word
        .block
        ldx #>LARGE_WORD
        lda goal+2
        ora goal+3
        bne low
        cpx goal+1
        bcc low
        ldx goal+1
low     lda goal
        rts
        .bend

goal_clear
        lda #0
        ldx #4
-       sta goal-1,x
        dex
        bne -
        rts

;-----------------------------------------------------------------------
; goal_digit: if A is a digit, append it to `goal`, which stops growing
; at nine or ten digits.
;
; Out:      C       set, and A kept, if it is not
; Keeps:    Y
; Cost:     at most 980 cycles
;-----------------------------------------------------------------------
goal_digit
        .block
        eor #"0"
        cmp #10
        bcc append
        eor #"0"
        rts
append  ldx goal+3
        cpx #256/10
        bcs huge
        ldx #0
byte    pha                     ; what the byte below carries
        lda #10
        sta divisor
        lda #0
        sta number+1
        pla
times   clc
        adc goal,x
        bcc added
        inc number+1
added   dec divisor
        bne times
        sta goal,x
        lda number+1
        inx
        cpx #4
        bne byte
huge    clc
        rts
        .bend
