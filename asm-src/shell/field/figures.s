;=======================================================================
; The figures behind the status row, and how the field has ended.
;
; The row shows only the copies named counted_*, so its numbers always
; belong to one generation. The zero page's counts are right while
; counted_generation is `generation`. Every routine here clobbers A and X,
; and Y too if it counts.
;=======================================================================

NO_CHANGES      = $ff           ; in counted_births+1: they are not known

; `ending`. The row has words for each.
ENDED_DEAD      = 1
ENDED_STILL     = 2
ENDED_TWO       = 3
ENDED_PERIOD    = 4

; start_facts
FROM_ZERO       = $80           ; the engine started at generation 0
FROM_CHANGE     = $40           ; or at one that differs from the one before

        #busy_variables
ending          *= *+1          ; how the field has ended, or 0
        #variables
ending_known    *= *+1          ; not 0 if ending_number is known
start_facts     *= *+1
        #rare_variables
counted_births  *= *+2          ; these five are a copy of the zero page
counted_deaths  *= *+2
counted_population *= *+2
counted_generation *= *+4
counted_cycles  *= *+4          ; 0 if not known
FIGURE_BYTES    = *-counted_births
        .if ENGINE_RETIRES
counted_gliders *= *+4          ; `escaped`, which counted_population leaves out
        .endif
ending_number   *= *+4          ; the generation at which it ended, or the period
start_generation *= *+4         ; at the last engine_start
        #code

; #next_generation carried: adds 1 to its low byte, and branches if that wraps.
next_generation .macro
        inc generation
        beq \1
        .endm

; generation_carry: finish that addition. Keeps A and X.
generation_carry
        inc generation+1
        bne +
        #inc_word generation+2
+       rts

; generation_restore: generation = record_generation.
generation_restore
        #copy_bytes record_generation, generation, 4
        rts

; generation_before_end: generation = leg_end - number, for a field that is the
; same there.
generation_before_end
        ldx #0
        ldy #4
        sec
-       lda leg_end,x
        sbc number,x
        sta generation,x
        inx
        dey
        bne -
        rts

; generation_any: set Z at generation 0.
generation_any
        lda generation
        ora generation+1
        ora generation+2
        ora generation+3
        rts

; figures_known: set Z if the counts are those of the generation on show.
figures_known
        #compare_long generation, counted_generation
        rts

; figures_edited: some cells have been flipped. If the field was not counted
; before that, it is left for figures_recount.
figures_edited
        jsr figures_known
        beq figures_replaced
        lda #0
        sta ending
        rts

;-----------------------------------------------------------------------
; figures_new: make the stopped field a generation 0.
; figures_replaced: it is not the field that was counted, but `population`
; is right. Its births, deaths and cycles are not known, nor how it ends.
;-----------------------------------------------------------------------
figures_new
        lda #0
        ldx #4
-       sta generation-1,x
        dex
        bne -
figures_replaced
        lda #0
        sta ending
figures_of_picture
        .block
        jsr figures_keep
        ldx #4
        lda #0
zero    sta births-1,x
        sta counted_births-1,x
        sta counted_cycles-1,x
        dex
        bne zero
        jsr generation_any
        beq done                ; nothing is born in generation 0
        dec counted_births+1
        .assert NO_CHANGES == $ff
done    rts
        .bend

;-----------------------------------------------------------------------
; figures_recount: count the stopped field, if a key has left the main loop
; between two counts, and have the row redrawn.
;
; Cost:     cells_count, which a key may abandon
;-----------------------------------------------------------------------
figures_recount
        jsr figures_known
        beq figures_done
        jsr cells_count
        inc status_due
        jmp figures_of_picture

; figures_keep: hand the counts to the status row.
figures_keep
        #copy_bytes births, counted_births, FIGURE_BYTES
        .if ENGINE_RETIRES
        #copy_bytes escaped, counted_gliders, ESCAPED_BYTES
        .endif
figures_done
        rts

; figures_start: note what is known of the generation that is about to run.
figures_start
        .block
        lda #0
        sta step_repeated
        #copy_bytes generation, start_generation, 4
        ldy #FROM_ZERO
        jsr generation_any
        beq facts
        ldy #0
        jsr figures_known
        bne facts
        jsr figures_changes    
        beq facts
        ldx counted_births+1
        inx
        beq facts
        ldy #FROM_CHANGE
facts   sty start_facts
        rts
        .bend

; figures_changes: clear Z if the counted generation changed a cell. Keeps X.
figures_changes
        lda counted_births
        ora counted_births+1
        ora counted_deaths
        ora counted_deaths+1
        rts

;-----------------------------------------------------------------------
; figures_count: count the generation on show, unless that is done.
; figures_counted: take up what engine_count has just counted, and see
; whether the field has ended.
;
; The main loop counts at the very step that sets step_repeated. So the end
; began at most two generations ago: that is its *lag*. It may be older
; still if the engine started only then, and its generation is then left
; out, unless start_facts rule that out.
;
; Needs:    the engine is running, and has taken a step
; Cost:     engine_count, and about 400 cycles
;-----------------------------------------------------------------------
figures_count
        jsr figures_known
        beq figures_done
        lda #COUNT_NOW
        jsr engine_count
figures_counted
        jsr figures_keep
counts_done
        .block
lag             = scratch
        lda ending
        bne figures_done
        lda population
        ora population+1
        .if ENGINE_RETIRES
        jsr gliders_or
        .endif
        tay                     ; Y = 0 if it is empty
        ldx #ENDED_DEAD         ; X = the ending
        jsr figures_changes
        beq quiet
        tya
        beq ended               ; the last cells have just died: no lag
        ldx #ENDED_TWO
        lda #2
        bit step_repeated
        bmi ended
        rts
quiet   tya
        beq empty
        ldx #ENDED_STILL
empty   lda step_repeated
        asl a
        lda #1
        adc #0

ended   stx ending
        sta lag
        ldy #4
        ldx #0
        sec
earlier lda generation,x
        sbc lag
        sta ending_number,x
        lda #0
        sta lag
        inx
        dey
        bne earlier
        bcc at_start
        #compare_long ending_number, start_generation
        beq at_start
        bcs known

at_start
        #copy_bytes start_generation, ending_number, 4
        lda start_facts
        ldx ending
        cpx #ENDED_TWO
        bne ending_dated
        and #FROM_ZERO          ; a field of period 2 changes in any case
        .byte SKIP_WORD
known   lda #1
        .bend
ending_dated
        sta ending_known
        rts

; ending_period: unless an ending is known, it is the period in A, X.
ending_period
        ldy ending
        bne +
        sta ending_number
        stx ending_number+1
        sty ending_number+2
        sty ending_number+3
        lda #ENDED_PERIOD
        sta ending
        bne ending_dated        ; always

; ending_doubt: forget the ending, as the rule or the edges have changed.
; No rule revives a dead field. Keeps Y.
ending_doubt
        ldx ending
        dex
        .assert ENDED_DEAD == 1
        beq +
        lda #0
        sta ending
+       rts

        .if ENGINE_RETIRES
; gliders_any: clear Z if the figures have an escaped glider. Keeps X and Y.
; gliders_or: or if A is not 0.
gliders_any
        lda #0
gliders_or
        ora counted_gliders
        ora counted_gliders+1
        ora counted_gliders+2
        rts

; figures_afresh: count the stopped field, so that the figures have every
; glider that has escaped.
figures_afresh
        jsr cells_recount
        jmp figures_of_picture

; gliders_left: see docs/internals/engines.md. If what is left repeats from
; here on, it may have done so for long, as if the engine had only now started.
gliders_left
        #copy_bytes generation, start_generation, 4
        lda #0
        sta start_facts
        rts
        .endif
