; bytes: 01 04 05
        .byte 1,2,3
        *= $1001
        .byte 4         ; refused: at $1001; first written at refused/overlap.s:2:9
        .byte 5
