        *=$c000
        sei
        lda #$35
        sta 1
        lda #<irq
        sta $fffe
        lda #>irq
        sta $ffff
        jsr bug
loop    jmp loop
        pla
        jsr inner
        rts
inner   rts
irq     rti
bug = loop+3
