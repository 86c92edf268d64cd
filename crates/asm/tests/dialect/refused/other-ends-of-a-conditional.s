        nop             ; bytes: ea
        .if 0
        .endc           ; refused: write `.endif`
        .if 0
        .ednif          ; refused: write `.endif`
        .if 0
        endif           ; refused: write `.endif`
        .if 0
#endif                  ; refused: write `.endif`
        .if 0
        .end if         ; refused: write `.endif`
