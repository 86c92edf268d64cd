;=======================================================================
; Colour: what is active has birth_colour, and what has settled keeps the
; colour that it had then.
;
; A sparse step TO_ALIGNED paints each character that it changes. The rest
; is done here, when birth_colour has moved on: empty characters are
; painted ahead of any birth in them, so a sweep need paint nothing.
;=======================================================================

        .include "engines/chars_colour.s"

RAMP_TICKS      = 4             ; the least that birth_colour stays the same
RAMP_GENERATIONS = 24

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
; paint_rows: in the next two rows, give birth_colour to each empty
; character, and in dense mode to each that is changing.
;
; Out:      painted_with, after the last row
; Clobbers: A, X, Y, chars_ptr, work
; Cost:     25 cycles for an empty character, at most 52 for another
;-----------------------------------------------------------------------
paint_rows
        .block
aligned = chars_ptr
centred = work
colours = work+2
        jsr row                 ; and fall through for the second
row     ldx paint_row
        bne begun
        lda birth_colour
        cmp painted_with
        beq done
        sta paint_colour
        ldx #ROWS
begun   dex
        stx paint_row
        bne point
        lda paint_colour
        sta painted_with
point   lda #>SCREEN
        jsr chars_point
        ora #>(CENTRED_SCREEN-SCREEN)
        sta centred+1
        eor #>(CENTRED_SCREEN:COLOUR_RAM)
        sta colours+1
        lda aligned
        sta centred
        sta colours

        ldy #LAST_COLUMN
char    lda (aligned),y         ; Y = the column
        ora (centred),y
        bne near_life
paint   lda birth_colour
        sta (colours),y
next    dey
        bpl char
done    rts

near_life
        lax (centred),y
        lda (aligned),y
        and #OWN
        cmp MIDDLE,x
        bne changing
        tax
        beq paint
        bne next                ; always
changing
        bit mode                ; in sparse mode this may be a blinker
        bmi paint
        bpl next                ; always
        .bend
