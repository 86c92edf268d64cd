        *=$c000
        sei
        lda #$33
        sta 1
copy    lda $d000,x
        sta $3000,x
        inx
        bne copy
        lda #$37
        sta 1
        rts
