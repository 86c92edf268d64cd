;=======================================================================
; When to count, and to redraw the status row.
;
; The engine says with each count how many ticks to wait for the next.
; Every routine here clobbers A, X and Y.
;=======================================================================

EVERY_FIGURE    = 25            ; below this pace a quick count follows every generation
OLDEST_FIGURES  = 98            ; frames: just under two seconds
COUNT_FRAMES    = (WIDTH*HEIGHT)/3400 ; that a count of a full field may take

        #busy_variables
count_wait      *= *+1          ; the ticks from one count to the next
        #variables
count_tick      *= *+1          ; tick_count and frame_count when the last began
count_frame     *= *+1
look_frame      *= *+1          ; frame_count at the last call of counting_tick
count_undrawn   *= *+1          ; 1: the row has yet to show it
        #code

; counting_start: the engine has started, and wants A ticks before a count.
counting_start
        sta count_wait
        jsr tick_restart
        lda tick_count
        sta count_tick
        lda frame_count
        sta look_frame
        sec
        sbc #COUNT_FRAMES       ; as if a count had just ended
        sta count_frame
        rts

;-----------------------------------------------------------------------
; counting_tick: after a generation, count and draw as far as that is due.
;
; Flat out, a quick count is drawn a generation later, so that no
; generation has to bear both.
;
; Cost:     about 80 cycles when nothing is due
;-----------------------------------------------------------------------
counting_tick
        .block
        lsr count_undrawn
        bcc timed
        jsr status_update
timed   ldx count_wait
        dex
        bne ticks               ; counting is slow
        ldx pace
        dex
        cpx #EVERY_FIGURE-1
        bcc due
ticks   lda tick_count
        sec
        sbc count_tick
        cmp count_wait
        bcs late

; Count now if one more generation as long as the last would leave the
; figures over two seconds old.
        .ifeq STATUS_FITS
        lda status_shown
        beq done
        .endif
        lax frame_count
        asl a
        sec
        sbc look_frame          ; A = the frame at which that one would end
        stx look_frame
        sec
        sbc count_frame
        cmp #OLDEST_FIGURES
        bcc done

late    lda count_wait
        lsr a
        beq due
        jsr tick_restart        ; a generation may be as long as a tick
due     lda tick_count
        sta count_tick
        lda frame_count
        sta count_frame
        .ifeq STATUS_FITS
        lda status_shown
        bne shown
        jsr rate_forget
        lda #COUNT_NOTHING
        jsr engine_count
        sta count_wait
        rts
        .endif

shown   jsr rate_measure        ; first, since the count may take long
        jsr figures_known
        beq draw
        lda #COUNT_SOON
        ldx pace
        beq ask
        lda #COUNT_NOW
ask     jsr engine_count
        sta count_wait
        bcc again
        jsr figures_counted
        lda frame_count
        sta look_frame
        ldx count_wait
        dex
        txa
        ora pace
        bne draw
        inc count_undrawn
again   inc attention
done    rts
draw    jmp status_update
        .bend

;-----------------------------------------------------------------------
; before_slow_step: see docs/internals/engines.md. Counts now, and after
; the step.
;-----------------------------------------------------------------------
before_slow_step
        .ifeq STATUS_FITS
        lda status_shown
        beq counting_done
        .endif
        lsr step_abortable
        jsr figures_count
        jsr status_update       ; a rate needs whole generations
        #allow_abort
; counting_soon: count after the next generation.
counting_soon
        lda #0
        sta count_wait
counting_done
        rts
