;=======================================================================
; Going to a generation: flat out to a later one, and by a replay to an
; earlier one. leg.s has what happens on the way. Every routine here
; clobbers A, X and Y.
;=======================================================================

; seeking
SEEK_GOAL       = $80
SEEK_REPLAY     = $81
SEEK_PERIOD     = $40

GOAL_DIGITS     = 9

        #busy_variables
seeking         *= *+1
        #rare_variables
goal            *= *+4          ; after counted_births, for print_counted
        #code

; seek_end: end any G or O where it is, and pause there.
seek_end
        lda seeking
        beq goal_done
        jsr mode_pause
        jsr rule_restore
        lda #0
; seek_set: seek what A names.
seek_set
        sta seeking
goal_done
        rts

;-----------------------------------------------------------------------
; command_goto: ask for a generation, and go there.
;-----------------------------------------------------------------------
command_goto
        .block
FIRST_DIGIT     = 17            ; its column
        jsr say
        .screen "Go to generation ", KEY_INK, TEXT_END
show    ldx text_column
        jsr print_caret
        stx text_column
key     jsr say_answered
        bcs goal_done
        ldy text_column
        cpy #FIRST_DIGIT
        beq digit
        cmp #KEY_RETURN
        beq entered
        cmp #KEY_DELETE
        bne digit
        dec text_column
        bne show                ; always
digit   cpy #FIRST_DIGIT+GOAL_DIGITS
        bcs key
        cmp #"0"
        bcc key
        cmp #"9"+1
        bcs key
        jsr print_char
        bne show                ; always

entered jsr typed_clear
        ldy #FIRST_DIGIT
read    lda (text_line),y       ; up to the caret
        iny
        jsr typed_digit
        bcc read
        #copy_bytes typed, goal, 4
        jsr brush_lay
        jsr say_seeking
        jsr goal_distance
        bcc goal_replay
        lda #SEEK_GOAL
        jmp goal_run
        .bend

;-----------------------------------------------------------------------
; command_earlier: go back one generation, from the goal if the key has
; interrupted the way to one.
;-----------------------------------------------------------------------
command_earlier
        .block
        bit seeking
        bmi less
        jsr goal_here
less    jsr seek_end
        ldx #0
borrow  lda goal,x
        dec goal,x
        tay
        bne goal_replay
        inx
        cpx #4
        bne borrow
        #message "This is generation 0"
        rts
        .bend

; goal_redo: go to redo_generation by a replay.
goal_redo
        #copy_bytes redo_generation, goal, 4

;-----------------------------------------------------------------------
; goal_replay: go to `goal` from the latest kept field that leads there.
; Leaves by `resume` if there is none.
; goal_run: go to it from the field on show, as A says.
;-----------------------------------------------------------------------
goal_replay
        .block
        jsr brush_drop
        bit field_flags
        bmi edited
        jsr record_top
record  beq start_lost
        bit record_kind
        bvc below
        jsr goal_compare
        bcs show
        bit record_kind
        bmi below
edited  #message "That is before an edit"
        jsr print_undo_key
        jmp resume
below   jsr record_below
        jmp record
show    jsr record_show
        lda #SEEK_REPLAY
        .bend
goal_run
        sta seeking
        jsr editor_quiet
        jsr mode_run
        jsr goal_distance
        bne +
        jsr message_end
        jmp seek_end

; goal_here: goal = generation.
goal_here
        #copy_bytes generation, goal, 4
+       rts

; goal_distance: compare the goal with the generation on show, as cmp would.
goal_distance
        #compare_long goal, generation
        rts

; goal_compare: the same with record_generation.
goal_compare
        #compare_long goal, record_generation
        rts

; start_lost: say that the history no longer has the start, and resume.
start_lost
        jsr say
        .screen ERROR_INK, "The start is no longer kept", TEXT_END
        jmp resume

; say_seeking: say how to stop a G or an O.
say_seeking
        jsr say
        .screen "Running flat out; ", TEXT_END
print_stop_key
        jsr print
        .screen KEY_INK, "SPACE", BRIGHT_INK, " stops", TEXT_END
        rts
