        .byte 7
