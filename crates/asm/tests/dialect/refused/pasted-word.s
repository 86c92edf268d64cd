do      .macro
        @1              ; refused: did you mean `rts`?
        .endm
        #do "rst"
        #do "entry"
        nop             ; bytes: ea
