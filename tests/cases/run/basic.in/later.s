        *=$0801
        .word line1, 10
        .byte $97
        .text "53280,0:"
        .byte $99,$c7
        .text "(65);"
        .byte $22
        .text "b"
        .byte $22
        .byte 0
line1
        .word line2, 20
        .byte $89
        .text "40"
        .byte 0
line2
        .word line3, 30
        .byte $80
        .byte 0
line3
        .word line4, 40
        .byte $9e
        .text "2200"
        .byte 0
line4
        .word 0
        *=2200
        lda $d020
        and #15
        ora #6
        sta $d7ff
