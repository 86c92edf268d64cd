        .text "a",0,'b',"c"+1 ; bytes: 41 00 42 44
        .screen "a",$ff,'b'   ; bytes: 01 ff 02
        .shift "a",1          ; bytes: 41 81
        .byte ';',''','"'     ; bytes: 3b 27 22
