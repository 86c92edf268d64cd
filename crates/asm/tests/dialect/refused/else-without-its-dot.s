        .if 1
        nop             ; bytes: ea
        else            ; refused: did you mean `.else`?
        rts             ; bytes: 60
        .endif
