        .include "../head.s"
        lda generation
        cmp #3
        bcs quick
        ldx #0
loop    dex
        bne loop
quick
        .include "../tail.s"
