;=======================================================================
; The title's keys and joysticks, and the choice that they make.
;=======================================================================

; CIA1_PORT_A for each row of keys, and their bits in CIA1_PORT_B.
NO_ROW          = $ff
ROW_OF_RETURN   = $fe
BIT_RETURN      = $02
BITS_CURSOR     = $84           ; down and right
ROW_OF_3        = $fd
BIT_3           = $01
BIT_LEFT_SHIFT  = $80
ROW_OF_SHIFT    = $bf
BIT_RIGHT_SHIFT = $10
ROW_OF_1        = $7f
BIT_1           = $01
BIT_2           = $08
BIT_SPACE       = $10

; A joystick's bits. The keys are turned into these.
PUSHED_UP       = $01
PUSHED_DOWN     = $02
PUSHED_FIRE     = $10

fields          .byte 0         ; how many there are
choice          .byte 1         ; the one that is lit, from 1

;-----------------------------------------------------------------------
; keys_read: move the choice, or take it. A number takes its own field.
;
; Out:      C       set if `choice` is taken
; Clobbers: A, X, Y
; Cost:     at most 300 cycles
;-----------------------------------------------------------------------
keys_read
        .block
        lda #NO_ROW
        jsr row
        eor #$ff
        and CIA1_PORT_A
        eor #$ff
        bne pushed              ; a joystick would pass for keys

        ldx #1
        lda #ROW_OF_1
        jsr row
        tay
        and #BIT_1
        bne take
        inx
        tya
        and #BIT_2
        bne take
        tya
        and #BIT_SPACE
        .assert BIT_SPACE == PUSHED_FIRE
        bne pushed
        inx
        lda #ROW_OF_3
        jsr row
        and #BIT_3
        beq +
        cpx fields
        beq take

+       lda #ROW_OF_RETURN
        jsr row
        tay
        and #BIT_RETURN
        bne taken
        tya
        and #BITS_CURSOR
        beq pushed
        lda #ROW_OF_3
        jsr row
        and #BIT_LEFT_SHIFT
        bne shifted
        lda #ROW_OF_SHIFT
        jsr row
        and #BIT_RIGHT_SHIFT
        bne shifted
        lda #PUSHED_DOWN
        .byte SKIP_WORD
shifted lda #PUSHED_UP

pushed  tay                     ; Y = what is pushed
        and #PUSHED_FIRE
        bne taken
        lda held
        sty held
        eor #$ff
        and held                ; A = what is newly pushed
        ldx choice
        lsr a
        bcc +
        cpx #1
        beq +
        dec choice
+       lsr a
        bcc done
        cpx fields
        beq done
        inc choice
done    clc
        rts

take    stx choice
taken   sec
        rts

; row: A = the keys that are down in row A, once its lines have settled.
row     sta CIA1_PORT_A
-       lda CIA1_PORT_B
        cmp CIA1_PORT_B
        bne -
        eor #$ff
        rts

held    .byte 0                 ; what was pushed in the last frame
        .bend
