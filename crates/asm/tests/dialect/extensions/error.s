        .if 0
        .error "not this"
        .endif
        .error "but this" ; error: but this
