        *=$c000
        jsr $b7f7
