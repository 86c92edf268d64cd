;=======================================================================
; Colour: what is active has birth_colour, and what has settled keeps the
; colour that it had then.
;
; A sparse step TO_ALIGNED paints each character that it changes. The rest
; is done here, when birth_colour has moved on: empty characters are
; painted ahead of any birth in them, so a sweep need paint nothing.
;=======================================================================

colour_code

        .include "engines/chars_colour.s"

RAMP_TICKS      = 4             ; the least that birth_colour stays the same
RAMP_GENERATIONS = 24

; On rows of 40, these keep the characters of a pass apart, and the passes too.
PAINT_STRIDE    = 11
PAINT_SKIP      = 6

;-----------------------------------------------------------------------
; colour_ramp: go to the next colour if this one has lasted long enough,
; both on the clock and in generations.
;
; Clobbers: A, X
; Cost:     at most 60 cycles
;-----------------------------------------------------------------------
colour_ramp
        .block
        .cycles 60
        lax tick_count
        sec
        sbc ramp_tick
        cmp #RAMP_TICKS
        bcc done
        lda generation
        sbc ramp_generation
        cmp #RAMP_GENERATIONS
        bcc done
        stx ramp_tick
        lda generation
        sta ramp_generation
        #next_colour
done    rts
        .endcycles
        .bend

;-----------------------------------------------------------------------
; paint_some: of every PAINT_STRIDE-th character, give birth_colour to those
; that are empty, and in dense mode to those that are changing. Each pass
; is spread over the whole field, so one hue dissolves into the next.
;
; Out:      painted_with, after the last pass
; Clobbers: A, X, Y, chars_ptr, work
; Cost:     29 cycles for an empty character, at most 64 for another
;-----------------------------------------------------------------------
paint_some
        .block
aligned = chars_ptr
centred = work
colours = work+2
last    = ((ROWS-1)*SCREEN_COLUMNS)+LAST_COLUMN ; from the first character
        lda paint_pass
        bne begun
        ldx birth_colour
        stx paint_colour
begun   clc
        adc #PAINT_SKIP
        cmp #PAINT_STRIDE
        bcc chosen
        sbc #PAINT_STRIDE
chosen  sta paint_pass
        bne point
        ldx paint_colour
        stx painted_with
point   eor #$ff
        sec
        adc #<last
        tay                     ; Y = the offset from the pointers' page
        lda #<FIELD_SCREEN
        sta aligned
        sta centred
        sta colours
        lda #>(FIELD_SCREEN+(last&$ff00))
        bcc below

page    sta aligned+1
        ora #>(CENTRED_SCREEN-SCREEN)
        sta centred+1
        eor #>(CENTRED_SCREEN:COLOUR_RAM)
        sta colours+1
char    lda (aligned),y         ; C is set
        ora (centred),y
        bne near_life
paint   lda birth_colour
        sta (colours),y
next    tya
        sbc #PAINT_STRIDE
        tay
        bcs char
        lda aligned+1
below   sbc #0                  ; C is clear
        cmp #>FIELD_SCREEN
        bcs page
        rts

near_life
        lax (centred),y
        lda (aligned),y
        .if COLUMNS < SCREEN_COLUMNS
        cmp #SOLID
        beq next                ; the surround
        .endif
        and #OWN
        cmp MIDDLE,x
        sec
        bne changing
        tax
        beq paint
        bne next                ; always
changing
        bit mode                ; in sparse mode this may be a blinker
        bmi paint
        bpl next                ; always
        .bend

        .assert (*-colour_code) <= COLOUR_BYTES, "raise COLOUR_BYTES by ", *-colour_code-COLOUR_BYTES
