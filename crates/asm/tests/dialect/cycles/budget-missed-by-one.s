        .cycles 19      ; error: takes up to 20 cycles, over its budget of 19
        lda $2000,x     ; 4: the index cannot cross a page
        lda $2001,x     ; 5
        lda ($10),y     ; 6
        sta $2001,x     ; 5
        .endcycles
