; Tables of the hires engine for B3/S23.
; Written by `green64 tables`: edit crates/life-build/src/tables, not this file.

; The rule, from the total of a cell's 3x3 block: the exclusive-or of the terms
; whose number has no bit that the total lacks. A term is the exclusive-or of
; 1 (bit 0), "the total is odd" (bit 1), the cell (bit 2) and both (bit 3).
HIRES_TERM_0    = %0000
HIRES_TERM_2    = %0010
HIRES_TERM_4    = %1100
HIRES_TERM_6    = %1110
HIRES_TERM_8    = %0000

; By eight cells: the 1s bit of each plus those beside it in the byte.
hires_sum_odd
        .byte $00,$03,$07,$04,$0e,$0d,$09,$0a,$1c,$1f,$1b,$18,$12,$11,$15,$16
        .byte $38,$3b,$3f,$3c,$36,$35,$31,$32,$24,$27,$23,$20,$2a,$29,$2d,$2e
        .byte $70,$73,$77,$74,$7e,$7d,$79,$7a,$6c,$6f,$6b,$68,$62,$61,$65,$66
        .byte $48,$4b,$4f,$4c,$46,$45,$41,$42,$54,$57,$53,$50,$5a,$59,$5d,$5e
        .byte $e0,$e3,$e7,$e4,$ee,$ed,$e9,$ea,$fc,$ff,$fb,$f8,$f2,$f1,$f5,$f6
        .byte $d8,$db,$df,$dc,$d6,$d5,$d1,$d2,$c4,$c7,$c3,$c0,$ca,$c9,$cd,$ce
        .byte $90,$93,$97,$94,$9e,$9d,$99,$9a,$8c,$8f,$8b,$88,$82,$81,$85,$86
        .byte $a8,$ab,$af,$ac,$a6,$a5,$a1,$a2,$b4,$b7,$b3,$b0,$ba,$b9,$bd,$be
        .byte $c0,$c3,$c7,$c4,$ce,$cd,$c9,$ca,$dc,$df,$db,$d8,$d2,$d1,$d5,$d6
        .byte $f8,$fb,$ff,$fc,$f6,$f5,$f1,$f2,$e4,$e7,$e3,$e0,$ea,$e9,$ed,$ee
        .byte $b0,$b3,$b7,$b4,$be,$bd,$b9,$ba,$ac,$af,$ab,$a8,$a2,$a1,$a5,$a6
        .byte $88,$8b,$8f,$8c,$86,$85,$81,$82,$94,$97,$93,$90,$9a,$99,$9d,$9e
        .byte $20,$23,$27,$24,$2e,$2d,$29,$2a,$3c,$3f,$3b,$38,$32,$31,$35,$36
        .byte $18,$1b,$1f,$1c,$16,$15,$11,$12,$04,$07,$03,$00,$0a,$09,$0d,$0e
        .byte $50,$53,$57,$54,$5e,$5d,$59,$5a,$4c,$4f,$4b,$48,$42,$41,$45,$46
        .byte $68,$6b,$6f,$6c,$66,$65,$61,$62,$74,$77,$73,$70,$7a,$79,$7d,$7e

; By eight cells: the 2s bit of each plus those beside it in the byte.
hires_sum_twos
        .byte $00,$00,$00,$03,$00,$02,$06,$07,$00,$00,$04,$07,$0c,$0e,$0e,$0f
        .byte $00,$00,$00,$03,$08,$0a,$0e,$0f,$18,$18,$1c,$1f,$1c,$1e,$1e,$1f
        .byte $00,$00,$00,$03,$00,$02,$06,$07,$10,$10,$14,$17,$1c,$1e,$1e,$1f
        .byte $30,$30,$30,$33,$38,$3a,$3e,$3f,$38,$38,$3c,$3f,$3c,$3e,$3e,$3f
        .byte $00,$00,$00,$03,$00,$02,$06,$07,$00,$00,$04,$07,$0c,$0e,$0e,$0f
        .byte $20,$20,$20,$23,$28,$2a,$2e,$2f,$38,$38,$3c,$3f,$3c,$3e,$3e,$3f
        .byte $60,$60,$60,$63,$60,$62,$66,$67,$70,$70,$74,$77,$7c,$7e,$7e,$7f
        .byte $70,$70,$70,$73,$78,$7a,$7e,$7f,$78,$78,$7c,$7f,$7c,$7e,$7e,$7f
        .byte $00,$00,$00,$03,$00,$02,$06,$07,$00,$00,$04,$07,$0c,$0e,$0e,$0f
        .byte $00,$00,$00,$03,$08,$0a,$0e,$0f,$18,$18,$1c,$1f,$1c,$1e,$1e,$1f
        .byte $40,$40,$40,$43,$40,$42,$46,$47,$50,$50,$54,$57,$5c,$5e,$5e,$5f
        .byte $70,$70,$70,$73,$78,$7a,$7e,$7f,$78,$78,$7c,$7f,$7c,$7e,$7e,$7f
        .byte $c0,$c0,$c0,$c3,$c0,$c2,$c6,$c7,$c0,$c0,$c4,$c7,$cc,$ce,$ce,$cf
        .byte $e0,$e0,$e0,$e3,$e8,$ea,$ee,$ef,$f8,$f8,$fc,$ff,$fc,$fe,$fe,$ff
        .byte $e0,$e0,$e0,$e3,$e0,$e2,$e6,$e7,$f0,$f0,$f4,$f7,$fc,$fe,$fe,$ff
        .byte $f0,$f0,$f0,$f3,$f8,$fa,$fe,$ff,$f8,$f8,$fc,$ff,$fc,$fe,$fe,$ff
