        .include "../head.s"
step    jmp step
        .include "../tail.s"
