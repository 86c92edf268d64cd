 *=$c000
 .include "step.s"
add clc
 adc #step
 rts
