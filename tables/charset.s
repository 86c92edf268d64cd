; The 2x2 charset.
; Written by `green64 tables`: edit crates/life-build/src/tables, not this file.

; Eight bytes for each character 0-15. Its bit 0 is the top left cell,
; bit 1 top right, bit 2 bottom left and bit 3 bottom right.
cell_glyphs
        .byte $00,$00,$00,$00,$00,$00,$00,$00,$f0,$f0,$f0,$f0,$00,$00,$00,$00
        .byte $0f,$0f,$0f,$0f,$00,$00,$00,$00,$ff,$ff,$ff,$ff,$00,$00,$00,$00
        .byte $00,$00,$00,$00,$f0,$f0,$f0,$f0,$f0,$f0,$f0,$f0,$f0,$f0,$f0,$f0
        .byte $0f,$0f,$0f,$0f,$f0,$f0,$f0,$f0,$ff,$ff,$ff,$ff,$f0,$f0,$f0,$f0
        .byte $00,$00,$00,$00,$0f,$0f,$0f,$0f,$f0,$f0,$f0,$f0,$0f,$0f,$0f,$0f
        .byte $0f,$0f,$0f,$0f,$0f,$0f,$0f,$0f,$ff,$ff,$ff,$ff,$0f,$0f,$0f,$0f
        .byte $00,$00,$00,$00,$ff,$ff,$ff,$ff,$f0,$f0,$f0,$f0,$ff,$ff,$ff,$ff
        .byte $0f,$0f,$0f,$0f,$ff,$ff,$ff,$ff,$ff,$ff,$ff,$ff,$ff,$ff,$ff,$ff

; The living cells in each character.
cell_count
        .byte $00,$01,$01,$02,$01,$02,$02,$03,$01,$02,$02,$03,$02,$03,$03,$04
