        .text "£1"      ; refused: `£` is emitted as its 2 bytes of UTF-8
                        ; bytes: c2 a3 31
        .text "1"       ; £ in a comment is fine ; bytes: 31
say     .macro
        .text "@1"      ; refused: `é`
        .endm
        #say "é"        ; bytes: c3 a9
