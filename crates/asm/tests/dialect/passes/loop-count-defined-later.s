; bytes: 02 01
i       .var count
l       .lbl
        .byte i
i       .var i-1
        .if i
        .goto l
        .endif
count = 2
