        *=$c000
        lda #<irq
        sta $314
        lda #>irq
        sta $315
loop    jmp loop
        pla
        pla
        rti
irq = loop+3
