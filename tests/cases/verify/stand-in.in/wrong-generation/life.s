        .include "../head.s"
        inc generation+3
        .include "../tail.s"
