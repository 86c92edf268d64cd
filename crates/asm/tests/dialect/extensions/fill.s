        .fill n         ; bytes: 00 00
        .fill 0,1
        .fill 3,-1      ; bytes: ff ff ff
n = 2
