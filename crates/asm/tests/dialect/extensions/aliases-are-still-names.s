m       .macro
        nop
        .endm
asr = 5
isb     lda asr         ; bytes: a5 05
sbx     #m              ; bytes: ea
dcm
        .word isb,sbx,dcm ; bytes: 00 10 02 10 03 10
