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
attract_samples = SAMPLES_PAGE

        #variables
attract_on      *= *+1
attract_phase   *= *+1          ; generations until the next sample; 0 at first
attract_place   *= *+1          ; of the latest sample
        #code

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
        lda density
        jmp field_reseed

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
; Cost:     period_watch; for a sample also figures_count and 7,000 cycles
;-----------------------------------------------------------------------
attract_watch
        .block
earlier_place = scratch
alike_left = scratch+1
        lda ending
        bne settled
        lda attract_phase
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
        sty earlier_place
        ldx attract_place
        lda #SAMPLES_ALIKE
        sta alike_left
alike   lda attract_samples,x
        cmp attract_samples,y
        bne differs
        dex
        dey
        dec alike_left
        bne alike
settled sec
done    rts
differs ldy earlier_place
        jmp earlier
moving  clc
        rts
        .bend
