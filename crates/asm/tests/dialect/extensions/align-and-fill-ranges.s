        .align 0        ; error: the alignment is 0, but must be from 1 to 65536
        .fill -1        ; error: the count is -1
        .fill 2,256     ; error: 256 ($100) does not fit in a byte
        .fill 1,2,3     ; error: expected the end of the statement
