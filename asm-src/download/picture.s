;=======================================================================
; What the title shows: its glyphs, its screen and its colours.
;=======================================================================

;-----------------------------------------------------------------------
; The pieces of the logo: a code, and its glyph. In the logo's rows they
; replace the font's characters that the words there do not use. Each is
; marked with the first letter that has it.
;-----------------------------------------------------------------------
pieces
        .byte $00, $00,$01,$07,$0f,$1f,$3f,$3f,$7f ; g
        .byte $02, $7f,$ff,$ff,$ff,$ff,$ff,$ff,$e0 ; g
        .byte $08, $e0,$f8,$fe,$ff,$ff,$ff,$ff,$7f ; g
        .byte $0a, $00,$00,$00,$00,$80,$c0,$c0,$e0 ; g
        .byte $0b, $7f,$ff,$ff,$fe,$fe,$fe,$fe,$fe ; g
        .byte $0d, $80,$00,$00,$00,$00,$00,$00,$00 ; g
        .byte $11, $1f,$0f,$0f,$07,$07,$07,$07,$07 ; g
        .byte $14, $e0,$f0,$f0,$f0,$f0,$f0,$f0,$f0 ; g
        .byte $16, $fe,$fe,$fe,$fe,$fe,$ff,$ff,$7f ; g
        .byte $1a, $00,$00,$00,$00,$00,$00,$00,$80 ; g
        .byte $1b, $07,$07,$07,$07,$07,$0f,$0f,$1f ; g
        .byte $1c, $f0,$f0,$f0,$f0,$f0,$f0,$f0,$f0 ; g
        .byte $1d, $7f,$3f,$3f,$1f,$0f,$07,$01,$00 ; g
        .byte $1e, $e0,$ff,$ff,$ff,$ff,$ff,$ff,$7f ; g
        .byte $1f, $7f,$ff,$ff,$ff,$ff,$ff,$ff,$e7 ; g
        .byte $21, $f0,$f0,$f0,$f0,$f0,$f0,$f0,$e0 ; g
        .byte $22, $00,$ff,$ff,$ff,$ff,$ff,$ff,$ff ; g
        .byte $23, $7f,$ff,$ff,$ff,$ff,$fe,$f8,$e0 ; g
        .byte $24, $e0,$c0,$c0,$80,$00,$00,$00,$00 ; g
        .byte $25, $f0,$f0,$f0,$f0,$f0,$f0,$f0,$00 ; r
        .byte $26, $fe,$fe,$fe,$fe,$fe,$fe,$fe,$fe ; r
        .byte $28, $7f,$ff,$ff,$fe,$fe,$ff,$ff,$ff ; e
        .byte $29, $80,$00,$00,$00,$00,$ff,$ff,$ff ; e
        .byte $2a, $1f,$0f,$0f,$07,$07,$ff,$ff,$ff ; e
        .byte $2b, $ff,$ff,$ff,$fe,$fe,$ff,$ff,$7f ; e
        .byte $2c, $ff,$ff,$ff,$00,$00,$00,$00,$80 ; e
        .byte $2d, $ff,$ff,$ff,$00,$00,$00,$00,$00 ; e
        .byte $2e, $f0,$f0,$f0,$00,$00,$00,$00,$00 ; e
        .byte $2f, $07,$07,$07,$07,$07,$07,$07,$07 ; n
        .byte $30, $ff,$ff,$ff,$ff,$ff,$ff,$ff,$00 ; 6
        .byte $35, $fe,$ff,$ff,$ff,$ff,$ff,$ff,$ff ; 6
        .byte $36, $ff,$ff,$ff,$fe,$fe,$fe,$fe,$fe ; 6
        .byte $37, $07,$ff,$ff,$ff,$ff,$ff,$ff,$ff ; 4
pieces_end

;-----------------------------------------------------------------------
; The screen. An "=" is CELL_BORN: a Gosper gun, and an eater for its
; gliders. Text must keep clear of their path.
;-----------------------------------------------------------------------
        .assert "=" == CELL_BORN

; #text ink, "words": text in one of the three inks.
text    .macro
        .eor \1
        .screen "@2"
        .eor 0
        .endm

; #row n, column: spaces up to that place.
row     .macro
        .fill picture+(\1*SCREEN_COLUMNS)+\2-*, " "
        .endm

picture
        #row 0, 21
        .byte $80,$82,$b0,$20,$a6,$20,$af,$9c
        #row 1, 21
        .byte $8b,$8d,$20,$20,$a6,$20,$af,$9c
        #row 1, 37
        .screen "="
        #row 2, 2
        .byte $40,$42,$48,$4a,$40,$42,$65,$40,$42,$48,$4a,$40,$42,$48,$4a
        .byte $40,$42,$48,$4a,$b5,$82,$88,$8a,$a6,$20,$af,$9c
        #row 2, 35
        .screen "==="
        #row 3, 2
        .byte $4b,$4d,$51,$54,$4b,$4d,$20,$68,$69,$6a,$54,$68,$69,$6a,$54
        .byte $4b,$4d,$51,$54,$b6,$8d,$91,$94,$96,$9a,$af,$9c
        #row 3, 34
        .screen "="
        #row 4, 2
        .byte $56,$5a,$5b,$5c,$66,$20,$20,$6b,$6c,$6d,$6e,$6b,$6c,$6d,$6e
        .byte $66,$20,$6f,$5c,$96,$9a,$9b,$a1,$9d,$9e,$b7,$9c
        #row 4, 34
        .screen "=="
        #row 5, 2
        .byte $5d,$5e,$5f,$5c,$66,$20,$20,$5d,$5e,$62,$20,$5d,$5e,$62,$20
        .byte $66,$20,$6f,$5c,$9d,$9e,$a3,$a4,$20,$20,$af,$9c
        #row 6, 4
        .byte $5b,$61
        #row 7, 2
        .byte $62,$62,$63,$64
        #text INK_3, "  conway's life"

        #row 9, 2
        #text INK_1, "1  80*48    glider gun"
        #row 11, 2
        #text INK_2, "2  320*192  acorn"
        #row THIRD_ROW, 2
        #text INK_3, "3  plane    rabbits"

        #row 15, 0
        .screen "              ==                        "
        .screen "             =   =                      "
        .screen "            =     =       =             "
        .screen "  ==        =   = ==    = =             "
        .screen "  ==        =     =   ==                "
        .screen "             =   =    ==            ==  "
        .screen "              ==      ==            ==  "
        .screen "                        = =             "
        .screen "                          =             "
        #row SCREEN_ROWS, 0

;-----------------------------------------------------------------------
; The lines that take turns in the last row, each ended by a 0.
;-----------------------------------------------------------------------
credit  .macro
        #text INK_3, "@1"
        .byte 0
        .endm

credits #credit "press a number, return or fire"
        #credit "life by john conway, 1970"
        #credit "glider gun by bill gosper"
        #credit "acorn by charles corderman"
        #credit "rabbits by andrew trevorrow"
        #credit "2*2 cells after green life, 1999"
        #credit "code by the green64 contributors"
credits_end

; The colours in which a line fades in, and backwards out.
fade    .byte BLACK, BLUE, BLUE, LIGHT_BLUE
FADE_STEPS      = *-fade

;-----------------------------------------------------------------------
; The cells. A bead is a glyph of one size, from a dot to a full ball.
;-----------------------------------------------------------------------
beads   .byte $00,$00,$00,$10,$00,$00,$00,$00
        .byte $00,$00,$10,$38,$10,$00,$00,$00
        .byte $00,$00,$38,$38,$38,$00,$00,$00
        .byte $00,$38,$7c,$7c,$7c,$38,$00,$00
        .byte $38,$7c,$fe,$fe,$fe,$7c,$38,$00
        .byte $38,$7c,$de,$fe,$fe,$7c,$38,$00

; #sizes: the beads of CELL_TRACE to CELL_OLD in one frame.
sizes   .macro
        .byte 0, \1*8, \2*8, \3*8, 5*8, 5*8
        .endm

bead_sizes ;   glow dying born
        #sizes 2,   5,    1
        #sizes 1,   4,    2
        #sizes 1,   3,    3
        #sizes 1,   3,    4
        #sizes 1,   2,    5
        #sizes 0,   2,    5
bead_sizes_end

cell_colours
        .byte BLUE, BLUE, GREEN, WHITE, LIGHT_GREEN, GREEN

;-----------------------------------------------------------------------
; The light that rolls down the logo: a colour for each raster line.
;-----------------------------------------------------------------------
SHINE_LINES     = 64

; #blend from, to: eight lines, in which one colour gives way to the next.
blend   .macro
        .byte \1, \1, \1, \2, \1, \2, \1, \2
        .endm

; #shine dark, middle, light: two waves, so that any line can come first.
shine   .macro
        .rept 2
        .fill 6, \1
        #blend \1, \2
        .fill 5, \2
        #blend \2, \3
        #blend \3, WHITE
        #blend WHITE, \3
        #blend \3, \2
        .fill 5, \2
        #blend \2, \1
        .next
        .endm

shine_green
        #shine GREEN, GREEN, LIGHT_GREEN
shine_blue
        #shine BLUE, LIGHT_BLUE, CYAN
        .assert *-shine_blue == (2*SHINE_LINES)
