;=======================================================================
; The status row: the figures, or for a moment a message.
;
;   Gen 1234  Pop 56  +12  -9  8123c  112/s
;
; A figure that outgrows its columns pushes the next along. What then has no
; room is left out, as is what is not known. But while the field runs, the
; births and deaths take turns with the cycles, and the gliders with an ending.
;=======================================================================

POPULATION_AT   = 10            ; columns
BIRTHS_AT       = 18
DEATHS_AT       = 23
RATE_AT         = 34
HINT_AT         = 30

TURN_TICKS      = 8             ; a power of two
HINT_TICKS      = 11            ; of every HINT_PERIOD, until a key is pressed
HINT_PERIOD     = 64

        #variables
status_crowded  *= *+1          ; TURN_TICKS if the later of two figures had no room
        #rare_variables
status_wanted   *= *+1          ; 1: show the row over a field that fills the screen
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
; Where it covers part of the field it shows only when asked for, in
; the zoom, and while paused with the cursor elsewhere.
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
        ora zoomed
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

figures jsr print
        .screen PLAIN_INK, "Gen ", BRIGHT_INK, TEXT_END
        ldx #counted_generation-counted_births
        jsr print_counted
        lda #POPULATION_AT
        jsr status_tab
        jsr print
        .screen PLAIN_INK, "Pop ", BRIGHT_INK, TEXT_END
        lda counted_population
        ldx counted_population+1
        .if ENGINE_RETIRES
        jsr status_population
        .else
        jsr print_word
        .endif

        lda #BIRTHS_AT
        jsr status_tab
        lda editing
        bne place
        jsr status_news
        jmp pad

place   lda #CYAN
        sta text_ink
        #print_cursor
        lda pen_down
        bne pen
        jsr status_hint
        jmp pad
pen     jsr status_pen
pad     lda #SCREEN_COLUMNS
        jmp text_tab
        .bend

;-----------------------------------------------------------------------
; status_news: print what follows the population while not editing.
;
; Clobbers: A, X, Y
;-----------------------------------------------------------------------
status_news
        .block
        lda tick_count
        ldx run_mode
        beq turn
        lda ending              ; paused, only an ending goes before the first
        beq turn
        lda #TURN_TICKS
turn    and status_crowded
        bne later
        sta status_crowded
        .if ENGINE_RETIRES
        jsr status_gliders
        bcs later
        .endif
        lda ending
        bne later
        jsr status_changes

later   lda ending
        beq moving
        jsr status_ending
        jmp rate

moving  lda key_seen
        bne cycles
        lda tick_count
        and #HINT_PERIOD-1
        cmp #HINT_TICKS
        bcc status_hint
cycles  lda counted_cycles
        ora counted_cycles+1
        ora counted_cycles+2
        beq rate
        ldx #counted_cycles-counted_births
        lda #RATE_AT-2          ; for a space and the unit
        jsr status_room
        bcc rate
        txa
        eor #$ff
        adc #RATE_AT-4          ; C is set, so the unit ends a space before the rate
        jsr status_tab
        lda #CYAN
        sta text_ink
        jsr print_digits
        jsr print
        .screen PLAIN_INK, "c", TEXT_END

rate    lda text_column
        cmp #RATE_AT+1
        bcs status_drawn
        pha
        lda #RATE_AT
        jsr status_tab
        jsr status_rate
        pla
        ldx text_column
        cpx #SCREEN_COLUMNS+1
        bcc status_drawn
        sta text_column         ; it is to be blanked again
        .bend
status_drawn
        rts

; status_hint: if there is room, name the key for the help, or for someone who
; has used the joystick last, the way to its menu. Clobbers A and Y.
status_hint
        lda text_column
        cmp #HINT_AT
        bcs status_drawn
        lda #HINT_AT
        jsr status_tab
        bit stick_used
        bmi +
        jmp print_help_key
+       jmp print_hold_fire

;-----------------------------------------------------------------------
; status_room: spell the figure at counted_births + X, and see if it would
; end by column A. If not, note that the row is crowded.
;
; Out:      C       set if it fits
;           X       for print_digits
; Clobbers: A, Y
;-----------------------------------------------------------------------
status_room
        .block
        pha
        jsr number_counted
        jsr number_digits
        stx scratch
        pla
        clc
        sbc scratch             ; less its length
        cmp text_column
        bcs done
        lda #TURN_TICKS
        sta status_crowded
done    rts
        .bend

;-----------------------------------------------------------------------
; status_tab: go to column A, but leave at least one space after a word.
;
; Clobbers: A, Y
; Cost:     text_tab and 30 cycles
;-----------------------------------------------------------------------
status_tab
        .block
        pha
        ldy text_column
        dey
        lda (text_line),y
        cmp #BLANK
        beq spaced
        lda #BLANK
        jsr print_char
spaced  pla
        jmp text_tab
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
; status_ending: print the ending, and when it began if there is room.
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
        beq two
        ldx #ending_number-counted_births
        bne print_counted       ; always
two     #words "2"
        bcs since               ; always
dead    jsr print
        .screen ERROR_INK, "Died out", TEXT_END
        lda #SCREEN_COLUMNS-4
        jsr began
        #words " at "
        jmp print_digits
still   jsr print
        .screen TITLE_INK, "Still", TEXT_END
since   lda #SCREEN_COLUMNS-7
        jsr began
        #words " since "
        jmp print_digits

        ; Spell the generation, or leave if it is unknown or would pass column A.
began   ldx ending_known
        beq leave
        ldx #ending_number-counted_births
        jsr status_room
        bcs done
leave   pla
        pla
done    rts
        .bend

;-----------------------------------------------------------------------
; print_counted: print the four bytes at counted_births + X.
; number_counted: number = those.
;
; Clobbers: A, X, Y
; Cost:     print_number, and 70 cycles
;-----------------------------------------------------------------------
print_counted
        jsr number_counted
        jmp print_number
number_counted
        ldy #0
-       lda counted_births,x
        sta number,y
        inx
        iny
        cpy #4
        bne -
        rts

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
; before an ending.
;
; Out:      C       set if they are printed
; Clobbers: A, X, Y
;-----------------------------------------------------------------------
status_gliders
        .block
        jsr gliders_any
        clc
        beq done
        lda #LIGHT_GREY
        sta text_ink
        lda ending
        beq print_gliders
        jsr print_escaped
        #words "g "
done    rts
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
        bne print_counted       ; always
        .endif
