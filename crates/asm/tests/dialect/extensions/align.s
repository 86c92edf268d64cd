        nop             ; bytes: ea
        .align 4,$ff    ; bytes: ff ff ff
        .align 4,$ff
        rts             ; bytes: 60
        .align 2        ; bytes: 00
        rts             ; bytes: 60
        .align 256
