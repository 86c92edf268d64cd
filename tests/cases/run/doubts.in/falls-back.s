; Gives up waiting for its drive code, and loads through the KERNAL.
        *=$0801
        .word last,10
        .byte $9e
        .text "2061"
        .byte 0
last    .word 0
        ldx #0
send    lda #8
        jsr $ffb1
        lda #$6f
        jsr $ff93
        ldy cmds,x
byte    inx
        lda cmds,x
        jsr $ffa8
        dey
        bne byte
        jsr $ffae
        inx
        lda cmds,x
        bne send
wait    bit $dd00
        dey
        bne wait
        lda #5
        ldx #<n
        ldy #>n
        jsr $ffbd
        lda #1
        ldx #8
        tay
        jsr $ffba
        lda #0
        jmp $ffd5
n       .text "level"
cmds    .byte 15
        .text "m-w"
        .byte 0,5,9, $78,$a9,2,$8d,0,$18,$4c,6,5
        .byte 5
        .text "m-e"
        .byte 0,5, 0
