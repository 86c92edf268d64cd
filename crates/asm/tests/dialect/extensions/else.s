        .if 1
        .if 0
        .byte 1
        .else
        .byte 2         ; bytes: 02
        .endif
        .else
        .if 1
        .byte 3
        .else
        .byte 4
        .endif
        .endif
