;=======================================================================
; The main loop: one generation after another, timed and paced.
;
; CIA 2's timer A counts cycles down, and timer B counts its laps. It is
; stopped for TIMER_GAP cycles a generation to be read, so each lap
; starts that far in, and the count comes out whole.
;=======================================================================

TIMER_GAP       = 15

; #move_population: adds the births to the population, less the deaths.
; Clobbers A, X and Y.
move_population .macro
        lda population
        clc
        adc births
        tax
        lda population+1
        adc births+1
        tay
        txa
        sec
        sbc deaths
        sta population
        tya
        sbc deaths+1
        sta population+1
        .endm

; #next_colour: moves birth_colour on. Clobbers A and X.
next_colour .macro
        ldx birth_colour
        lda colour_after,x
        sta birth_colour
        .endm

;-----------------------------------------------------------------------
; run_next: run generations until something needs attention.
;
; Needs:    the engine is running
; Cost:     69 cycles a generation on top of engine_step if the engine
;           counts late, and 1 more if the loop crosses a page
;-----------------------------------------------------------------------
run_next
        .if COLOURED&(RAMPED == 0)
        #next_colour
        .endif
        jsr engine_step         ; 6
run_stepped
        .ifeq ENGINE_COUNTS_LATE
        #move_population
        lda births
        ora deaths
        beq run_quiet
        .endif
run_counted
        inc generation          ; 5
        beq run_carry           ; 2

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
        sta gen_cycles+2        ; 3  no step takes 256 laps
        ora attention           ; 3
; The flag that the loop watches: step_repeated from run_begin, until
; figures_count has seen it and patches in `attention`, which adds nothing.
watched_flag    = *+1
        ora step_repeated       ; 3
        beq run_next            ; 3
        bne run_attend          ; always

; An engine that counts as it goes does not flag a repeat. Its counts show
; a field that has stopped changing.
        .ifeq ENGINE_COUNTS_LATE
run_quiet
        lda births+1
        ora deaths+1
        bne run_counted
        lda #$80
        sta step_repeated
        bne run_counted         ; always
        .endif

run_carry
        inc generation+1
        bne run_shown
        inc generation+2
        bne run_shown
        inc generation+3
        jmp run_shown

;-----------------------------------------------------------------------
; run_attend: between two generations, handle the keys, the status row,
; a G, O or A under way, and the pace. Goes on at run_next.
;
; Cost:     about 200 cycles when there is nothing to do
;-----------------------------------------------------------------------
run_attend
        .block
        lda frame_count
        sta pace_shown
        ldx gen_cycles+2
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
        .ifeq ENGINE_COLOURS_LATE ; else figures_tick sees every slow step
        ldx watched_flag
        lda $00,x
        ora attention
        bne timed
        jmp run_next
        .endif

timed   lda pace                ; these need attention every generation
        ora attract_on
        ora seeking
        sta attention
        lda pace
        bne run_slowly
        jsr run_duties
        jmp run_next
        .bend

;-----------------------------------------------------------------------
; run_slowly: the same at a pace, with the timer stopped meanwhile.
;
; Every frame adds `pace` to a credit, and a generation costs frame_rate
; of it. None starts before the frame interrupt has shown the last, so a
; step never draws on a screen that is on show.
;-----------------------------------------------------------------------
run_slowly
        ldx #TIMER_STOP
        sei
        stx CIA2_CONTROL_A
pace_begin
        cli
        jsr run_duties
pace_serve
        jsr run_keys
        lda pace
        beq pace_over
        ldx pace_frame
pace_wait
        cpx frame_count
        beq pace_wait
        inc pace_frame
        clc
        adc pace_credit
        sta pace_credit
        sec
        sbc frame_rate
        bcc pace_serve
        sta pace_credit
        lda pace_shown
pace_flip
        cmp frame_count
        beq pace_flip
pace_over
        lda frame_count         ; time lost to a slow step stays lost
        sta pace_frame
        lda #TIMER_CONTINUE
        sei
        sta CIA2_CONTROL_A
pace_end
        cli
        jmp run_next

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
        jsr serve
        jsr figures_tick
        .if RAMPED
        jsr colour_ramp
        .endif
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

period  jsr period_watch
        bcs report
        lda period_tries
        bne run_keys
report  jsr figures_count
        ldy #COMMAND_PERIOD
        bne run_command         ; always

goal_set
        jsr goal_distance
        beq arrived
        bcs run_keys
arrived lda #MODE_STEPPING
        sta run_mode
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
        lda #MODE_PAUSED
        sta run_mode
        ldy #COMMAND_NOTHING
run_command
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
        bmi show
        jsr editor_leave
show    lda zoomed
        bne status
        jsr text_hide
status  jsr figures_refresh
        jsr engine_stop
        bit run_mode
        bpl running
        jmp editor

running
        .if ZOOMS
        lda zoomed
        beq start
        jsr zoom_draw
        .endif
start   jsr serve
        jsr run_begin
        jsr run_clocks
        lda #TIMER_CHAIN
        sta CIA2_CONTROL_B
        lda #TIMER_RESTART
        sta CIA2_CONTROL_A
        jmp run_next
        .bend

;-----------------------------------------------------------------------
; run_begin: keep an edited field as the start, and start the engine.
;
; Both are slow, and safe to do again if a key abandons them.
;
; Clobbers: A, X, Y
;-----------------------------------------------------------------------
run_begin
        #allow_abort
        jsr field_remember
        #allow_abort
        jsr engine_start
        lsr step_abortable
        .ifeq ENGINE_COLOURS_LATE
        lda #1
        .endif
        sta count_wait
        lda #TICK_FRAMES-1      ; they are whole ticks
        sta tick_frames
        lda tick_count
        sta count_tick
        .if ENGINE_COLOURS_LATE
        lda frame_count
        sta look_frame
        sec
        sbc #COUNT_FRAMES       ; as if a count had just ended
        sta count_frame
        .endif
        lda #step_repeated
        sta watched_flag
        sta attention           ; run_attend knows what else needs it
        lda #$80
        sta first_step
        asl a
        sta step_repeated
        sta attract_phase
        sta field_density       ; the field is about to be another
        sta field_drawn
        bit seeking
        bvc run_begun
        jsr period_begin
run_begun
        rts

;-----------------------------------------------------------------------
; run_clocks: take up run_speed, except during a G or an O. Count the
; pace from now, and the rate from the end of the next generation.
;
; Clobbers: A, X
; Cost:     at most 35 cycles
;-----------------------------------------------------------------------
run_clocks
        lda #0
        ldx seeking
        bne run_paced
        lda run_speed
run_paced
        sta pace
        lda frame_count
        sta pace_frame
        lda #1
        sta rate_stale
        rts
