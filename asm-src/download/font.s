;=======================================================================
; The title's letters, in the order of their screen codes. The VIC-II
; reads them where they lie. They are holes in black, so they are stored
; inverted.
;=======================================================================

; #glyph "c": skip to that character.
glyph   .macro
        .fill font+((\1&$3f)*8)-*
        .endm

font    .eor $ff
        #glyph "a"
        .byte $00,$7c,$c6,$c6,$fe,$c6,$c6,$c6 ; A
        .byte $00,$fc,$c6,$c6,$fc,$c6,$c6,$fc ; B
        .byte $00,$7e,$c0,$c0,$c0,$c0,$c0,$7e ; C
        .byte $00,$fc,$c6,$c6,$c6,$c6,$c6,$fc ; D
        .byte $00,$7e,$c0,$c0,$fc,$c0,$c0,$7e ; E
        .byte $00,$7e,$c0,$c0,$fc,$c0,$c0,$c0 ; F
        .byte $00,$7e,$c0,$c0,$de,$c6,$c6,$7c ; G
        .byte $00,$c6,$c6,$c6,$fe,$c6,$c6,$c6 ; H
        .byte $00,$7e,$18,$18,$18,$18,$18,$7e ; I
        .byte $00,$06,$06,$06,$06,$06,$c6,$7c ; J
        .byte $00,$c6,$c6,$cc,$f8,$cc,$c6,$c6 ; K
        .byte $00,$c0,$c0,$c0,$c0,$c0,$c0,$7e ; L
        .byte $00,$fc,$d6,$d6,$d6,$c6,$c6,$c6 ; M
        .byte $00,$fc,$c6,$c6,$c6,$c6,$c6,$c6 ; N
        .byte $00,$7c,$c6,$c6,$c6,$c6,$c6,$7c ; O
        .byte $00,$fc,$c6,$c6,$fc,$c0,$c0,$c0 ; P
        .byte $00,$7c,$c6,$c6,$c6,$c6,$cc,$76 ; Q
        .byte $00,$fc,$c6,$c6,$fc,$c6,$c6,$c6 ; R
        .byte $00,$7e,$c0,$c0,$7c,$06,$06,$fc ; S
        .byte $00,$7e,$18,$18,$18,$18,$18,$18 ; T
        .byte $00,$c6,$c6,$c6,$c6,$c6,$c6,$7c ; U
        .byte $00,$c6,$c6,$c6,$c6,$c6,$6c,$38 ; V
        .byte $00,$c6,$c6,$c6,$d6,$d6,$d6,$6c ; W
        .byte $00,$c6,$c6,$6c,$38,$6c,$c6,$c6 ; X
        .byte $00,$c6,$c6,$c6,$7e,$06,$06,$fc ; Y
        .byte $00,$fe,$06,$0c,$38,$60,$c0,$fe ; Z
        #glyph "'"
        .byte $00,$18,$18,$30,$00,$00,$00,$00 ; '
        #glyph "*"
        .byte $00,$00,$00,$6c,$38,$38,$6c,$00 ; times
        #glyph ","
        .byte $00,$00,$00,$00,$00,$18,$18,$30 ; ,
        #glyph "0"
        .byte $00,$7c,$c6,$c6,$c6,$c6,$c6,$7c ; 0
        .byte $00,$38,$18,$18,$18,$18,$18,$18 ; 1
        .byte $00,$fc,$06,$06,$7c,$c0,$c0,$fe ; 2
        .byte $00,$fc,$06,$06,$3c,$06,$06,$fc ; 3
        .byte $00,$c6,$c6,$c6,$7e,$06,$06,$06 ; 4
        .byte $00,$fe,$c0,$c0,$fc,$06,$06,$fc ; 5
        .byte $00,$7c,$c0,$c0,$fc,$c6,$c6,$7c ; 6
        .byte $00,$fe,$06,$06,$0c,$18,$18,$18 ; 7
        .byte $00,$7c,$c6,$c6,$7c,$c6,$c6,$7c ; 8
        .byte $00,$7c,$c6,$c6,$7e,$06,$06,$fc ; 9
        .assert *-font == (CELL_TRACE*8)
        .fill CELL_KINDS*8      ; cells_animate draws these
        .eor 0
