;=======================================================================
; The colours of the character engines, for the full build.
;=======================================================================

; By colour, the one that births take next.
colour_after
        .if ENGINE == ENGINE_COUNTS
        .byte 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 1 ; Strickland's cycle of 15
        .else
; Round the colour wheel: green, light green, yellow, light red, purple,
; light blue, cyan.
        .byte 0, 0, 0, GREEN, LIGHT_BLUE, LIGHT_GREEN, 0, LIGHT_RED
        .byte 0, 0, PURPLE, 0, 0, YELLOW, CYAN
        .endif

; #next_colour: moves birth_colour on, unless the field is plain green.
; Clobbers A and X.
next_colour .macro
        bit colour_on
        bpl plain
        ldx birth_colour
        lda colour_after,x
        sta birth_colour
plain
        .endm
