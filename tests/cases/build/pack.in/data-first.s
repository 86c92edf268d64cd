        *= $0801
        .byte 2,2,2
        .include "sum.s"
