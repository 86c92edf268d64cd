        *=$c000
        ldx #5
        stx $c6
copy    lda keys-1,x
        sta $0276,x
        dex
        bne copy
        jmp $a474
keys    .text "load"
        .byte 13
