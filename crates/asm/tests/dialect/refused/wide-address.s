        sta $d0200      ; refused: $d0200 does not fit in 16 bits, and is cut to $0200
                        ; bytes: 8d 00 02
        jmp $10000      ; refused: is cut to $0000
                        ; bytes: 4c 00 00
        sta $ffff+$201  ; bytes: 8d 00 02
