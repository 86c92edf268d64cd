        .cycles 0       ; error: takes up to 6 cycles
        lda #1
        .byte $2c       ; bit, which swallows the next instruction
        lda #2
        .endcycles
