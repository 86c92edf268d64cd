        *=$c000
        sei
        lda #$35
        sta 1
        lda #<irq
        sta $fffe
        lda #>irq
        sta $ffff
        jsr outer
outer   ldy #0
wait    dex
        bne wait
        dey
        bne wait
        jsr bug
bug     lda #>data
        pha
        pha
        rts
irq     rti
        *=$c1c1
data    .fill 40,$ea
