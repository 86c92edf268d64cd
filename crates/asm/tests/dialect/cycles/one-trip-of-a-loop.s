loop    .cycles 5
        dex             ; bytes: ca
        bne loop        ; bytes: d0 fd
        .endcycles
