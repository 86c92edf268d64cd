        *=$c000
        lda $eaa5
        ldx #5
wait    dex
        bne wait
        lda #0
        cmp $ea24
        clc
        lda #0
        rts
