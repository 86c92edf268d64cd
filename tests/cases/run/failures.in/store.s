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
        tsx
        lda #$50
        sta $0102,x
        rts
irq     rti
bug = loop+3
