        *=$c000
        jsr wait
wait    jsr $ffe4
        beq wait
        jmp $4000
