        .if later
        .block
l       jmp l           ; bytes: 4c 00 10
        .bend
        .endif
        .block
        jmp l           ; bytes: 4c 06 10
l       rts             ; bytes: 60
        .bend
later = 1
