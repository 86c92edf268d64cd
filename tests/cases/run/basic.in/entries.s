        *=$0801
        .word line1, 10
        .byte $9e
        .text "2200"
        .byte 0
line1
        .word 0
        *=2200
        lda #10
        sta $14
        lda #0
        sta $15
        jsr $a8bc
        jsr $fddd
        jsr $f156
        jsr $e3bf
        jsr $a644
        lda #7
        sta $d7ff
