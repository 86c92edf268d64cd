        *=$c000
        ldx #2
next    inc bytes,x
        dex
        bpl next
        stx $d020
        rts
bytes   .byte 1, 2, 3
