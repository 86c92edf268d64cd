size = 1+               ; error: expected a value
        lda size
        .if size
        .endif
