        .include "../head.s"
        lda $fefe
        sta $fb
        .include "../tail.s"
