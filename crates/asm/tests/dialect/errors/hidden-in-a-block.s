        .block
inner   nop
        .bend
        jmp inner       ; error: cannot be seen from outside
