        .goto ahead     ; error: is not a `.lbl` above this line
ahead   .lbl
m       .macro
        .goto ahead     ; error: of another macro or file
        .endm
        #m
