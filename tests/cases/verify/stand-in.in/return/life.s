        .include "../head.s"
        rts
        .include "../tail.s"
