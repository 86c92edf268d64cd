; The patterns that the editor can stamp.
; Written by `green64 tables`: edit crates/life-build/src/tables, not this file.

LIBRARY_COUNT   = 19
LIBRARY_WIDTH   = 40 ; at most
LIBRARY_HEIGHT  = 16
LIBRARY_END     = $ff ; of a text

; Each has its length, name, description, width, height and packed rows.
library

; Glider
library_0
        .byte library_0_end-library_0
        .screen "glider", LIBRARY_END
        .screen "Moves one cell diagonally every 4       generations.", LIBRARY_END
        .byte 3, 3
        .byte $40,$20,$e0
library_0_end

; Lightweight spaceship
library_1
        .byte library_1_end-library_1
        .screen "lwss", LIBRARY_END
        .screen "Moves two cells to the right every 4    generations.", LIBRARY_END
        .byte 5, 4
        .byte $90,$08,$88,$78
library_1_end

; Middleweight spaceship
library_2
        .byte library_2_end-library_2
        .screen "mwss", LIBRARY_END
        .screen "The lightweight spaceship, one cell     longer.", LIBRARY_END
        .byte 6, 5
        .byte $20,$88,$04,$84,$7c
library_2_end

; Heavyweight spaceship
library_3
        .byte library_3_end-library_3
        .screen "hwss", LIBRARY_END
        .screen "The lightweight spaceship, two cells    longer.", LIBRARY_END
        .byte 7, 5
        .byte $30,$84,$02,$82,$7e
library_3_end

; Gosper glider gun
library_4
        .byte library_4_end-library_4
        .screen "gosper-gun", LIBRARY_END
        .screen "Fires a glider every 30 generations.", LIBRARY_END
        .byte 36, 9
        .byte $00,$00,$00,$80,$00,$00,$00,$02,$80,$00,$00,$0c,$0c,$00,$30,$00
        .byte $11,$0c,$00,$30,$c0,$20,$8c,$00,$00,$c0,$22,$c2,$80,$00,$00,$20
        .byte $80,$80,$00,$00,$11,$00,$00,$00,$00,$0c,$00,$00,$00
library_4_end

; Eater
library_5
        .byte library_5_end-library_5
        .screen "eater", LIBRARY_END
        .screen "A still life that swallows a glider and mends itself.", LIBRARY_END
        .byte 4, 4
        .byte $c0,$a0,$20,$30
library_5_end

; R-pentomino
library_6
        .byte library_6_end-library_6
        .screen "r-pentomino", LIBRARY_END
        .screen "Five cells that boil for ages.", LIBRARY_END
        .byte 3, 3
        .byte $60,$c0,$40
library_6_end

; Acorn
library_7
        .byte library_7_end-library_7
        .screen "acorn", LIBRARY_END
        .screen "Seven cells that spread far and wide.", LIBRARY_END
        .byte 7, 3
        .byte $40,$10,$ce
library_7_end

; Diehard
library_8
        .byte library_8_end-library_8
        .screen "diehard", LIBRARY_END
        .screen "Seven cells that vanish after 130       generations.", LIBRARY_END
        .byte 8, 3
        .byte $02,$c0,$47
library_8_end

; Pi-heptomino
library_9
        .byte library_9_end-library_9
        .screen "pi-heptomino", LIBRARY_END
        .screen "Seven cells that settle symmetrically   after 173 generations.", LIBRARY_END
        .byte 3, 3
        .byte $e0,$a0,$a0
library_9_end

; Pulsar
library_10
        .byte library_10_end-library_10
        .screen "pulsar", LIBRARY_END
        .screen "An oscillator of period 3.", LIBRARY_END
        .byte 13, 13
        .byte $38,$e0,$00,$00,$85,$08,$85,$08,$85,$08,$38,$e0,$00,$00,$38,$e0
        .byte $85,$08,$85,$08,$85,$08,$00,$00,$38,$e0
library_10_end

; Pentadecathlon
library_11
        .byte library_11_end-library_11
        .screen "pentadecathlon", LIBRARY_END
        .screen "An oscillator of period 15.", LIBRARY_END
        .byte 10, 3
        .byte $21,$00,$de,$c0,$21,$00
library_11_end

; Figure eight
library_12
        .byte library_12_end-library_12
        .screen "figure-eight", LIBRARY_END
        .screen "An oscillator of period 8.", LIBRARY_END
        .byte 6, 6
        .byte $e0,$e0,$e0,$1c,$1c,$1c
library_12_end

; Queen bee shuttle
library_13
        .byte library_13_end-library_13
        .screen "queen-bee-shuttle", LIBRARY_END
        .screen "Goes to and fro between two blocks in 30generations.", LIBRARY_END
        .byte 22, 7
        .byte $00,$40,$00,$01,$40,$00,$02,$80,$00,$c4,$80,$0c,$c2,$80,$0c,$01
        .byte $40,$00,$00,$40,$00
library_13_end

; Blinker
library_14
        .byte library_14_end-library_14
        .screen "blinker", LIBRARY_END
        .screen "The smallest oscillator, of period 2.", LIBRARY_END
        .byte 3, 1
        .byte $e0
library_14_end

; Toad
library_15
        .byte library_15_end-library_15
        .screen "toad", LIBRARY_END
        .screen "An oscillator of period 2.", LIBRARY_END
        .byte 4, 2
        .byte $70,$e0
library_15_end

; Beacon
library_16
        .byte library_16_end-library_16
        .screen "beacon", LIBRARY_END
        .screen "Two blocks whose corners blink, with    period 2.", LIBRARY_END
        .byte 4, 4
        .byte $c0,$c0,$30,$30
library_16_end

; Block
library_17
        .byte library_17_end-library_17
        .screen "block", LIBRARY_END
        .screen "The commonest still life.", LIBRARY_END
        .byte 2, 2
        .byte $c0,$c0
library_17_end

; Beehive
library_18
        .byte library_18_end-library_18
        .screen "beehive", LIBRARY_END
        .screen "A still life of six cells.", LIBRARY_END
        .byte 4, 3
        .byte $60,$90,$60
library_18_end
