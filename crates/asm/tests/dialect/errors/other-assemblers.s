        .org $0801      ; error: `*= $0801`
        lda #1|2        ; error: OR is written `.`
        lda 0x10        ; error: hex is written
        .byte "ab"      ; error: after `.text`
        lda #1+>2       ; error: at the very start
