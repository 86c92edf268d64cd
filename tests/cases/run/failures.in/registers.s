        *=$c000
        lda #1
        ldx #2
        brk
