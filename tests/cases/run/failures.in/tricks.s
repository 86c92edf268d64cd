        *=$c000
        lda #>(on-1)
        pha
        lda #<(on-1)
        pha
        rts
on      jsr skip
        .byte 2
        jsr drop
back    lda #$60
        sta $4000
        jsr $4000
        lda #2
        sta made
made    nop
skip    tsx
        inc $0101,x
        rts
drop    pla
        pla
        jmp back
