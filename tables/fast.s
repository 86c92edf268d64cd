; Tables of the fast engine. They suit every rule: the C64 builds the look-up
; pages from them and from the rule's two bit masks.
; Written by `green64 tables`: edit crates/life-build/src/tables, not this file.

; No 16-byte table crosses a page, which would cost a cycle a look-up.
        .align 16

; By a character or toggle: its bits in its own centred window.
own_share
        .byte $00,$10,$02,$12,$40,$50,$42,$52,$08,$18,$0a,$1a,$48,$58,$4a,$5a

; Its bits in the window to its right. Those in the one to its left are AND $05.
right_share
        .byte $00,$00,$20,$20,$00,$00,$20,$20,$80,$80,$a0,$a0,$80,$80,$a0,$a0

; The rows that its left side affects: bit 0 above, 1 its own, 2 below.
left_reach
        .byte $00,$03,$00,$03,$06,$07,$06,$07,$00,$03,$00,$03,$06,$07,$06,$07

; The rows that its right side affects: bit 0 above, 1 its own, 2 below.
right_reach
        .byte $00,$00,$03,$03,$00,$00,$03,$03,$06,$06,$07,$07,$06,$06,$07,$07

; By class: the living cells in columns 0-2 of such a row.
class_sum_1
        .byte $00,$01,$00,$01,$02,$01,$02,$03,$02,$03

; Those in columns 1-3.
class_sum_2
        .byte $00,$00,$01,$01,$01,$02,$02,$02,$03,$03

; Tables by window, each as the weights of bits 0-7.

window_weights

; 10 * the class of the bottom row.
weights_above
        .byte $00,$00,$0a,$1e,$00,$00,$1e,$14

; The class of the top row.
weights_below
        .byte $01,$03,$00,$00,$03,$02,$00,$00

; Columns 2 and 1 as a character.
weights_centre
        .byte $00,$02,$00,$08,$01,$00,$04,$00

; Columns 0 and 1, moved to 2 and 3.
weights_shifted
        .byte $10,$20,$40,$80,$00,$00,$00,$00

; Added to $0f: the dead cells of columns 2 and 1, as a character.
weights_centre_dead
        .byte $00,$fe,$00,$f8,$ff,$00,$fc,$00

; Added to $5a: the dead cells of the low nibble, placed as in a centred window.
weights_low_dead
        .byte $f0,$fe,$c0,$f8,$00,$00,$00,$00

; The living cells.
weights_cells
        .byte $01,$01,$01,$01,$01,$01,$01,$01

; 16 * the living cells.
weights_cells_16
        .byte $10,$10,$10,$10,$10,$10,$10,$10

; Those of columns 0 and 1.
weights_low_cells
        .byte $01,$01,$01,$01,$00,$00,$00,$00

; Those of columns 1 and 2.
weights_centre_cells
        .byte $00,$01,$00,$01,$01,$00,$01,$00

; Neighbours of column 1, row 0, and 9 more if it is alive.
weights_cell_1_0
        .byte $01,$09,$01,$01,$01,$00,$01,$00

; Neighbours of column 1, row 1, and 9 more if it is alive.
weights_cell_1_1
        .byte $01,$01,$01,$09,$01,$00,$01,$00

; Neighbours of column 2, row 0, and 9 more if it is alive.
weights_cell_2_0
        .byte $00,$01,$00,$01,$09,$01,$01,$01

; Neighbours of column 2, row 1, and 9 more if it is alive.
weights_cell_2_1
        .byte $00,$01,$00,$01,$01,$01,$09,$01
