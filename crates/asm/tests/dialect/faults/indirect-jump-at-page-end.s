; bytes: 6c ff 12 6c fe 12
        jmp ($12ff)     ; refused: takes its high byte from $1200
        jmp ($12fe)
