counts_done
        jmp gen_done
        .include "../counters.s"
