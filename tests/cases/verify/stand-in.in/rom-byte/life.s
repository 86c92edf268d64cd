        .include "../head.s"
        lda $e500
        .include "../tail.s"
