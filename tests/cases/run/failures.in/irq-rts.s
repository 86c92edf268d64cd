        *=$c000
        lda #<irq
        sta $314
        lda #>irq
        sta $315
loop    jmp loop
        rts
irq = loop+3
