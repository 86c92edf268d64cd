        .incbin "../refused/digits.txt",1,2    ; bytes: 31 32
        .incbin "../refused/digits.txt",-1     ; bytes: 33
        .incbin "../refused/digits.txt",3,0
        .incbin "../refused/digits.txt",2,3    ; refused: asks for 3 bytes, but the file has only 2
                                                ; bytes: 32 33
        .incbin "../refused/digits.txt",5      ; refused: skips 5 bytes
        .incbin "../refused/digits.txt"        ; bytes: 30 31 32 33
