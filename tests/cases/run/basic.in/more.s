        *=$0801
        .word line1, 10
        .byte $9e
        .text "2200"
        .byte 0
line1
        .word line2, 20
        .byte $81
        .text "i"
        .byte $b2
        .text "1"
        .byte $a4
        .text "9"
        .byte 0
line2
        .word 0
        *=2200
        rts
