        .include "../head.s"
        inc gen_cycles+0
        .include "../tail.s"
