        .include "../head.s"
        ldx generation
loop    dex
        bne loop
        .include "../tail.s"
