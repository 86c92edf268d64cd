;=======================================================================
; The status row: the figures, or for a moment a message.
;
;   Gen 1234  Pop 56  +12  -9  8123c  112/s
;
; A figure that outgrows its columns pushes the next along. When the row
; would overflow, the labels shrink to one letter and the padding goes.
;=======================================================================

STATUS_COLOURS  = COLOUR_RAM+(STATUS_ROW*SCREEN_COLUMNS)

POPULATION_AT   = 10            ; columns
BIRTHS_AT       = 18
DEATHS_AT       = 23
CYCLES_AT       = 27
RATE_AT         = 34
HINT_AT         = 30
ROOMY_AGAIN     = 30            ; a terse row this short fits in full

MESSAGE_TICKS   = 6
HINT_TICKS      = 11            ; of every HINT_PERIOD, until a key is pressed
HINT_PERIOD     = 64
RATE_FRAMES     = 48            ; the least to measure over

;-----------------------------------------------------------------------
; say: show the text that follows the jsr for about two seconds. The
; caller may print more after it.
;
; Out:      C       set
; Clobbers: A, Y
; Cost:     700 cycles and print
;-----------------------------------------------------------------------
say
        lda #MESSAGE_TICKS
        sta message_ticks
        .ifeq STATUS_FITS
        jsr status_cover
        .endif
        lda #STATUS_ROW
        jsr text_wipe_row
        lda #BRIGHT_INK
        sta text_ink
        jmp print

;-----------------------------------------------------------------------
; say_answered: keep a question from `say` up until a key is pressed.
;
; Out:      A       the key
; Clobbers: X
;-----------------------------------------------------------------------
say_answered
        jsr key_wait
        ldx #0
        stx message_ticks
        rts

;-----------------------------------------------------------------------
; status_cover: show the status row over the field, or with A = 0 hide
; it. A cursor that is in its way shows only while it is hidden.
;
; Clobbers: A; also X and Y when it hides the row
; Cost:     at most 45 cycles; to hide the row, up to a frame
;-----------------------------------------------------------------------
        .ifeq STATUS_FITS
status_cover
        .block
        cmp #0
        bne show
        cmp status_shown
        beq done
        sta status_shown
        jsr frame_wait          ; for a split that is already due
        lda run_mode
        asl a
        lda #0
        rol a                   ; 1 if paused
        and status_in_way
        ora VIC_SPRITES_ON
        sta VIC_SPRITES_ON
        .if COLOURED
        jsr colours_last_row
        .endif
done    rts
show    sta status_shown
        lda status_in_way
        beq done
        jmp cursor_hide
        .bend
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
        jsr print_word

        lda #BIRTHS_AT
        jsr status_tab
        lda editing
        beq changes
        lda #CYAN
        sta text_ink
        lda cursor+AXIS_X
        ldx cursor+AXIS_X+1
        jsr print_word
        lda #","
        jsr print_char
        lda cursor+AXIS_Y
        jsr print_byte
        lda pen_down
        beq hint
        jsr status_pen
        jmp finish

changes ldx ending
        beq moving
        jsr status_ending
        jmp finish

moving  jsr status_changes
        lda key_seen
        bne speed
        lda tick_count
        and #HINT_PERIOD-1
        cmp #HINT_TICKS
        bcs speed
hint    lda #HINT_AT
        jsr status_tab
        jsr print_help_key
        bcs finish              ; always

speed   lda #CYCLES_AT
        jsr status_tab
        lda #CYAN
        sta text_ink
        ldx #counted_cycles-counted_births
        jsr print_counted
        jsr print
        .screen PLAIN_INK, "c", TEXT_END
        lda #RATE_AT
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
        ldy text_column
        iny
        bit status_terse
        bmi one
        sty divisor
        cmp divisor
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
; status_ending: print ending X, and the rate if there is room for it.
;
; Clobbers: A, X, Y
; Cost:     about 3,000 cycles
;-----------------------------------------------------------------------
status_ending
        .block
        jsr print_phrase
        ldx #ending_number-counted_births
        jsr print_counted
        lda text_column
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

; An ending is the distance of its words from `phrases`.
phrases         = *-1
ENDED_DEAD      = *-phrases
        .screen ERROR_INK, "Died out at ", TEXT_END
ENDED_STILL     = *-phrases
        .screen TITLE_INK, "Still since ", TEXT_END
ENDED_TWO       = *-phrases
        .screen TITLE_INK, "Period 2 since ", TEXT_END
ENDED_PERIOD    = *-phrases
        .screen TITLE_INK, "Period ", TEXT_END

; So is fail_words.
FAILED_CLEANLY  = *-phrases
        .screen "Nothing has changed. Press a key.", TEXT_END
FAILED_WRITING  = *-phrases
        .screen "Not saved; blocks may be lost. Any key.", TEXT_END
FAILED_RENAMING = *-phrases
        .screen "The field is saved, but as new.", TEXT_END

;-----------------------------------------------------------------------
; print_phrase: print the text at phrases + X.
;
; Clobbers: A, Y
;-----------------------------------------------------------------------
print_phrase
        txa
        clc
        adc #<(phrases-1)
        sta text_source
        lda #>(phrases-1)
        adc #0
        sta text_source+1
        jmp print_on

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

;-----------------------------------------------------------------------
; status_rate: print the generations a second, below ten with a decimal.
;
; Clobbers: A, X, Y
; Cost:     about 1,000 cycles
;-----------------------------------------------------------------------
status_rate
        .block
        lda #YELLOW
        sta text_ink
        lda run_mode
        beq running
        #words "Pause"
        rts

running lda rate_tenths
        ldx rate_tenths+1
        jsr number_from_word
        lda rate_tenths+2
        sta number+2
        jsr number_digits
        cpx #2
        bcs whole
        lda digits+1
        jsr print_char
        lda #"."
        jsr print_char
        lda digits
        jsr print_char
        bne unit                ; always
whole   lda digits,x
        jsr print_char
        dex
        bne whole
unit    jsr print
        .screen PLAIN_INK, "/s", TEXT_END
        rts
        .bend

;-----------------------------------------------------------------------
; rate_measure: about once a second, work out rate_tenths.
;
; Needs:    called between two generations
; Clobbers: A, X, Y, number, divisor
; Cost:     27 cycles, or about 1,500
;-----------------------------------------------------------------------
rate_measure
        .block
        lsr rate_stale
        bcs rate_restart
        lda frame_count
        sec
        sbc rate_frame
        cmp #RATE_FRAMES
        bcs measure
        rts

        ; number = generations x frames in ten seconds + half the divisor
measure sta divisor
        lsr a
        sta number+2
        lda generation
        sec
        sbc rate_generation
        sta number
        lda generation+1
        sbc rate_generation+1
        lsr a
        sta number+1
        ror number
        lda #0
        ldx KERNAL_IS_PAL
        ldy #16
times   bcc shift
        pha
        lda number+2
        clc
        adc frames_low,x
        sta number+2
        pla
        adc frames_high,x
shift   ror a
        ror number+2
        ror number+1
        ror number
        dey
        bne times
        ldx #2                  ; 10,000 generations still fit in 3 bytes
        jsr number_divide

        lda number+1            ; status_rate drops the tenths of ten or
        ora number+2            ; more, so round those
        bne round
        lda number
        cmp #100
        bcc store
round   lda #5
        .byte SKIP_WORD
store   lda #0
        clc
        adc number
        sta rate_tenths
        lda number+1
        adc #0
        sta rate_tenths+1
        lda number+2
        adc #0
        sta rate_tenths+2
        .bend                   ; falls through

;-----------------------------------------------------------------------
; rate_restart: measure the next rate from now.
;
; Clobbers: A
; Cost:     27 cycles
;-----------------------------------------------------------------------
rate_restart
        lda frame_count
        sta rate_frame
        #copy_word generation, rate_generation
        rts

; Frames in ten seconds, by KERNAL_IS_PAL.
frames_low
        .byte <598, <501
frames_high
        .byte >598, >501
