; strict
        *= base         ; error: not yet known
        nop
base = $2000
