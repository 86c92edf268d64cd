;=======================================================================
; The way to a goal. It runs in *legs*, each under the rule and edges of
; its time, and leaves out whole periods once it knows one. A replay keeps
; *milestones* near its end, so that the next steps back are short. Every
; routine here clobbers A, X and Y.
;=======================================================================

        .if ENGINE == ENGINE_HIRES ; whose history has room for more
MILESTONES      = 6
MILESTONE_EVERY = 4
        .else
MILESTONES      = 4
MILESTONE_EVERY = 8
        .endif
LAST_STRETCH    = MILESTONES*MILESTONE_EVERY ; generations that are never skipped
FIRST_PATIENCE  = 64            ; generations that the first search for a period takes

; leg_search
SEARCH_BEGUN    = $01
SEARCH_OVER     = $80

        #variables
leg_search      *= *+1
        #rare_variables
leg_end         *= *+4          ; the goal, or the next turn before it
        #code

;-----------------------------------------------------------------------
; leg_begin: before the engine starts, see to the history, and in a replay
; take up the rule of this generation and find the next turn.
;
; A checkpoint may lie above a later turn, so its rule counts only if all
; that was below it is gone.
;-----------------------------------------------------------------------
leg_begin
        .block
        #copy_bytes goal, leg_end, 4
        lda #0
        sta leg_search
        lda seeking
        cmp #SEEK_REPLAY
        beq replay
        jmp history_run
replay  jsr record_top
record  beq done
        jsr record_age
        bcc past
        bne future
past    #with_rule rule_use, record_rule
        lda record_kind
        cmp #KEPT_CHECKPOINT
        beq below
done    jmp history_replay
future  lda record_kind
        cmp #KEPT_CHECKPOINT
        beq below
        jsr goal_compare
        bcc below
        #copy_bytes record_generation, leg_end, 4
below   jsr record_below
        jmp record
        .bend

; leg_left: number = the generations from here to leg_end. Sets Z if that is
; less than 256.
leg_left
        ldx #0
        ldy #4
        sec
-       lda leg_end,x
        sbc generation,x
        sta number,x
        inx
        dey
        bne -
        ora number+2
        ora number+1
        rts

;-----------------------------------------------------------------------
; leg_watch: take note of one generation on the way.
;
; Neither a milestone nor a search for the period may overwrite what a redo
; would bring back.
;
; Out:      C       set if the leg has ended
; Needs:    the engine is running, between two steps
; Cost:     about 200 cycles, and period_watch while the end is far
;-----------------------------------------------------------------------
leg_watch
        .block
        jsr leg_left
        bne far
        lda number
        beq done                ; with C set
        cmp #LAST_STRETCH
        bcs progress
        lda generation
        and #MILESTONE_EVERY-1
        ora redo_ready
        bne going
        lda seeking
        cmp #SEEK_REPLAY
        bne going
        lda #LAST_STRETCH
        jsr history_milestone
going   clc
done    rts

far     bit leg_search
        bmi progress
        lda ending
        bne skip
        lda redo_ready
        bne progress
        lda leg_search
        bne search
        inc leg_search
        lda #FIRST_PATIENCE
        ldx #0
        jsr period_begin_for
        jmp progress
search  jsr period_watch
        bcc progress
        jsr figures_count
        jsr period_found
skip    jsr leg_skip

; The row says how far a replay has come, every tick, unless it has
; another message. This one is told from those by its long life.
progress
        lda seeking
        cmp #SEEK_REPLAY
        bne going
        ldx message_ticks
        beq tell
        inx
        bpl going
tell    lda #$ff
        jsr say_for
        .screen PLAIN_INK, "Gen ", BRIGHT_INK, TEXT_END
        #copy_bytes generation, number, 4
        jsr print_number
        #words " of "
        ldx #goal-counted_births
        jsr print_counted
        #words "; "
        jsr print_stop_key
        clc
        rts
        .bend

;-----------------------------------------------------------------------
; leg_skip: add whole periods to `generation`, up to the last stretch.
;
; Needs:    `ending` is known, and leg_end is at least 256 away
; Cost:     about 3,000 cycles
;-----------------------------------------------------------------------
leg_skip
        .block
period          = scratch+4     ; after `number`
rest            = field_ptr     ; the generations that will be left
        lda #SEARCH_OVER
        sta leg_search
        lda #2                  ; will do for a field that is still or dead
        ldx #0
        stx rest
        stx rest+1
        ldy ending
        cpy #ENDED_PERIOD
        bne known
        lda ending_number
        ldx ending_number+1
known   sta period
        stx period+1
        jsr leg_left

        ldx #32
divide  asl number
        rol number+1
        rol number+2
        rol number+3
        rol rest
        rol rest+1
        lda rest
        sec
        sbc period
        tay
        lda rest+1
        sbc period+1
        bcc next
        sty rest
        sta rest+1
next    dex
        bne divide

        lda rest+1
short   sta number+1            ; the division has left the rest of `number` 0
        bne leap
        lda rest
        cmp #LAST_STRETCH
        bcs leap
        adc period
        sta rest
        lda period+1
        adc #0
        jmp short
leap    lda rest
        sta number
        jsr generation_before_end
        jmp rate_forget
        .bend
