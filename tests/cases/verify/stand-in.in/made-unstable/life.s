        .include "../head.s"
        lda #$8b
        sta made
made    lda #1
        .include "../tail.s"
