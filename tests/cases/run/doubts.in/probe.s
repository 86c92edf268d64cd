        *= $c000
        lda #15
        ldx #8
        tay
        jsr $ffba
        lda #end-cmd
        ldx #<cmd
        ldy #>cmd
        jsr $ffbd
        jsr $ffc0
        ldx #15
        jsr $ffc6
-       jsr $ffcf
        jsr $ffd2
        cmp #13
        bne -
        rts
cmd     .text "m-r"
        .byte $c6, $e5
end
