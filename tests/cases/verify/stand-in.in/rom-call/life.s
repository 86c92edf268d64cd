        .include "../head.s"
        jsr $e4e0
        .include "../tail.s"
