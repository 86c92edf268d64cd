        *=$c000
        jmp $fe66
