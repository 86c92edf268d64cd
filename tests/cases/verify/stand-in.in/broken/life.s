        .include "../head.s"
        lda nowhere
        .include "../tail.s"
