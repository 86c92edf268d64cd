        .endpack        ; error: has no `.pack`
        .pack $8000     ; error: at least one byte
        .endpack
        .pack $8000     ; error: has bytes at $7000
        *= $7000
        nop
        .pack $9000     ; error: cannot lie inside another
        .endpack
        .endpack
        .pack $10000    ; error: the address is 65536
        nop
        .endpack
        .pack $ffff
        jmp *           ; error: passes $ffff
        nop
        *= $ffff
        nop
        .endpack
        .pack $8000     ; error: has no `.endpack`
        nop
