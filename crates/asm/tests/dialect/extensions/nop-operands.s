        nop #1          ; bytes: 80 01
        nop $10         ; bytes: 04 10
        nop $10,x       ; bytes: 14 10
        nop !$10        ; bytes: 0c 10 00
        nop $1234,x     ; bytes: 1c 34 12
