        *= $c000        ; bytes: @c000
        lda #1          ; bytes: a9 01
        .if 0
        nop
        .fi             ; refused: this does not end the `.if`
        rts
