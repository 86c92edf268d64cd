        *=$c000
        nop
        rts
