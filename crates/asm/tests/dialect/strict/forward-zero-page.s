; strict
        lda z           ; error: force the absolute form with `!`
z = $10
