        *=$c000
next    jsr $ffe4
        beq next
        jsr $ffd2
        cmp #13
        bne next
        rts
