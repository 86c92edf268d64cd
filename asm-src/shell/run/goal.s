;=======================================================================
; Going to a generation: flat out to a later one, and by a replay of the
; start to an earlier one. Every routine here clobbers A, X and Y.
;=======================================================================

; seeking
SEEK_GOAL       = $80
SEEK_PERIOD     = $40

GOAL_DIGITS     = 9

;-----------------------------------------------------------------------
; command_goto: ask for a generation, and go there.
;-----------------------------------------------------------------------
command_goto
        .block
        ldx #0
show    stx entry_length
        jsr say
        .screen "Go to generation ", KEY_INK, TEXT_END
        jsr print_typed
        jsr say_answered
        bcs done
        ldx entry_length
        beq digit
        cmp #KEY_RETURN
        beq typed
        cmp #KEY_DELETE
        bne digit
        dex
digit   sta entry,x
        eor #"0"
        cmp #10
        bcs show
        cpx #GOAL_DIGITS
        bcs show
        inx
        bne show                ; always
done    rts

typed   ldy #0
        tya
        sta entry,x
        jsr entry_number
        jsr brush_lay
        jsr say_seeking
        jsr goal_distance
        bcs goal_run
        bcc goal_replay         ; always
        .bend

;-----------------------------------------------------------------------
; command_earlier: go back one generation, from the goal if the key has
; interrupted the way to one.
;-----------------------------------------------------------------------
command_earlier
        .block
        jsr brush_drop
        bit was_seeking
        bmi less
        jsr goal_here
less    ldx #0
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

;-----------------------------------------------------------------------
; goal_replay: go to `goal` from the start.
; goal_run: go to it from the field on show, which is not past it.
;-----------------------------------------------------------------------
goal_replay
        jsr field_rewind
goal_run
        .block
        ldy #MODE_RUNNING
        sty editing
        jsr goal_distance
        beq there
        lda #SEEK_GOAL
        sta seeking
        bne mode                ; always
there   sty message_ticks
        ldy #MODE_PAUSED
mode    sty run_mode
        rts
        .bend

;-----------------------------------------------------------------------
; goal_here: goal = generation.
;
; Clobbers: A, X
;-----------------------------------------------------------------------
goal_here
        #copy_bytes generation, goal, 4
        rts

;-----------------------------------------------------------------------
; goal_distance: compare the goal with the generation on show.
; goal_compare: compare it with record_generation.
;
; Out:      C       set if the goal is not the earlier
;           Z       set if they are the same
; Clobbers: A, X
; Cost:     at most 90 cycles
;-----------------------------------------------------------------------
goal_distance
        #compare_long goal, generation
        rts

goal_compare
        #compare_long goal, record_generation
        rts

; say_seeking: say how to stop a G or an O.
say_seeking
        jsr say
        .screen "Running flat out; ", KEY_INK, "SPACE", BRIGHT_INK, " stops"
        .screen TEXT_END
        rts
