        .include "../head.s"
        inc deaths+1
        .include "../tail.s"
