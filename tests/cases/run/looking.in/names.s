        *= $c000
        jsr +
        rts
+       nop
        rts
