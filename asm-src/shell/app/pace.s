;=======================================================================
; The speeds, and waiting between generations to keep one.
;=======================================================================

        #busy_variables
pace            *= *+1          ; the run_speed in force; 0 while stopped
pace_frame      *= *+1          ; the last frame added to pace_credit
        #variables
run_speed       *= *+1          ; generations a second, 0 for flat out
frame_rate      *= *+1          ; frames a second, rounded
pace_credit     *= *+1
pace_shown      *= *+1          ; frame_count when the last step ended
        #code

speeds  .byte 1, 2, 5, 10, 25, 50, 0
FLAT_OUT        = *-speeds-1

; #pace_note: a step has just ended. Clobbers A.
pace_note .macro
        lda frame_count
        sta pace_shown
        .endm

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
        .if ZOOMS
        ldx pace_frame          ; the zoom needs one late frame to be made up
        inx
        cpx frame_count
        beq pace_go
        .endif
        lda frame_count         ; time lost to a slow step stays lost
        sta pace_frame
pace_go lda #TIMER_CONTINUE
        sei
        sta CIA2_CONTROL_A
pace_end
        cli
        jmp run_next

;-----------------------------------------------------------------------
; pace_start: take up run_speed, except during a G or an O. Count the pace
; from now, and the rate from the end of the next generation.
; pace_stop: no pace holds back the picture while the engine is stopped.
;
; Clobbers: A, X
;-----------------------------------------------------------------------
pace_start
        lda run_speed
        ldx seeking
        beq +
pace_stop
        lda #0
+       sta pace
        lda frame_count
        sta pace_frame
        jmp rate_forget

; command_faster, command_slower: go to the next speed.
command_faster
        jsr speed_index
        cpx #FLAT_OUT
        beq speed_set
        inx
        bne speed_set           ; always

command_slower
        jsr speed_index
        txa
        beq speed_set
        dex
        bpl speed_set           ; always

; command_speed: go to the speed of digit A. speed_set: to speed X.
command_speed
        and #$0f
        tax
        dex
speed_set
        .block
        lda speeds,x
        sta run_speed
        bit run_mode
        bmi tell
        jsr pace_start
tell    #message "Speed: "
        lda run_speed
        beq flat
        jsr print_byte
        #words " a second"
        rts
flat    #words "flat out"
        rts
        .bend

; speed_index: X = the place of run_speed in speeds.
speed_index
        ldx #FLAT_OUT
        lda run_speed
-       cmp speeds,x
        beq +
        dex
        bne -
+       rts
