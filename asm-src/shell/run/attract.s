;=======================================================================
; The attract mode: a new random field whenever the old one has settled.
;
; A field has settled when it has ended, when period.s finds it again, or
; when its counts repeat, as they do once it only oscillates and glides.
; For that they are sampled every SAMPLE_EVERY generations, and the last
; SAMPLES_ALIKE are looked for among the 250 or so before them.
;=======================================================================

SAMPLE_EVERY    = 12
SAMPLES_ALIKE   = 8

;-----------------------------------------------------------------------
; command_attract: switch the attract mode on or off.
;
; Clobbers: A, Y
;-----------------------------------------------------------------------
command_attract
        .block
        #message "Attract mode o"
        lda attract_on
        eor #1
        sta attract_on
        beq off
        #words "n"
        rts
off     #words "ff"
        rts
        .bend

;-----------------------------------------------------------------------
; attract_reseed: fill the field at random, keeping the user's last edit.
;
; Clobbers: A, X, Y
;-----------------------------------------------------------------------
attract_reseed
        jsr say
        .screen "Attract mode; ", KEY_INK, "A", BRIGHT_INK, " ends it", TEXT_END
        jsr field_random
        jsr turns_drop
        jmp turn_keep

;-----------------------------------------------------------------------
; attract_watch: take note of one generation.
;
; Out:      C       set if the field has settled
; Clobbers: A, X, Y
; Cost:     period_watch; for a sample also figures_count and 7,000 cycles
;-----------------------------------------------------------------------
attract_watch
        .block
        lda ending
        bne settled
        lda attract_phase       ; run_begin clears it
        bne watch
        tax
forget  sta attract_samples,x
        inx
        bne forget
        inc attract_phase
        jmp period_begin

watch   jsr period_watch
        bcs done
        dec attract_phase
        bne done
        lda #SAMPLE_EVERY
        sta attract_phase
        jsr figures_count
        lda births
        asl a
        asl a
        asl a
        adc births
        adc population
        inc attract_place
        ldy attract_place
        sta attract_samples,y

        ; X goes back from the latest sample, and Y from an earlier one.
earlier dey
        cpy attract_place
        beq moving
        sty divisor
        ldx attract_place
        lda #SAMPLES_ALIKE
        sta number
alike   lda attract_samples,x
        cmp attract_samples,y
        bne differs
        dex
        dey
        dec number
        bne alike
settled sec
done    rts
differs ldy divisor
        jmp earlier
moving  clc
        rts
        .bend
