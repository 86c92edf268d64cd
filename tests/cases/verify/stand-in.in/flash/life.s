        .include "../head.s"
        inc $d020
        .include "../tail.s"
