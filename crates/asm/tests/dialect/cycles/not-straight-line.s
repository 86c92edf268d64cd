        .cycles 99      ; error: a region with a loop, at $1001
loop    dex
        bne loop
        .endcycles
        .cycles 99      ; error: a region with a call
        jsr $ffd2
        .endcycles
        .cycles 99      ; error: no 6510 instruction
        .byte 2
        .endcycles
        .cycles 99      ; error: in one piece
        *= *+1
        .endcycles
