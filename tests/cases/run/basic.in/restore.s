        *=$c000
        ldx #6
copy    lda head,x
        sta $8002,x
        dex
        bpl copy
        jmp *
head    .word warm
        .byte $c3,$c2,$cd,$38,$30
warm    lda #7
        sta $d7ff
