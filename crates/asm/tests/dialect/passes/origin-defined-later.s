        *= base         ; bytes: @2000
l       .word l         ; bytes: 00 20
base = $2000
