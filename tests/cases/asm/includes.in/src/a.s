 .byte "9"
