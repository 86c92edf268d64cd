; Row addresses and cell bitmasks.
; Written by `green64 tables`: edit crates/life-build/src/tables, not this file.

; Where each row starts in a screen or in colour RAM: low bytes.
row_address_lo
        .byte $00,$28,$50,$78,$a0,$c8,$f0,$18,$40,$68,$90,$b8,$e0,$08,$30,$58
        .byte $80,$a8,$d0,$f8,$20,$48,$70,$98,$c0

; High bytes.
row_address_hi
        .byte $00,$00,$00,$00,$00,$00,$00,$01,$01,$01,$01,$01,$01,$02,$02,$02
        .byte $02,$02,$02,$02,$03,$03,$03,$03,$03

; A cell's bit in its character, by 2 * (y AND 1) + (x AND 1).
cell_bitmask
        .byte $01,$02,$04,$08
