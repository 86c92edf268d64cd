 .byte "4",10
