        .if 0
        nop
        .elif 1         ; refused: write `.else`, then an `.if`
        inx
        .else
        iny             ; bytes: c8
        .endif
