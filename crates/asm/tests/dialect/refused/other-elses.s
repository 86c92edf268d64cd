        .if 0
        .esle           ; refused: the other branch starts with `.else`
        else            ; refused: is skipped
#else                   ; refused: is skipped
        elif 1          ; refused: is skipped
        .ELSEIF 1       ; refused: is skipped
        else the border stays black
        .endif
        nop             ; bytes: ea
