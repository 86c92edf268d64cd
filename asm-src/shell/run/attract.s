;=======================================================================
; The attract mode: a new random field whenever the old one has settled.
;
; A field has settled when it has ended, when period.s finds it again, or
; when its counts repeat, as they do once it only oscillates and glides.
; For that they are sampled every SAMPLE_EVERY generations, and the last
; SAMPLES_ALIKE are looked for among the 120 before them.
;=======================================================================

SAMPLE_EVERY    = 12
SAMPLES_ALIKE   = 8
SAMPLES         = 128           ; the latest first

        #variables
attract_on      *= *+1
attract_phase   *= *+1          ; generations until the next sample; 0 at first
        #code

        .if COLLECTED
; Between two soups comes a pattern of the collection, for PATTERN_TICKS.
PATTERN_TICKS   = 1000/TICK_FRAMES

; attract_state
SHOWING_SOUP    = $40
SHOWING_PATTERN = $80
ONLY_SOUPS      = $01           ; no pattern could be loaded

        #rare_variables
attract_state   *= *+1
attract_began   *= *+1          ; tick_count when the pattern came
attract_rule    *= *+RULE_STATE ; the user's, which the soups run under
        #code
        .endif

;-----------------------------------------------------------------------
; command_attract: switch the attract mode on or off.
;
; Clobbers: A, Y
;-----------------------------------------------------------------------
command_attract
        .if COLLECTED
        lda #0
        sta attract_state
        .endif
        lda attract_on
        eor #1
        sta attract_on          ; falls through

; attract_say: say whether it is on. Clobbers A and Y.
attract_say
        #message "Attract mode o"
        lda attract_on
        beq +
        jsr print
        .screen "n; ", KEY_INK, "A", BRIGHT_INK, " ends it", TEXT_END
        rts
+       #words "ff"
        rts

;-----------------------------------------------------------------------
; attract_reseed: fill the field at random, keeping the user's last edit.
;
; Clobbers: A, X, Y
;-----------------------------------------------------------------------
attract_reseed
        .if COLLECTED
        lda attract_state
        bpl +
        #with_rule rule_choose, attract_rule
+       lda attract_state
        and #ONLY_SOUPS
        ora #SHOWING_SOUP
        sta attract_state
        .endif
        jsr attract_say
        lda density
        jmp field_reseed

        .if COLLECTED
; attract_only_soups: reseed, and try no more patterns. Clobbers A, X, Y.
attract_only_soups
        lda #ONLY_SOUPS
        sta attract_state
        bne attract_reseed      ; always

; attract_pattern: a pattern of the collection is about to take the field, and
; bring its own rule. Clobbers A and X.
attract_pattern
        bit attract_state
        bmi +
        #copy_bytes rule_chosen, attract_rule, RULE_STATE
+       lda #SHOWING_PATTERN
        sta attract_state
        lda tick_count
        sta attract_began
        rts
        .endif

; attract_restart: forget the samples, as the engine starts. Clobbers A.
attract_restart
        lda #0
        sta attract_phase
        rts

;-----------------------------------------------------------------------
; attract_watch: take note of one generation.
;
; Out:      C       set if the field has settled
; Clobbers: A, X, Y
; Cost:     period_watch; for a sample also figures_count and 5,000 cycles
;-----------------------------------------------------------------------
attract_watch
        .block
oldest  = scratch
        .if COLLECTED
        bit attract_state
        bpl soup
        lda tick_count
        sec
        sbc attract_began
        cmp #PATTERN_TICKS
        rts
        .endif
soup    lda ending
        bne settled
        lda attract_phase
        bne watch
        tax
forget  sta attract_samples,x
        inx
        bpl forget
        inc attract_phase
        jmp period_begin

watch   jsr period_watch
        bcs done
        dec attract_phase
        bne done
        lda #SAMPLE_EVERY
        sta attract_phase
        jsr figures_count
        ldx #SAMPLES-1
older   lda !attract_samples-1,x
        sta attract_samples,x
        dex
        bne older
        lda births
        asl a
        asl a
        asl a
        adc births
        adc population
        sta attract_samples

        ldy #SAMPLES-1          ; Y = the oldest of an earlier run of samples
earlier ldx #SAMPLES_ALIKE-1
        sty oldest
alike   lda attract_samples,x
        cmp attract_samples,y
        bne differs
        dey
        dex
        bpl alike
settled sec
done    rts
differs ldy oldest
        dey
        cpy #SAMPLES_ALIKE
        bcs earlier
        rts
        .bend
