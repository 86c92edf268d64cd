entry
        rst             ; refused: did you mean `rts`?
        jam             ; refused: `.byte $02`
lda10                   ; warning: a space is needed after `lda`
        something       ; refused: a label that nothing uses
        nop             ; bytes: ea
