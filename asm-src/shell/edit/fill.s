;=======================================================================
; The commands that replace the whole field: clearing it, and filling it
; at random. Each clobbers A, X and Y.
;=======================================================================

DEFAULT_DENSITY = 256*35/100

        #variables
density         *= *+1          ; of the last random fill, in 256ths
        #code

; command_random: ask for a density, and fill the field at random.
command_random
        .block
        jsr say
        .screen "Fill: ", KEY_INK, "1", BRIGHT_INK, "-", KEY_INK, "9"
        .screen BRIGHT_INK, " for 10%-90%, ", KEY_INK, "R", BRIGHT_INK
        .screen " as before", TEXT_END
        jsr say_answered
        cmp #"r"
        beq fill
        sec
        sbc #"1"
        cmp #9
        bcc chosen
        rts
chosen  tax
        lda tenths,x
        sta density
fill    jsr brush_drop
        jsr field_changing
        lda density
        jsr field_random
        jmp field_filled

tenths  .byte 26, 51, 77, 102, 128, 154, 179, 205, 230
        .bend

; command_clear: kill every cell, or those of a marked box.
command_clear
        #message "Cleared"
        jsr print_undo_key
        .if SELECTS
        lda brush_held
        cmp #BRUSH_MARK
        bne +
        jmp mark_clear
        .endif
+       jsr brush_drop
        jsr field_changing
        jsr cells_clear
        jmp field_cleared
