m       .macro
        .byte \10       ; bytes: 0a
        .endm
        #m 1,2,3,4,5,6,7,8,9,10
