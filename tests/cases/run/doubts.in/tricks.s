        *=$c000
        lda #>(on-1)
        pha
        lda #<(on-1)
        pha
        rts
on      jsr skip
        .byte 2
        jsr flags
        jsr drop
back    rts
skip    pla
        clc
        adc #1
        pha
        rts
flags   tsx
        inc $0101,x
        php
        rti
drop    pla
        pla
        jmp back
