top = $ffff
        lda #top+2      ; bytes: a9 01
