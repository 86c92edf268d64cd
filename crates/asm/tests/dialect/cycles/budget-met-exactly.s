        .cycles 20
        lda $2000,x     ; bytes: bd 00 20
        lda $2001,x     ; bytes: bd 01 20
        lda ($10),y     ; bytes: b1 10
        sta $2001,x     ; bytes: 9d 01 20
        .endcycles
