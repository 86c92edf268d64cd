;=======================================================================
; What the history is for: undoing a change, and going back to the start.
;
; Every routine here clobbers A, X and Y.
;=======================================================================

; field_edits
EDITED          = $01
EDITED_CLEAR    = $80           ; by CLR, which B undoes too

;-----------------------------------------------------------------------
; field_changing: keep the field that is about to be replaced.
;
; Where that could cost the start, only its generation is kept.
;-----------------------------------------------------------------------
field_changing
        .block
        jsr brush_drop
        lda field_edits
        bne whole
        jsr history_is_large
        lda #KEPT_LATER
        bcs keep
whole   lda #KEPT_BEFORE
keep    jmp record_keep
        .bend

;-----------------------------------------------------------------------
; field_remember: make an edited field the start.
;-----------------------------------------------------------------------
field_remember
        lda field_edits
        beq +
        lda #KEPT_START
        jsr record_keep
        lda #0
        sta field_edits
+       rts

;-----------------------------------------------------------------------
; field_turning: keep the field on show as the place to replay from,
; since the start does not lead to what follows. It replaces an earlier
; turn, but not a reseed, which the generations before this come from.
; field_may_turn: do that ahead of time, unless it would cost a turn or a
; redo; then it sets C.
; turn_keep: keep it in any case.
; turns_drop: forget every such place.
;-----------------------------------------------------------------------
field_may_turn
        lda redo_top+1
        cmp #1
        bcs turn_done
        jsr record_top
        cmp #KEPT_TURN          ; the highest kind
        bcs turn_done
        jsr field_turning
        clc
        rts
field_turning
        .block
        lda field_edits
        bne turn_done
        jsr record_top
        jsr goal_here
        jsr goal_compare
        beq turn_done           ; the record on top is this very field
        lda record_kind
        eor #KEPT_TURN
        ora record_density
        bne room
        jsr history_commit
room    jsr history_is_large
        bcs turn_done
        .bend
turn_keep
        lda #KEPT_TURN
        jmp record_keep

-       jsr history_commit
turns_drop
        jsr record_top
        cmp #KEPT_TURN
        beq -
turn_done
        rts

; record_drop: forget the record on top of the stack.
record_drop
        jsr record_top
        jmp history_commit

;-----------------------------------------------------------------------
; command_back: go back to the field as it was last edited.
;-----------------------------------------------------------------------
command_back
        .block
        bit field_edits
        bpl tell
        jsr command_undo
        jsr editor_enter
        lda #0
        sta seeking
        beq command_back        ; always
tell    #message "The field as last edited"
        lda field_edits
        beq field_back
        jmp field_replaced
        .bend

;-----------------------------------------------------------------------
; field_back: show the start.
; field_return: show the start or the turn, whichever is on top.
;
; Both leave by `resume` if the history no longer holds it.
;-----------------------------------------------------------------------
field_back
        jsr turns_drop
field_return
        .block
        jsr record_top
        cmp #KEPT_START
        bcs show
        jsr say
        .screen ERROR_INK, "The start is no longer kept", TEXT_END
        jmp resume
show    jsr record_show
        lda #0
        sta field_edits
        jmp field_replaced
        .bend

;-----------------------------------------------------------------------
; field_rewind: show the latest kept field from which `goal` is reached.
;
; Leaves by `resume` if an edit lies between.
;-----------------------------------------------------------------------
field_rewind
        .block
        lda field_edits
        bne edited
kept    jsr record_top
        cmp #KEPT_START
        bcc field_return        ; which says so
        jsr goal_compare
        bcs field_return
        lda record_kind
        cmp #KEPT_TURN
        bne edited
        jsr history_commit
        beq kept                ; always
edited  #message "That is before an edit"
        jsr print_undo_key
        jmp resume
        .bend

; print_undo_key: end a message with the way to take a change back.
print_undo_key
        jsr print
        .screen "; ", KEY_INK, "DEL", BRIGHT_INK, " undoes it", TEXT_END
        rts

;-----------------------------------------------------------------------
; command_undo: take back the last change to the field.
;
; The field is kept first for command_redo, if there is room.
;-----------------------------------------------------------------------
command_undo
        .block
        jsr brush_drop
        jsr history_open
        lda field_edits
        bne check
start   jsr record_pass
        cmp #KEPT_TURN
        beq start
check   jsr record_pass
        cmp #KEPT_LATER
        bne found
        jsr record_pass         ; the start that it needs
found   tax
        bne undo
        #message "Nothing to undo"
        jmp resume

undo    #message "Undone"
        jsr engine_stop
        lda field_edits
        pha
        lda redo_top+1
        bne redoes
        jsr history_is_large
        bcs kept
        jsr field_remember
        #copy_word history_top, redo_top
redoes  jsr print
        .screen "; ", KEY_INK, "SHIFT+DEL", BRIGHT_INK, " redoes", TEXT_END
kept    pla
        bne shown
        jsr field_back
shown   lda field_edits
        bne change
        jsr record_drop         ; the start that the change made
        inc field_edits

change  jsr record_top
        beq flush               ; the ring has lost the stroke's beginning
        jsr record_show
        jsr history_commit
        lda record_kind
        cmp #KEPT_STROKE
        bcc change
        bne rule
        lda field_edits         ; a run goes on under the rule that it had
        bne flush
rule    jsr record_rule
        lda record_kind
        cmp #KEPT_LATER
        bne flush
        jsr goal_here
        jmp goal_replay
flush   jsr cells_flush
        jmp field_replaced
        .bend

;-----------------------------------------------------------------------
; command_redo: take back every undo since the last change.
;-----------------------------------------------------------------------
command_redo
        .block
        lda redo_top+1
        bne redo
        #message "Nothing to redo"
        rts
redo    jsr brush_drop
        #copy_word redo_top, field_ptr
        jsr history_commit
        sta redo_top+1          ; A is 0
        jsr field_back
        .bend                   ; falls through

; record_rule: take up the rule and edges of the header that was last read.
record_rule
        #copy_bytes record_state, new_rule, RULE_BYTES+1 ; and the edges after them
        jmp rule_take
