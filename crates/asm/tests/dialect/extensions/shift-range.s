        .word 1<<64     ; error: a shift must be by 0 to 63 bits
