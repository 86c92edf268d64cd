        .include "../head.s"
        ldx generation
        dex
        stx counted_generation
        lda #0
        sta births
        inc counted_generation+1
counts_done
        inc births
        jmp gen_done
        .include "../counters.s"
