        .include "../head.s"
        lda generation
        lsr a
        beq first
        lda #88
first   sta gen_cycles
        nop
        .include "../tail.s"
