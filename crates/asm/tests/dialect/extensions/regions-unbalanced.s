        .endpage        ; error: has no `.page`
        .endcycles      ; error: has no `.cycles`
        .page           ; error: has no `.endpage`
        .cycles 9       ; error: has no `.endcycles`
