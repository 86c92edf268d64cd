; bytes: 60
m       .macro
        .if @1
        nop
        .else
        rts
        .endif
        .endm
        #m "1-1"
