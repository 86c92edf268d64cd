 .byte "5",10
