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
        php
        pha
        pla
        pha
        rts
irq     rti
bug = loop+3
