        *=$c000
wait    lda $c6
        beq wait
        rts
