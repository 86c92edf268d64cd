        *= $10fd
        .cycles 3       ; error: takes up to 4 cycles
        bne *+10
        .endcycles
