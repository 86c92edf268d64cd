;=======================================================================
; The generations a second, as measured against the frames.
;=======================================================================

RATE_FRAMES     = 48            ; the least to measure over
RATE_BYTES      = 3             ; a fast CPU runs more generations than two hold

; Frames in ten seconds.
PAL_FRAMES      = 501
NTSC_FRAMES     = 598

        #variables
rate_known      *= *+1          ; not 0 once that is measured at this speed
rate_begun      *= *+1          ; not 0 once a measurement has begun,
rate_frame      *= *+1          ; at this frame_count and at rate_generation
        #rare_variables
rate_tenths     *= *+3          ; generations in ten seconds
rate_generation *= *+RATE_BYTES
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
; Cost:     28 cycles, or about 1,500
;-----------------------------------------------------------------------
rate_measure
        .block
        lda rate_begun
        bne +
        jmp rate_restart
+       lda frame_count
        sec
        sbc rate_frame
        cmp #RATE_FRAMES
        bcs measure
        rts

measure sta divisor
        lda #0
        tax
        jsr number_from_word
        sec
since   lda generation,x        ; rate_generation = the generations since
        sbc rate_generation,x
        sta rate_generation,x
        inx
        txa
        eor #RATE_BYTES
        bne since
zeros   dex
        beq byte
        lda rate_generation,x
        beq zeros
        ldy #9                  ; Y = the bits that are left in byte X
lead    dey
        asl rate_generation,x
        bcc lead
        bcs add                 ; always

; number = those generations x the frames in ten seconds
byte    ldy #8
times   asl number
        rol number+1
        rol number+2
        rol number+3
        asl rate_generation,x
        bcc added
add     lda number
frames_low = *+1                ; machine_begin patches both for NTSC
        adc #<(PAL_FRAMES-1)    ; C is set
        sta number
        lda number+1
frames_high = *+1
        adc #>(PAL_FRAMES-1)
        sta number+1
        bcc added
        inc number+2
        bne added
        inc number+3
added   dey
        bne times
        dex
        bpl byte

        ldx #3
        lda number+3
        bne divide
        dex
divide  jsr number_divide
        asl a
        bcs half
        cmp divisor
half    php                     ; C: the remainder is a half or more

        lda number+1            ; status_rate drops the tenths of ten or
        ora number+2            ; more, so round those
        bne round
        lda number
        cmp #100
        bcc store
round   lda #5
        .byte SKIP_WORD
store   lda #0
        plp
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
; Cost:     at most 43 cycles
;-----------------------------------------------------------------------
rate_restart
        .cycles 43
        lda frame_count
        sta rate_frame
        #copy_word generation, rate_generation
        lda generation+2
        sta rate_generation+2
        lda #1
        sta rate_begun
        rts
        .endcycles
