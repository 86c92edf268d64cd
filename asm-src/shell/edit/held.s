;=======================================================================
; What is on the cursor: nothing, a *brush* to turn, flip and stamp, or the
; corner of a marked box, which is shown as a brush is.
;
; A brush is dropped before the engine starts, so while one is held its
; cells and the cold part "brush" are there. Each routine here clobbers A,
; X and Y.
;=======================================================================

; brush_held
BRUSH_LIBRARY   = $01
BRUSH_MARK      = $02
BRUSH_FILE      = $80           ; or any other shape in SCRATCH_FIELD
BRUSH_LIFTED    = $c0           ; such a one, and the record on top has its cells in place

        #busy_variables
brush_held      *= *+1
        #variables
brush_shown     *= *+1          ; not 0 while its cells are inverted on the field
brush_pattern   *= *+1          ; its place in the library, or BRUSH_FILE
brush_turns     *= *+1          ; quarter turns clockwise,
brush_flipped   *= *+1          ; after flipping left and right
        #code

; brush_show, brush_hide: invert the brush's cells, or put them back.
brush_show
        lda brush_held
        .byte SKIP_WORD
brush_hide
        lda #0
        cmp brush_shown
        beq held_done
        sta brush_shown
        jmp brush_invert

; brush_lay: stamp the brush, if there is one.
brush_lay
        lda brush_held
        beq held_done
        jmp brush_stamp

; brush_drop: go back to single cells, and put lifted ones back.
; brush_hold: only set brush_held, to A.
brush_drop
        .if SELECTS
        bit brush_held
        bvc +
        jsr record_top
        jsr record_show
        jsr record_drop
        .endif
+       lda #0
brush_hold
        sta brush_held
held_done
        rts

;-----------------------------------------------------------------------
; brush_take: hold the shape, which is pattern X of the library, or with
; X = BRUSH_FILE a file. The same pattern again keeps its turn and flip.
;-----------------------------------------------------------------------
brush_take
        .block
        txa
        bmi other
        lda #BRUSH_LIBRARY
        sta brush_held
        cpx brush_pattern
        beq held_done
other   sta brush_held
        stx brush_pattern
        lda #0
        sta brush_flipped
        beq brush_turned        ; always
        .bend

; command_flip: mirror the brush left to right, as it is showing.
command_flip
        lda brush_flipped
        eor #1
        sta brush_flipped
        lda brush_turns         ; negate the turns: invert them,
        eor #3                  ; and fall through to add one
        sta brush_turns

; command_turn: turn the brush a quarter clockwise.
command_turn
        ldx brush_turns
        inx
        txa
brush_turned
        and #3
        sta brush_turns
        rts
