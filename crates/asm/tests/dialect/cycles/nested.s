        .cycles 4
        nop
        .cycles 1       ; error: takes up to 2 cycles
        nop
        .endcycles
        .endcycles
