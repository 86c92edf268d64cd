; Exits with 42 if it finds its table whole. It is entered at `main`.
main    lda #0
        tax
sum     clc
        adc table,x
        inx
        bne sum
        ldx #$35
        stx 1
        sta $d7ff
stay    jmp stay
table   .byte 43 ; with 255 ones, that makes 42
        .fill 2000, 1
