        *=$c000
loop    inc $fb
        jmp loop
