; bytes: 4c 03 10 4c 00 10
hop     .segment
at_@1   jmp at_@2       ; @3 in a comment is no argument
        .endm
        #hop "a","b"
        #hop "b","a"
