;=======================================================================
; Notes: the messages that follow a load, one after another.
;=======================================================================

NOTE_SIZE       = SCREEN_COLUMNS+1 ; `notes` has a file's name, then its comment
        .assert (2*NOTE_SIZE) <= BASIC_INPUT_SIZE

; notes_left
NOTE_NAME       = $20
NOTES_OF_FILE   = $60           ; and its comment
NOTE_RULE       = $80

        #busy_variables
notes_left      *= *+1
        #code

; notes_end: end the message, and those that were to follow. Clobbers A, X.
; notes_set: have those in A follow.
notes_end
        jsr message_end
        txa
notes_set
        sta notes_left
        rts

;-----------------------------------------------------------------------
; notes_next: show the next message that notes_left asks for, if any: the
; file's name, its comment, and the rule. The first two share one if they fit.
;-----------------------------------------------------------------------
notes_next
        .block
letters = scratch
        ldx #0
        lda #NOTE_NAME
next    bit notes_left
        bne found
        ldx #NOTE_SIZE
        asl a
        bne next
        rts

found   pha
        eor notes_left
        sta notes_left
        pla
        bpl text
        jmp rule_say
text    lda notes,x
        beq notes_next
        jsr say
        .screen TEXT_END
        jsr print_note
        cpx #NOTE_SIZE
        bcs done                ; that was the comment
        lda notes+NOTE_SIZE
        beq done
        adc text_column
        cmp #SCREEN_COLUMNS-1
        bcs done
        jsr print
        .screen ": ", PLAIN_INK, TEXT_END
        lda notes_left
        and #NOTE_RULE
        sta notes_left
        ldx #NOTE_SIZE

        ; A note is its length, and then as many screen codes.
print_note
        lda notes,x
        sta letters
letter  lda notes+1,x
        jsr print_char
        inx
        dec letters
        bne letter
done    rts
        .bend
