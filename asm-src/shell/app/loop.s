;=======================================================================
; The main loop: one generation after another, timed and paced.
;
; CIA 2's timer A counts cycles down, and timer B counts its laps. It is
; stopped for TIMER_GAP cycles a generation to be read, so each lap
; starts that far in, and the count comes out whole.
;=======================================================================

TIMER_GAP       = 15

gen_cycles      = SHELL_ZP      ; four bytes: of the generation before, or 0
        #variables
repeat_unseen   *= *+1          ; bit 7: step_repeated has not been set since the start
        #code

;-----------------------------------------------------------------------
; run_next: run generations until something needs attention.
;
; Needs:    the engine is running
; Cost:     66 cycles a generation on top of engine_step, and 1 more if
;           the loop crosses a page
;-----------------------------------------------------------------------
run_next
        jsr engine_step         ; 6
run_stepped
        #next_generation run_carry ; 7

run_shown
        lda #TIMER_STOP         ; 2
        sei                     ; 2
        sta CIA2_CONTROL_A      ; 4
        ldx CIA2_TIMER_A        ; 4
        ldy CIA2_TIMER_A+1      ; 4
        lda #TIMER_RESTART      ; 2
        sta CIA2_CONTROL_A      ; 4
        cli                     ; 2  lets interrupts in after one more
gen_done                        ;    instruction, so none can blur the count
        txa                     ; 2
        eor #$ff                ; 2
        sta gen_cycles          ; 3
        tya                     ; 2
        eor #$ff                ; 2
        sta gen_cycles+1        ; 3
        lda CIA2_TIMER_B        ; 4
        eor #$ff                ; 2
        ora attention           ; 3
; Once the field repeats, run_duties patches in `attention`, which adds nothing.
watched_flag    = *+1
        ora step_repeated       ; 3
        beq run_next            ; 3
        bne run_attend          ; always

run_carry
        jsr generation_carry
        jmp run_shown

;-----------------------------------------------------------------------
; run_attend: between two generations, handle the keys, the status row,
; a G, O or A under way, and the pace. Goes on at run_next.
;
; Cost:     about 200 cycles when there is nothing to do
;-----------------------------------------------------------------------
run_attend
        .block
        #pace_note
        lda CIA2_TIMER_B
        eor #$ff
        sta gen_cycles+2        ; no step takes 256 laps
        tax
        beq timed
        lda #TIMER_CHAIN
        sta CIA2_CONTROL_B
        lda gen_cycles          ; a timer that was stopped at 0 ends a lap
        and gen_cycles+1        ; as it restarts, which is one too many
        cmp #$ff
        bne lap
        dec gen_cycles+2
        bcs next                ; always
lap     lda gen_cycles          ; only the first had a gap to make up for
        sec
        sbc #TIMER_GAP
        sta gen_cycles
        bcs next
        lda gen_cycles+1
        bne borrow
        dec gen_cycles+2
borrow  dec gen_cycles+1
next    dex
        bne lap

timed   lda pace                ; these need attention every generation
        ora attract_on
        ora seeking
        .if ZOOMS
        ora zoomed
        .endif
        ldx gen_cycles+2
        beq attend
        ora #1                  ; and the next one must set that byte again
attend  sta attention
        lda pace
        bne paced
        jsr run_duties
        jmp run_next
paced   jmp run_slowly
        .bend

;-----------------------------------------------------------------------
; run_duties: all that is done once after a generation.
; run_keys: obey the keys, and pause if one of them asks for that.
;
; Both return only if the field is to run on as it is.
;
; Clobbers: A, X, Y
;-----------------------------------------------------------------------
run_duties
        .block
        .if ZOOMS
        jsr live_stepped
        .endif
        jsr serve
        lda step_repeated
        and repeat_unseen
        bpl tick
        jsr figures_count
        lsr repeat_unseen
        lda #attention
        sta watched_flag
tick    jsr counting_tick
        bit run_mode
        bvs run_keys
        bit seeking
        bmi goal_set
        bvs period
        lda attract_on
        beq run_keys
        jsr attract_watch
        ldy #COMMAND_RESEED
        bcc run_keys
        bit run_mode            ; a key may have come meanwhile
        bvs run_keys
        bvc run_command         ; always

period  jsr period_search
        bcs report
        lda period_tries
        bne run_keys
report  jsr figures_count
        ldy #COMMAND_PERIOD
        bne run_command         ; always

goal_set
        jsr leg_watch
        bcc run_keys
        jsr goal_distance
        bne turn
        jsr mode_step
        jmp run_keys
turn    ldy #COMMAND_LEG
        bne run_command         ; always
        .bend
run_keys
        jsr serve
        bit run_mode
        bvc +
        jsr figures_count       ; which a key may interrupt to run on
        bit run_mode
        bvs run_pause
+       rts

run_pause
        jsr mode_pause
        ldy #COMMAND_NOTHING
run_command
        .if ZOOMS
        tya
        pha
        jsr live_catch_up
        pla
        tay
        .endif
        jmp command_stopped

;-----------------------------------------------------------------------
; resume: after a command that left the main loop, go on editing or
; running. Any depth of that command may jump here.
;-----------------------------------------------------------------------
resume
        .block
        ldx stack_base
        txs
        bit run_mode
        bpl leave
        jsr seek_end
        jmp show
leave   jsr editor_leave
show    lda zoomed
        bne status
        jsr text_hide
status  jsr status_update
        jsr engine_stop
        bit run_mode
        bmi editor
        .if ZOOMS
        lda zoomed
        beq start
        jsr zoom_draw
        .endif
start   jsr serve
        jsr run_begin
        jsr pace_start
        lda #TIMER_CHAIN
        sta CIA2_CONTROL_B
        lda #TIMER_RESTART
        sta CIA2_CONTROL_A
        jmp run_next
        .bend

;-----------------------------------------------------------------------
; run_begin: see to the history, and start the engine.
;
; Both are slow, and safe to do again if a key abandons them.
;
; Clobbers: A, X, Y
;-----------------------------------------------------------------------
run_begin
        jsr leg_begin
        jsr parts_forget
        #allow_abort
        jsr engine_start
        lsr step_abortable
        jsr counting_start
        .if ZOOMS
        jsr live_start
        .endif
        jsr figures_start
        jsr attract_restart
        lda #$80
        sta repeat_unseen
        lda #step_repeated
        sta watched_flag
        ora attention           ; run_attend knows what else needs it
        sta attention
        bit seeking
        bvc +
        jmp period_begin
+       rts
