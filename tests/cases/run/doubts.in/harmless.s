        *=$c000
        sta $e000,x
        bit $e0a9
        lda $fffe
        lda $ffd3
        dec 1
        lda $a123
        inc 1
        rts
