        .else           ; error: this `.else` has no `.if`
        .if 0
        .else
        .else           ; error: the second `.else`
        .endif
