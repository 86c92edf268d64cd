        *=$c000
        lda #<irq
        sta $314
        lda #>irq
        sta $315
loop    jmp loop
        php
        pha
        jmp $ea81
irq = loop+3
