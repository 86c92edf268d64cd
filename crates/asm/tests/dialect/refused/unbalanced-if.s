        .endif          ; refused: has no `.if`
        .if 1           ; refused: has no `.endif`
        nop             ; bytes: ea
