        #m              ; error: must be defined above its call
m       .macro
        .endm
