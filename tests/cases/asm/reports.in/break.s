- nop
 .rept 2
 .break
 .next
stop .break
 bne -
