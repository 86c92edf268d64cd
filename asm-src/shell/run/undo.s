;=======================================================================
; Undoing a change, redoing it, and going back to the start. Every routine
; here clobbers A, X and Y.
;=======================================================================

;-----------------------------------------------------------------------
; command_back: go back to the field as it was last edited, before any CLR.
; The rule stays as it is chosen.
;-----------------------------------------------------------------------
command_back
        .block
        jsr brush_drop
        lda field_flags
        lsr a
        .assert FIELD_CLEARED == 1
        bcc tell
        jsr command_undo
        jsr seek_end
        jsr editor_enter
        jmp command_back
tell    #message "The field as last edited"
        bit field_flags
        bpl run
        rts
run     jsr history_to_start
        bne +
        jmp start_lost
+       jmp record_show
        .bend

;-----------------------------------------------------------------------
; command_undo: bring back the field from before the last change, with its
; generation, rule and edges.
;-----------------------------------------------------------------------
command_undo
        .block
        .if SELECTS
        bit brush_held
        bvc dropped
        jmp brush_drop          ; lifting was the last change
        .endif
dropped jsr brush_drop
        jsr change_find
        bne undo
        #message "Nothing to undo"
        jmp resume

undo    #message "Undone"
        jsr engine_stop
        jsr redo_mark
        bcs start
        jsr print
        .screen "; ", KEY_INK, "SHIFT+DEL", BRIGHT_INK, " redoes", TEXT_END

; If the change has run, or redo_mark has kept it, its start is on top. A
; stroke is taken off that field; other changes replace it anyway.
start   jsr history_to_start
        cmp #KEPT_START
        bne change
        bit field_flags
        bmi drop
        jsr record_below
        cmp #KEPT_CELL
        bne drop
        jsr record_top
        jsr record_show
drop    jsr record_top
        jsr record_drop

change  jsr record_top
        jsr record_show
        jsr record_drop
        lda record_kind
        cmp #KEPT_CELL
        beq change
        #with_rule rule_choose, record_rule
        lda record_kind
        cmp #KEPT_LATER
        bne undo_done
        jsr goal_here
        jmp goal_replay
        .bend

;-----------------------------------------------------------------------
; change_find: does the history still have all that the next undo needs?
;
; Out:      Z       clear if so
;-----------------------------------------------------------------------
change_find
        .block
        bit field_flags
        bpl has_run
        jsr record_top
        jmp change
has_run jsr record_start
        beq undo_done
below   jsr record_below
change  cmp #KEPT_CELL
        beq below
        cmp #KEPT_LATER
        bne found
        jmp record_start_below  ; which its replay needs
found   tax
        .bend
undo_done
        rts

; command_redo: take back every undo since the field last changed or ran.
command_redo
        lda redo_ready
        bne +
        #message "Nothing to redo"
        rts
+       jsr redo_return
        jmp goal_redo
