;=======================================================================
; The figures behind the status row, and how the field has ended.
;
; The row shows only the copies named counted_*, so its numbers always
; belong to one generation. An engine that counts late is asked for them
; a few times a second, and not at all for a row that is hidden. The
; zero page's counts are right while counted_generation is `generation`.
;=======================================================================

EVERY_FIGURE    = 25            ; below this pace each generation is counted
OLDEST_FIGURES  = 98            ; frames: just under two seconds
COUNT_FRAMES    = (WIDTH*HEIGHT)/3400 ; that `hires` takes for a full field
NO_CHANGES      = $ff           ; in births+1: they are not known

;-----------------------------------------------------------------------
; figures_tick: after a generation, count and draw as far as that is due.
;
; Flat out, a character engine's row is drawn a generation after its count,
; so that no generation has to bear both.
;
; Clobbers: A, X, Y
; Cost:     about 60 cycles when nothing is due
;-----------------------------------------------------------------------
figures_tick
        .block
        .ifeq ENGINE_COLOURS_LATE
        lsr count_undrawn
        bcc watch
        jsr draw
        .endif
watch   ldx watched_flag
        cpx #step_repeated
        bne timed
        bit step_repeated
        bpl timed
        jsr figures_count

timed   asl first_step
        ldx count_wait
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
        .if ENGINE_COLOURS_LATE
        bcs restart
        .ifeq STATUS_FITS
        lda status_shown
        beq done
        .endif
        lda frame_count         ; would as long again as since the last
        tax                     ; look make the figures too old?
        asl a
        sec
        sbc look_frame
        stx look_frame
        sec
        sbc count_frame
        cmp #OLDEST_FIGURES
        .endif
        bcc done
restart
        .if ENGINE_COLOURS_LATE
        lda #TICK_FRAMES-1      ; whole ticks, as generations may be as long
        sta tick_frames
        .endif
due     lda tick_count
        sta count_tick
        .if ENGINE_COLOURS_LATE
        lda frame_count
        sta count_frame
        .endif
        .ifeq STATUS_FITS
        lda status_shown
        bne shown
        lda #1
        sta rate_stale
        .if ENGINE_COLOURS_LATE
        bit colour_on
        bpl wait
        jsr engine_colour
        .endif
wait    sta count_wait
done    rts
        .endif

shown
        .if ENGINE_COLOURS_LATE
        jsr rate_measure        ; first, since the count may take long
        jsr figures_count
        lda frame_count
        sta look_frame
        jmp status_update
        .else
        .if ENGINE_COUNTS_LATE
        lda pace
        bne count
        jsr engine_count_ahead
        bcs count
        dec count_tick          ; still due after the next generation
        inc attention
        rts
        .endif
count   jsr figures_count
        lda pace
        bne draw
        inc count_undrawn
        inc attention
        .endif
        .if STATUS_FITS
done
        .endif
        rts
        .ifeq ENGINE_COLOURS_LATE
draw    jsr rate_measure
        jmp status_update
        .endif
        .bend

        .if ENGINE_COLOURS_LATE
;-----------------------------------------------------------------------
; before_slow_step: see docs/internals/engines.md. Counts now, and after the step.
;
; Clobbers: A, X, Y
;-----------------------------------------------------------------------
before_slow_step
        .ifeq STATUS_FITS
        lda status_shown
        beq +
        .endif
        lsr step_abortable
        jsr figures_count
        jsr status_update       ; a rate needs whole generations
        lda #0
        sta count_wait
        #allow_abort
+       rts
        .endif

;-----------------------------------------------------------------------
; figures_count: count the generation on show, unless that is done, and
; see whether the field has ended.
;
; Needs:    the engine is running, between two steps
; Clobbers: A, X, Y
; Cost:     engine_count, and about 400 cycles
;-----------------------------------------------------------------------
figures_count
        .block
        jsr figures_known
        bne count
        rts
count
        .if ENGINE_COUNTS_LATE
        .ifeq ENGINE_COLOURS_LATE
        lda watched_flag
        cmp #step_repeated
        beq engine
        jsr figures_alternate
        jmp figures_counted
        .endif
engine  jsr engine_count
        sta count_wait
        .endif
        .bend
figures_counted
        jsr figures_keep
counts_done
        .block
        ; X = how it has ended, and A = how many generations ago.
        ldx #ENDED_DEAD
        lda population
        ora population+1
        tay
        jsr figures_changes
        bne moving
        tya
        bne still
        bit first_step
        bpl settled
        ldy generation          ; it was empty as the engine started, and
        dey                     ; nobody knows since when, unless that was
        tya                     ; at generation 0
        ora generation+1
        ora generation+2
        ora generation+3
        beq settled
still   ldx #ENDED_STILL
settled lda first_step          ; the flag comes a generation after that,
        eor #$80                ; unless the field started empty
        and step_repeated
        asl a
        lda #1
        .if ENGINE_COUNTS_LATE
        adc #0
        .endif
        bne seen                ; always

moving  tya
        beq ended               ; the last cells have just died
        ldx #ENDED_TWO
        lda #2
        bit step_repeated
        bpl done
seen    bit step_repeated
        bpl ended
        ldy #attention
        sty watched_flag
ended   ldy ending
        bne done
        stx ending
        sta number
        ldx #256-4
        sec
earlier lda generation+4,x      ; the index wraps round the zero page
        sbc number
        sta ending_number+4-256,x
        lda #0
        sta number
        inx
        bne earlier
done    rts
        .bend

;-----------------------------------------------------------------------
; figures_known: are the counts those of the generation on show?
;
; Out:      Z       set if so
; Clobbers: A, X
; Cost:     at most 70 cycles
;-----------------------------------------------------------------------
figures_known
        #compare_long generation, counted_generation
        rts

;-----------------------------------------------------------------------
; figures_changes: did the last generation change a cell?
;
; Out:      Z       clear if so
; Clobbers: A
; Cost:     18 cycles
;-----------------------------------------------------------------------
figures_changes
        lda births
        ora births+1
        ora deaths
        ora deaths+1
        rts

;-----------------------------------------------------------------------
; figures_keep: hand the counts to the status row.
;
; Clobbers: A, X
; Cost:     at most 210 cycles
;-----------------------------------------------------------------------
figures_keep
        #copy_bytes births, counted_births, FIGURE_BYTES
        rts

;-----------------------------------------------------------------------
; figures_refresh: after a command, redraw the row with what is known.
;
; Clobbers: A, X, Y
;-----------------------------------------------------------------------
figures_refresh
        .block
        jsr figures_known
        .if ENGINE_COUNTS_LATE
        bne draw
        .else
        beq draw
        lda #NO_CHANGES         ; a step may have been abandoned
        sta births+1
        .endif
        jsr figures_keep
draw
        .bend
        jmp status_update

        .if ENGINE_COUNTS_LATE&(ENGINE_COLOURS_LATE == 0)
;-----------------------------------------------------------------------
; figures_alternate: count a field of period 1 or 2 without looking at it.
;
; An odd number of generations after the last count, its births have
; died and its deaths are born.
;
; Clobbers: A, X, Y
; Cost:     at most 110 cycles
;-----------------------------------------------------------------------
figures_alternate
        lda generation
        eor counted_generation
        lsr a
        bcc +
        #copy_word counted_births, deaths
        #copy_word counted_deaths, births
        #move_population
+       rts
        .endif

;-----------------------------------------------------------------------
; population_recount: count the stopped field, if a key has left the main
; loop between two counts. Its births and deaths are then unknown.
; population_count: the same in any case.
;
; Clobbers: A, X, Y, field_row, row_bits
; Cost:     HEIGHT x (engine_get_row + row_count + 30) cycles
;-----------------------------------------------------------------------
        .if ENGINE_COUNTS_LATE
population_recount
        jsr figures_known
        beq +
        lda #NO_CHANGES
        sta births+1
        #allow_abort
        jsr population_count
        lsr step_abortable
        jsr figures_keep
        jmp status_update
+       rts

population_count
        .block
        ldy #0
        sty population
        sty population+1
row     sty field_row
        jsr engine_get_row
        jsr row_count
        ldy field_row
        iny
        cpy #HEIGHT
        bcc row
        rts
        .bend
        .endif

;-----------------------------------------------------------------------
; row_count: add the living cells of row_bits to the population.
;
; Clobbers: A, X, Y
; Cost:     at most 14 cycles a byte, and 17 more if it has a cell
;-----------------------------------------------------------------------
row_count
        .block
        ldx #ROW_BYTES-1
next    lda row_bits,x
        beq empty
        lsr a                   ; the adc adds this cell
        tay
        lda bit_counts,y
        adc population
        sta population
        bcs carry
empty   dex
        bpl next
        rts
carry   inc population+1
        bcs empty               ; always
        .bend
