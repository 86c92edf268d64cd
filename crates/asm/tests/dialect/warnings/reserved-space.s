; bytes: 60 ea
table   *= *+1          ; warning: reserved for `table` holds code or data, from $1000
overlay *= *+1
        *= table
        rts
        *= $0300
        .offs overlay-*
        nop
