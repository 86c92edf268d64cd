        *= $0801
        .byte 2
inner   .block
        .include "sum.s"
        .bend
