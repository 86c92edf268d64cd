;=======================================================================
; Prints the primes below 256. A small project to run, profile and test
; with green64; docs/testing.md goes through it.
;=======================================================================

CHROUT  = $ffd2
RETURN  = 13

number  = $fb           ; the candidate that main has got to

        *= $0801
        .word basic_end, 10     ; 10 SYS2061
        .byte $9e
        .null "2061"
basic_end
        .word 0

;-----------------------------------------------------------------------
; main: sieve, then print each prime and a space, and end the line.
;
; Clobbers: A, X, Y, number
;-----------------------------------------------------------------------
main    .block
        jsr sieve
        ldx #2
next    stx number
        lda composite,x
        bne skip
        txa
        jsr print_decimal
        lda #" "
        jsr CHROUT
skip    ldx number
        inx
        bne next
        lda #RETURN
        jmp CHROUT
        .bend

        .include "primes.s"
