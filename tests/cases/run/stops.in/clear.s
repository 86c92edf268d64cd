        *=$c000
        lda #147
        jsr $ffd2
        rts
