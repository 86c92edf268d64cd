        .include "../head.s"
        lda $fefe
        .include "../tail.s"
