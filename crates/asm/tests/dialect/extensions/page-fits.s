        *= $10fe        ; bytes: @10fe
        .page
        .word 1         ; bytes: 01 00
        .endpage
