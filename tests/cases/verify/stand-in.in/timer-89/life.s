        .include "../head.s"
        lda generation
        lsr a
        beq first
        lda #89
first   sta gen_cycles
        nop
        .include "../tail.s"
