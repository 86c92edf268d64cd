        .include "../head.s"
        inc births+0
        .include "../tail.s"
