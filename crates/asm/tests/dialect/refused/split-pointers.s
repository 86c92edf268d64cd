ptr     = $ff
        lda (ptr),y     ; refused: takes its high byte from $00
                        ; bytes: b1 ff
        jmp ($ffff)     ; refused: takes its high byte from $ff00
                        ; bytes: 6c ff ff
; Operands that the program fills in.
        lda ($ff),y     ; bytes: b1 ff
vector  jmp ($ffff)     ; bytes: 6c ff ff
