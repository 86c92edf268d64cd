        .include "../head.s"
        jmp gen_done
        xaa #1
        .include "../tail.s"
