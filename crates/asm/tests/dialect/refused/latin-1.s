        .text "£5"      ; refused: the host's byte
                        ; bytes: a3 35
        lda #"£"        ; refused: the host's byte
                        ; bytes: a9 a3
        .byte "{pound}" ; £ in a comment is fine ; bytes: 5c
