put     .macro
        lda \1,x
        sta $0400,x
        .endm
        *= $c000
start   ldx #4
loop    #put hello
        dex
        bpl loop
        rts
hello   .screen "hello"
