ptr = $fb
width = 40
put     .macro
skip    lda #\1
        sta @2,x
        .endm
        *= $10f1
i       .var 1
draw
        .block
loop    #put width,"table"
        #put i,"ptr"
        lda table,x     ; may cross
        bne loop
        beq far
        .bend
table   .byte 1,2,3,4,5
far     *= $c000
        .offs far-*
moved   rts
i       .var 2
x nop
