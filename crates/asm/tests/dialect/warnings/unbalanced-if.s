        .endif          ; warning: has no `.if`
        .if 1           ; warning: has no `.endif`
        nop             ; bytes: ea
