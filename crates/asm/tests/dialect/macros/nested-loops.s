; bytes: 22 21 12 11
row     .var 2
rows    .lbl
col     .var 2
cols    .lbl
        .byte row*16+col
col     .var col-1
        .if col
        .goto cols
        .endif
row     .var row-1
        .if row
        .goto rows
        .endif
