        *=$c000
        lda #STATUS
        sta $d7ff
never   rts
