        *=$c000
        lda #$4c
        sta hit
        nop
hit     lda #0
        rts
