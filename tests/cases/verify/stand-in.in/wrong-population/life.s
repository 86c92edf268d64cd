        .include "../head.s"
        inc population+1
        .include "../tail.s"
