        .include "../head.s"
        ldx generation
        dex
        stx counted_generation
        lda #0
        sta births
        inc deaths
counts_done
        inc births
        jmp gen_done
        .include "../counters.s"
