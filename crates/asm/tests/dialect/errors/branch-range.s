        bne *+130       ; error: out of range by 1 byte
        bne *-130       ; error: out of range by 4 bytes
