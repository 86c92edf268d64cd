 .cycles 20
 nop
 jsr $ffd2
 .endcycles
