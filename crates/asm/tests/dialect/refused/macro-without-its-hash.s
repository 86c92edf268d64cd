wait    .macro
wait
        nop
        .endm

        #wait           ; bytes: ea
        .block
        wait            ; refused: a macro is called as `#wait`
        .bend
