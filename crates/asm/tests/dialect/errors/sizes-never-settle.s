        lda $1102-l
l       nop             ; error: `l` has not settled
