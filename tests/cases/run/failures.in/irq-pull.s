        *=$c000
        lda #<irq
        sta $314
        lda #>irq
        sta $315
loop    jmp loop
        pla
        jmp $ea81
irq = loop+3
