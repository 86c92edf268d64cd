 .cycles 9
 nop
 .endcycles
 .cycles 2,2
 nop
 .endcycles
 .cycles 2,9
 lda $1001,x
 .endcycles
