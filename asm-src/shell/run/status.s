;=======================================================================
; The status row: the figures, or for a moment a message.
;
;   Gen 1234  Pop 56  +12  -9  8123c  112/s
;
; A figure that outgrows its columns pushes the next along. When the row
; would overflow, the labels shrink to one letter and the padding goes.
; What is not known is left out.
;=======================================================================

POPULATION_AT   = 10            ; columns
BIRTHS_AT       = 18
DEATHS_AT       = 23
CYCLES_AT       = 27
RATE_AT         = 34
HINT_AT         = 30
ROOMY_AGAIN     = 30            ; a terse row this short fits in full

HINT_TICKS      = 11            ; of every HINT_PERIOD, until a key is pressed
HINT_PERIOD     = 64

        #variables
status_wanted   *= *+1          ; 1: show the row over a field that fills the screen
status_terse    *= *+1          ; bit 7: the long form was too wide
        #code

        .ifeq STATUS_FITS
; command_figures: show or hide the status row over the field.
command_figures
        lda status_wanted
        eor #1
        sta status_wanted
        jsr message_end
        jsr counting_soon       ; falls through
        .endif

;-----------------------------------------------------------------------
; status_update: redraw the status row, unless a message is on it.
;
; Where it covers part of the field it shows only when asked for, and
; while paused with the cursor elsewhere.
;
; Clobbers: A, X, Y
; Cost:     status_draw
;-----------------------------------------------------------------------
status_update
        .block
        lda #0
        sta status_due
        lda message_ticks
        bne row
        jsr notes_next
row
        .ifeq STATUS_FITS
        lda message_ticks
        bne cover
        ldx status_in_way
        bne cover               ; with A = 0
        lda run_mode
        ora status_wanted
cover   jsr status_cover
        lda status_shown
        beq done
        .endif
        lda message_ticks
        beq status_draw
done    rts
        .bend

;-----------------------------------------------------------------------
; status_draw: print the figures.
;
; Clobbers: A, X, Y
; Cost:     about 4,000 cycles, and 6,400 with figures of five digits
;-----------------------------------------------------------------------
status_draw
        .block
        lda #STATUS_ROW
        jsr text_at_row
        lda brush_held
        beq figures
        jmp brush_hint

figures bit status_terse
        bmi terse_g
        jsr print
        .screen PLAIN_INK, "Gen ", BRIGHT_INK, TEXT_END
        bcs gen                 ; always
terse_g jsr print
        .screen PLAIN_INK, "G", BRIGHT_INK, TEXT_END
gen     ldx #counted_generation-counted_births
        jsr print_counted

        lda #POPULATION_AT
        jsr status_tab
        bmi terse_p
        jsr print
        .screen PLAIN_INK, "Pop ", BRIGHT_INK, TEXT_END
        bcs alive               ; always
terse_p jsr print
        .screen PLAIN_INK, "P", BRIGHT_INK, TEXT_END
alive   lda counted_population
        ldx counted_population+1
        .if ENGINE_RETIRES
        jsr status_population
        .else
        jsr print_word
        .endif

        lda #BIRTHS_AT
        jsr status_tab
        lda editing
        beq changes
        lda #CYAN
        sta text_ink
        #print_cursor
        lda pen_down
        beq hint
        jsr status_pen
        jmp finish

changes
        .if ENGINE_RETIRES
        jsr status_gliders
        .endif
        lda ending
        beq moving
        jsr status_ending
        jmp finish

moving
        .if ENGINE_RETIRES
        bcs key                 ; the gliders have their place
        .endif
        jsr status_changes
key     lda key_seen
        bne speed
        lda tick_count
        and #HINT_PERIOD-1
        cmp #HINT_TICKS
        bcs speed
hint    lda #HINT_AT
        jsr status_tab
        jsr print_help_key
        bcs finish              ; always

speed   lda counted_cycles
        ora counted_cycles+1
        ora counted_cycles+2
        beq rate
        lda #CYCLES_AT
        jsr status_tab
        lda #CYAN
        sta text_ink
        ldx #counted_cycles-counted_births
        jsr print_counted
        jsr print
        .screen PLAIN_INK, "c", TEXT_END
rate    lda #RATE_AT
        jsr status_tab
        jsr status_rate

finish  lda text_column
        bit status_terse
        bmi roomy
        cmp #SCREEN_COLUMNS+1
        bcc pad
        ror status_terse
        jmp status_draw
roomy   cmp #ROOMY_AGAIN+1
        ror status_terse
pad     lda #SCREEN_COLUMNS
        jsr text_tab
        .bend
status_drawn
        rts

;-----------------------------------------------------------------------
; status_tab: print a space, and more up to column A unless terse.
;
; Out:      N       set if terse
; Clobbers: A, Y
; Cost:     text_tab and 30 cycles
;-----------------------------------------------------------------------
status_tab
        .block
next_column = scratch
        ldy text_column
        iny
        bit status_terse
        bmi one
        sty next_column
        cmp next_column
        bcs pad
one     tya
pad     jsr text_tab
        bit status_terse
        rts
        .bend

;-----------------------------------------------------------------------
; status_pen: say what moving does while the pen is down.
;
; Clobbers: A, Y
; Cost:     about 700 cycles
;-----------------------------------------------------------------------
status_pen
        .block
        lda #HINT_AT
        jsr status_tab
        lda pen_ink
        beq erasing
        jsr print
        .screen TITLE_INK, "Drawing", TEXT_END
        rts
erasing jsr print
        .screen ERROR_INK, "Erasing", TEXT_END
        rts
        .bend

;-----------------------------------------------------------------------
; status_changes: print the births and deaths, if they are known.
;
; Clobbers: A, X, Y
; Cost:     about 900 cycles
;-----------------------------------------------------------------------
status_changes
        .block
        ldx counted_births+1
        cpx #NO_CHANGES
        bne known
        rts
known   jsr print
        .screen INK+LIGHT_GREEN, "+", TEXT_END
        lda counted_births
        jsr print_word
        lda #DEATHS_AT
        jsr status_tab
        jsr print
        .screen INK+LIGHT_RED, "-", TEXT_END
        lda counted_deaths
        ldx counted_deaths+1
        jmp print_word
        .bend

;-----------------------------------------------------------------------
; status_ending: print the ending, and the rate if there is room for it.
;
; Clobbers: A, X, Y
; Cost:     about 3,000 cycles
;-----------------------------------------------------------------------
status_ending
        .block
        ldx ending
        dex
        beq dead
        dex
        beq still
        jsr print
        .screen TITLE_INK, "Period ", TEXT_END
        dex
        bne figure
        #words "2"
        bcs since               ; always
dead    jsr print
        .screen ERROR_INK, "Died out", TEXT_END
        lda ending_known
        beq rate
        #words " at "
        bcs figure              ; always
still   jsr print
        .screen TITLE_INK, "Still", TEXT_END
since   lda ending_known
        beq rate
        #words " since "
figure  ldx #ending_number-counted_births
        jsr print_counted
rate    lda text_column
        cmp #SCREEN_COLUMNS-4
        bcs done
        pha
        lda #RATE_AT
        jsr status_tab
        jsr status_rate
        pla
        ldx text_column
        cpx #SCREEN_COLUMNS+1
        bcc done
        sta text_column
done    rts
        .bend

;-----------------------------------------------------------------------
; print_counted: print the four bytes at counted_births + X.
;
; Clobbers: A, X, Y
; Cost:     print_number, and 70 cycles
;-----------------------------------------------------------------------
print_counted
        ldy #0
-       lda counted_births,x
        sta number,y
        inx
        iny
        cpy #4
        bne -
        jmp print_number

        .if ENGINE_RETIRES
;-----------------------------------------------------------------------
; status_population: print the population in A, X with the escaped gliders.
;
; Clobbers: A, X, Y
;-----------------------------------------------------------------------
status_population
        .block
        jsr number_from_word
        ldy #GLIDER_CELLS
cell    clc
        .for part=0, part<ESCAPED_BYTES, part+=1
        lda number+part
        adc counted_gliders+part
        sta number+part
        .next
        bcc next
        inc number+ESCAPED_BYTES
next    dey
        bne cell
        jmp print_number
        .bend

;-----------------------------------------------------------------------
; status_gliders: print how many gliders have escaped, if any have: as "39g"
; where the row is crowded. They give way to an ending that has long figures.
;
; Out:      C       set if they are printed
; Clobbers: A, X, Y
;-----------------------------------------------------------------------
status_gliders
        .block
        lda counted_gliders+1
        ora counted_gliders+2
        ora counted_generation+2
        ora counted_generation+3
        tax                     ; X = 0 unless the figures are long
        ldy ending
        beq any
        txa
        bne none
        inx
any     jsr gliders_any
        beq none
        lda #LIGHT_BLUE
        sta text_ink
        txa
        beq print_gliders
        jsr print_escaped
        #words "g "
        lda ending
        bne done
        dec text_column
done    rts
none    clc
        rts
        .bend

; print_gliders: print them in full, such as "39 gliders". Sets C.
print_gliders
        jsr print_escaped
        #words " glider"
        ldx counted_gliders
        dex
        txa
        ora counted_gliders+1
        ora counted_gliders+2
        beq +
        #words "s"
+       rts

print_escaped
        ldx #counted_gliders-counted_births
        jmp print_counted
        .endif
