; bytes: d0 fe d0 fe
open    .segment
        .block
        .endm
close   .segment
        .bend
        .endm
        #open
l       bne l
        #close
l       bne l
