        *=$c000
        jmp first
        lda #7
        sta $d7ff
first   ldx #9
        stx $c6
copy    lda keys-1,x
        sta $0276,x
        dex
        bne copy
        jmp $a474
keys    .text "sys49155"
        .byte 13
