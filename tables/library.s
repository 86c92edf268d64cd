; The patterns that the editor can stamp.
; Written by `green64 tables`: edit crates/life-build/src/tables, not this file.

LIBRARY_COUNT   = 19
LIBRARY_WIDTH   = 40 ; at most
LIBRARY_HEIGHT  = 16
LIBRARY_END     = $ff ; of a text

; In cells.
library_widths
        .byte $03,$05,$06,$07,$24,$04,$03,$07,$08,$03,$0d,$0a,$06,$16,$03,$04
        .byte $04,$02,$04

; In cells.
library_heights
        .byte $03,$04,$05,$05,$09,$04,$03,$03,$03,$03,$0d,$03,$06,$07,$01,$02
        .byte $04,$02,$03

; Where each pattern's cells are, and the byte before its texts.
library_cells_low
        .byte <library_cells_0
        .byte <library_cells_1
        .byte <library_cells_2
        .byte <library_cells_3
        .byte <library_cells_4
        .byte <library_cells_5
        .byte <library_cells_6
        .byte <library_cells_7
        .byte <library_cells_8
        .byte <library_cells_9
        .byte <library_cells_10
        .byte <library_cells_11
        .byte <library_cells_12
        .byte <library_cells_13
        .byte <library_cells_14
        .byte <library_cells_15
        .byte <library_cells_16
        .byte <library_cells_17
        .byte <library_cells_18
library_cells_high
        .byte >library_cells_0
        .byte >library_cells_1
        .byte >library_cells_2
        .byte >library_cells_3
        .byte >library_cells_4
        .byte >library_cells_5
        .byte >library_cells_6
        .byte >library_cells_7
        .byte >library_cells_8
        .byte >library_cells_9
        .byte >library_cells_10
        .byte >library_cells_11
        .byte >library_cells_12
        .byte >library_cells_13
        .byte >library_cells_14
        .byte >library_cells_15
        .byte >library_cells_16
        .byte >library_cells_17
        .byte >library_cells_18
library_texts_low
        .byte <library_texts_0-1
        .byte <library_texts_1-1
        .byte <library_texts_2-1
        .byte <library_texts_3-1
        .byte <library_texts_4-1
        .byte <library_texts_5-1
        .byte <library_texts_6-1
        .byte <library_texts_7-1
        .byte <library_texts_8-1
        .byte <library_texts_9-1
        .byte <library_texts_10-1
        .byte <library_texts_11-1
        .byte <library_texts_12-1
        .byte <library_texts_13-1
        .byte <library_texts_14-1
        .byte <library_texts_15-1
        .byte <library_texts_16-1
        .byte <library_texts_17-1
        .byte <library_texts_18-1
library_texts_high
        .byte >library_texts_0-1
        .byte >library_texts_1-1
        .byte >library_texts_2-1
        .byte >library_texts_3-1
        .byte >library_texts_4-1
        .byte >library_texts_5-1
        .byte >library_texts_6-1
        .byte >library_texts_7-1
        .byte >library_texts_8-1
        .byte >library_texts_9-1
        .byte >library_texts_10-1
        .byte >library_texts_11-1
        .byte >library_texts_12-1
        .byte >library_texts_13-1
        .byte >library_texts_14-1
        .byte >library_texts_15-1
        .byte >library_texts_16-1
        .byte >library_texts_17-1
        .byte >library_texts_18-1

; Glider: packed rows, name and description.
library_cells_0
        .byte $40,$20,$e0
library_texts_0
        .screen "glider", LIBRARY_END
        .screen "Moves one cell diagonally every 4       generations.", LIBRARY_END

; Lightweight spaceship: packed rows, name and description.
library_cells_1
        .byte $90,$08,$88,$78
library_texts_1
        .screen "lwss", LIBRARY_END
        .screen "Moves two cells to the right every 4    generations.", LIBRARY_END

; Middleweight spaceship: packed rows, name and description.
library_cells_2
        .byte $20,$88,$04,$84,$7c
library_texts_2
        .screen "mwss", LIBRARY_END
        .screen "The lightweight spaceship, one cell     longer.", LIBRARY_END

; Heavyweight spaceship: packed rows, name and description.
library_cells_3
        .byte $30,$84,$02,$82,$7e
library_texts_3
        .screen "hwss", LIBRARY_END
        .screen "The lightweight spaceship, two cells    longer.", LIBRARY_END

; Gosper glider gun: packed rows, name and description.
library_cells_4
        .byte $00,$00,$00,$80,$00,$00,$00,$02,$80,$00,$00,$0c,$0c,$00,$30,$00
        .byte $11,$0c,$00,$30,$c0,$20,$8c,$00,$00,$c0,$22,$c2,$80,$00,$00,$20
        .byte $80,$80,$00,$00,$11,$00,$00,$00,$00,$0c,$00,$00,$00
library_texts_4
        .screen "gosper-gun", LIBRARY_END
        .screen "Fires a glider every 30 generations.", LIBRARY_END

; Eater: packed rows, name and description.
library_cells_5
        .byte $c0,$a0,$20,$30
library_texts_5
        .screen "eater", LIBRARY_END
        .screen "A still life that swallows a glider and mends itself.", LIBRARY_END

; R-pentomino: packed rows, name and description.
library_cells_6
        .byte $60,$c0,$40
library_texts_6
        .screen "r-pentomino", LIBRARY_END
        .screen "Five cells that boil for ages.", LIBRARY_END

; Acorn: packed rows, name and description.
library_cells_7
        .byte $40,$10,$ce
library_texts_7
        .screen "acorn", LIBRARY_END
        .screen "Seven cells that spread far and wide.", LIBRARY_END

; Diehard: packed rows, name and description.
library_cells_8
        .byte $02,$c0,$47
library_texts_8
        .screen "diehard", LIBRARY_END
        .screen "Seven cells that vanish after 130       generations.", LIBRARY_END

; Pi-heptomino: packed rows, name and description.
library_cells_9
        .byte $e0,$a0,$a0
library_texts_9
        .screen "pi-heptomino", LIBRARY_END
        .screen "Seven cells that settle symmetrically   after 173 generations.", LIBRARY_END

; Pulsar: packed rows, name and description.
library_cells_10
        .byte $38,$e0,$00,$00,$85,$08,$85,$08,$85,$08,$38,$e0,$00,$00,$38,$e0
        .byte $85,$08,$85,$08,$85,$08,$00,$00,$38,$e0
library_texts_10
        .screen "pulsar", LIBRARY_END
        .screen "An oscillator of period 3.", LIBRARY_END

; Pentadecathlon: packed rows, name and description.
library_cells_11
        .byte $21,$00,$de,$c0,$21,$00
library_texts_11
        .screen "pentadecathlon", LIBRARY_END
        .screen "An oscillator of period 15.", LIBRARY_END

; Figure eight: packed rows, name and description.
library_cells_12
        .byte $e0,$e0,$e0,$1c,$1c,$1c
library_texts_12
        .screen "figure-eight", LIBRARY_END
        .screen "An oscillator of period 8.", LIBRARY_END

; Queen bee shuttle: packed rows, name and description.
library_cells_13
        .byte $00,$40,$00,$01,$40,$00,$02,$80,$00,$c4,$80,$0c,$c2,$80,$0c,$01
        .byte $40,$00,$00,$40,$00
library_texts_13
        .screen "queen-bee-shuttle", LIBRARY_END
        .screen "Goes to and fro between two blocks in 30generations.", LIBRARY_END

; Blinker: packed rows, name and description.
library_cells_14
        .byte $e0
library_texts_14
        .screen "blinker", LIBRARY_END
        .screen "The smallest oscillator, of period 2.", LIBRARY_END

; Toad: packed rows, name and description.
library_cells_15
        .byte $70,$e0
library_texts_15
        .screen "toad", LIBRARY_END
        .screen "An oscillator of period 2.", LIBRARY_END

; Beacon: packed rows, name and description.
library_cells_16
        .byte $c0,$c0,$30,$30
library_texts_16
        .screen "beacon", LIBRARY_END
        .screen "Two blocks whose corners blink, with    period 2.", LIBRARY_END

; Block: packed rows, name and description.
library_cells_17
        .byte $c0,$c0
library_texts_17
        .screen "block", LIBRARY_END
        .screen "The commonest still life.", LIBRARY_END

; Beehive: packed rows, name and description.
library_cells_18
        .byte $60,$90,$60
library_texts_18
        .screen "beehive", LIBRARY_END
        .screen "A still life of six cells.", LIBRARY_END
