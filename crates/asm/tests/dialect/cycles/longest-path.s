        .cycles 0       ; error: takes up to 11 cycles
        beq other       ; 2, or 3
        nop             ; 2
        jmp done        ; 3
other   inc $2000       ; 6
done    nop             ; 2
        .endcycles
