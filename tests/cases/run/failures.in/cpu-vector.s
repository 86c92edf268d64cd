        *=$c000
        sei
        lda #$35
        sta 1
        lda #<irq
        sta $fffe
        lda #>irq
        sta $ffff
        cli
loop    jmp loop
irq = $4000
