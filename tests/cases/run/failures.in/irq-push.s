        *=$c000
        lda #<irq
        sta $314
        lda #>irq
        sta $315
loop    jmp loop
        pha
        jmp $ea31
irq = loop+3
