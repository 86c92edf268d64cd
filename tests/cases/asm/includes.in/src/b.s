 .byte "2"
