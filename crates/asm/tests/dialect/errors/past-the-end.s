        *= $ffff
        nop
        nop             ; error: the output passes $ffff
        nop
        *= $12345       ; error: lies outside $0000 to $ffff
