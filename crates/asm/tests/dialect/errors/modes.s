        ldx ($10),y     ; error: `ldx` takes `#byte`, `zp`, `zp,y`, `abs`, `abs,y`
        sta #1          ; error: no addressing mode for `#1`
        lda             ; error: `lda` needs an operand
        lda $10,z       ; error: expected `x` or `y`
tas     .byte 0         ; error: a mnemonic cannot be used as a name
