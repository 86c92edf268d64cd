 .byte "1"
