        *=$c000
        lda $ecf1
        sta $fb
        lda $ecf2
        rts
