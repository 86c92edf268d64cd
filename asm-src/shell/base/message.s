;=======================================================================
; Messages and questions in the status row, and showing that row over a
; field that fills the screen.
;=======================================================================

STATUS_COLOURS  = COLOUR_RAM+(STATUS_ROW*SCREEN_COLUMNS)
MESSAGE_TICKS   = 6
GLYPH_CARET     = $a0

        #busy_variables
message_ticks   *= *+1          ; until the figures replace a message
        #rare_variables
status_shown    *= *+1          ; not 0 while the row covers the field
        #code

; #message_tick: ages the message, in the interrupt. Clobbers A.
message_tick .macro
        lda message_ticks
        beq done
        dec message_ticks
        bne done
        inc status_due
done
        .endm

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
say_for                         ; the same for A ticks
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
; message_end: let the figures replace the message. Clobbers X, and keeps C.
message_end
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
        ldx #SCREEN_COLUMNS-1   ; the row's colours are the field's again
paint   txa
        sec
        sbc #FIRST_COLUMN
        cmp #COLUMNS
        lda #CELL_COLOUR
        bcc inside
        lda #EDGE_COLOUR
inside  sta STATUS_COLOURS,x
        dex
        bpl paint
        .endif
done    rts
show    sta status_shown
        lda status_in_way
        beq done
        jmp cursor_hide
        .bend
        .endif

; print_caret: end a line that is being typed. Clobbers A and Y.
print_caret
        lda #GLYPH_CARET
        jsr print_char
        lda #SCREEN_COLUMNS
        jmp text_tab

; print_undo_key: end a message with the way to take a change back.
print_undo_key
        jsr print
        .screen "; ", KEY_INK, "DEL", BRIGHT_INK, " undoes it", TEXT_END
        rts

        .if ENGINE_SNUG
; print_big_fields: end a message with where to find what this build lacks.
print_big_fields
        #words " on big fields"
        rts
        .endif

; print_help_key: name the key for the help. Sets C.
print_help_key
        jsr print
        .screen KEY_INK, "H", PLAIN_INK, " for help", TEXT_END
        rts

; print_hold_fire: name the joystick's way to its menu, or to a yes.
print_hold_fire
        jsr print
        .screen KEY_INK, "Hold fire", TEXT_END
        rts

;-----------------------------------------------------------------------
; ask_agreed: end a question with the way to say yes, and wait for the answer.
; Fire also draws, so a tap on it is a no.
;
; Out:      Z       set for yes
; Clobbers: A, X, Y
;-----------------------------------------------------------------------
ask_agreed
        .block
        bit stick_used
        bmi stick
        jsr print
        .screen KEY_INK, "Y/N", TEXT_END
        bcs answer              ; always
stick   jsr print_hold_fire
answer  jsr say_answered
        cmp #KEY_RETURN
        bne typed
        jmp fire_held
typed   cmp #"y"
        rts
        .bend
