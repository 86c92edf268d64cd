;=======================================================================
; Division and decimal digits, for the four-byte `number`.
;=======================================================================

        #rare_variables
typed           *= *+4          ; a number that is read digit by digit
        #code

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
        .cycles 20, 20
        sta number
        stx number+1
        lda #0
        sta number+2
        sta number+3
        rts
        .endcycles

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
digit_count     = scratch+5
place           = scratch+4     ; in `digits`
tally           = number+2      ; the digit, while number is a word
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

digit   sty place
        lda #"0"
        sta tally
        sec
-       lda number
        sbc powers_low,x
        tay
        lda number+1
        sbc powers_high,x
        bcc found
        sta number+1
        sty number
        inc tally
        bne -                   ; always
found   ldy place
        lda tally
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
; print_digits: print what number_digits has spelt.
;
; Clobbers: A, X, Y, number, divisor, digits
; Cost:     number_digits, and 44 cycles a digit
;-----------------------------------------------------------------------
print_byte
        ldx #0
print_word
        jsr number_from_word
print_number
        jsr number_digits
print_digits
        lda digits,x
        jsr print_char
        dex
        bpl print_digits
        rts

; typed_clear: typed = 0. Keeps Y.
typed_clear
        lda #0
        ldx #4
-       sta typed-1,x
        dex
        bne -
        rts

;-----------------------------------------------------------------------
; typed_digit: if A is a digit, append it to `typed`, which stops growing
; at nine or ten digits.
;
; Out:      C       set, and A kept, if it is not
; Keeps:    Y
; Cost:     at most 980 cycles
;-----------------------------------------------------------------------
typed_digit
        .block
times_left      = scratch+4
carried         = scratch+1
        eor #"0"
        cmp #10
        bcc append
        eor #"0"
        rts
append  ldx typed+3
        cpx #256/10
        bcs huge
        ldx #0
byte    pha                     ; what the byte below carries
        lda #10
        sta times_left
        lda #0
        sta carried
        pla
times   clc
        adc typed,x
        bcc added
        inc carried
added   dec times_left
        bne times
        sta typed,x
        lda carried
        inx
        cpx #4
        bne byte
huge    clc
        rts
        .bend
