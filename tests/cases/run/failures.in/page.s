        *=$c000
        lda #$40
        sta $c100
        sta $c200
        jmp ($c1ff)
