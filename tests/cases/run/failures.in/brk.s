        *=$c000
        nop
        brk
