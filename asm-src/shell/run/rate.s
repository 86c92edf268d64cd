;=======================================================================
; The generations a second, as measured against the frames.
;=======================================================================

RATE_FRAMES     = 48            ; the least to measure over

        #variables
rate_tenths     *= *+3          ; generations in ten seconds
rate_known      *= *+1          ; not 0 once that is measured at this speed
rate_begun      *= *+1          ; not 0 once a measurement has begun,
rate_frame      *= *+1          ; at this frame_count and generation
rate_generation *= *+2
        #code

; rate_forget: a pause or a new speed has made the rate unknown. Clobbers A.
rate_forget
        lda #0
        sta rate_known
        sta rate_begun
        rts

;-----------------------------------------------------------------------
; status_rate: print the generations a second, below ten with a decimal.
;
; Clobbers: A, X, Y
; Cost:     about 1,000 cycles
;-----------------------------------------------------------------------
status_rate
        .block
        lda #YELLOW
        sta text_ink
        lda run_mode
        beq running
        #words "Pause"
        rts

running lda rate_known
        beq done
        lda rate_tenths
        ldx rate_tenths+1
        jsr number_from_word
        lda rate_tenths+2
        sta number+2
        jsr number_digits
        cpx #2
        bcs whole
        lda digits+1
        jsr print_char
        lda #"."
        jsr print_char
        lda digits
        jsr print_char
        bne unit                ; always
whole   lda digits,x
        jsr print_char
        dex
        bne whole
unit    jsr print
        .screen PLAIN_INK, "/s", TEXT_END
done    rts
        .bend

;-----------------------------------------------------------------------
; rate_measure: about once a second, work out rate_tenths.
;
; Needs:    called between two generations
; Clobbers: A, X, Y, number, divisor
; Cost:     27 cycles, or about 1,500
;-----------------------------------------------------------------------
rate_measure
        .block
        lda rate_begun
        beq rate_restart
        lda frame_count
        sec
        sbc rate_frame
        cmp #RATE_FRAMES
        bcs measure
        rts

        ; number = generations x frames in ten seconds + half the divisor
measure sta divisor
        lsr a
        sta number+2
        lda generation
        sec
        sbc rate_generation
        sta number
        lda generation+1
        sbc rate_generation+1
        lsr a
        sta number+1
        ror number
        lda #0
        ldx KERNAL_IS_PAL
        ldy #16
times   bcc shift
        pha
        lda number+2
        clc
        adc frames_low,x
        sta number+2
        pla
        adc frames_high,x
shift   ror a
        ror number+2
        ror number+1
        ror number
        dey
        bne times
        ldx #2                  ; 10,000 generations still fit in 3 bytes
        jsr number_divide

        lda number+1            ; status_rate drops the tenths of ten or
        ora number+2            ; more, so round those
        bne round
        lda number
        cmp #100
        bcc store
round   lda #5
        .byte SKIP_WORD
store   lda #0
        clc
        adc number
        sta rate_tenths
        lda number+1
        adc #0
        sta rate_tenths+1
        lda number+2
        adc #0
        sta rate_tenths+2
        sec
        ror rate_known
        .bend                   ; falls through

;-----------------------------------------------------------------------
; rate_restart: measure the next rate from now.
;
; Clobbers: A
; Cost:     at most 36 cycles
;-----------------------------------------------------------------------
rate_restart
        .cycles 36
        lda frame_count
        sta rate_frame
        #copy_word generation, rate_generation
        lda #1
        sta rate_begun
        rts
        .endcycles

; Frames in ten seconds, by KERNAL_IS_PAL.
frames_low
        .byte <598, <501
frames_high
        .byte >598, >501
