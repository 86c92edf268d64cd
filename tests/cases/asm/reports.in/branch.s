 bne *-1
