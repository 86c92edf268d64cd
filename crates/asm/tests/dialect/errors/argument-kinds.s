m       .macro
        .byte \1        ; error: argument 1 is a string, not a value
        lda @2          ; error: argument 2 is a value, not a string
        .endm
        #m "ab",5
