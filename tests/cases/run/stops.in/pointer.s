        *=$c000
        lda #$ff
        sta $fb
        lda #$bf
        sta $fc
        ldy #2
        lda ($fb),y
        rts
