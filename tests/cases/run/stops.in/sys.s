        *=$0801
        .word end, 10
        .byte $9e
        .text "3e3"
        .byte 0
end     .word 0
        *=3000
        lda #7
        sta $d7ff
