        .binary "digits.txt",1,3        ; refused: `.binary` has no length
                                        ; bytes: 33
        .binary "digits.txt",5          ; refused: the file has only 4
        .binary "digits.txt",2          ; bytes: 32 33
