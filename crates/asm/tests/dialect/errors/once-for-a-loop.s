i       .var 100
l       .lbl
        .byte 256+i     ; error: 356 ($164) does not fit
i       .var i-1
        .if i
        .goto l
        .endif
