        .include "../head.s"
        jmp gen_done
        .byte $8b
        lax $02
        .include "../tail.s"
