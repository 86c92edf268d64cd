        *= $10fe
        .page           ; error: $10fe-$1100 crosses the page boundary at $1100
        .byte 1,2,3
        .endpage
