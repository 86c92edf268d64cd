        *=$0801
        .word line1, 10
        .byte $9e
        .text "2200 by us"
        .byte 0
line1
        .word 0
        *=2200
        rts
