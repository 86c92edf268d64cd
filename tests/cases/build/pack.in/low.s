        *= $0100
        .include "sum.s"
