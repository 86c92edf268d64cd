        .incbin "../refused/digits.txt",0,-1   ; error: the length is -1
        .incbin "../refused/digits.txt",0,1,2  ; error: expected the end of the statement
        .incbin "lost.bin"                      ; error: cannot find
