l       bra l           ; bytes: 12 fe
        sac #1          ; bytes: 32 01
        sir #2          ; bytes: 42 02
        cln             ; bytes: 02
        rtd             ; bytes: 22
