; strict
        .fill 1         ; error: TMPx does not take `.fill`
        .assert 1       ; error: TMPx does not take `.assert`
        .byte 1<<1      ; error: the operator `<<`
        lda #-1         ; error: unary minus
        lda #'a'        ; error: single quotes
        .text "a","b"   ; error: a list in place of one string
        nop $10         ; error: `nop` with an operand
        isb $10         ; error: the mnemonic `isb`
l:      nop             ; error: a colon after a label
        .byte 1 + 2     ; error: a space before an operator
