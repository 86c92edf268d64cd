        *=$c000
        ldy #0
        sty $fb
        lda #$e0
        sta $fc
copy    lda ($fb),y
        sta ($fb),y
        iny
        bne copy
        inc $fc
        bne copy
        lda #$35
        sta 1
        jmp $ffd2
