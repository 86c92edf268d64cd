; strict
        .pack $8000     ; error: TMPx does not take `.pack`
        nop
        .endpack        ; error: TMPx does not take `.endpack`
