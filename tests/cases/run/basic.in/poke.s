        *=$0801
        .word line1, 10
        .byte $9e
        .text "2200:"
        .byte $97
        .text "55295,7"
        .byte 0
line1
        .word 0
        *=2200
        rts
