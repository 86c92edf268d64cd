        *=$c000
        lda #$40
        sta $315
loop    jmp loop
