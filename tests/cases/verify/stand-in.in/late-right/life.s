        .include "../head.s"
        ldx generation
        dex
        stx counted_generation
        lda #0
        sta births
counts_done
        inc births
        jmp gen_done
        .include "../counters.s"
