        *=$0801
        .word line1, 10
        .byte $9e
        .text "2200"
        .byte 0
line1
        .word 0
        *=2200
        inc runs
        lda runs
        cmp #2
        bne first
        sta $d7ff
runs    .byte 0
first   ldx #4
        stx $c6
copy    lda keys-1,x
        sta $0276,x
        dex
        bne copy
        jmp $a474
keys    .text "run"
        .byte 13
