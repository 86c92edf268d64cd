        *=$c000
fill    sta $d7f0
        inc fill+1
        bne fill
        rts
