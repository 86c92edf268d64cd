entry
        rst             ; warning: did you mean `rts`?
        jam             ; warning: `.byte $02`
lda10                   ; warning: a space is needed after `lda`
        something       ; warning: a label that nothing uses
        meant:
        used
        jmp used        ; bytes: 4c 00 10
