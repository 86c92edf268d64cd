;=======================================================================
; The keyboard and the joystick in port 2, as one queue of key codes.
;
; Letters, digits and the signs that a file name or a rule may hold are
; unshifted PETSCII. The fire button is RETURN. The cursor keys and the
; stick are KEY_MOVE plus the joystick's bits.
;=======================================================================

KEY_OTHER       = $01           ; a key with no use
KEY_STOP        = $03
KEY_BACK        = $04           ; the left arrow
KEY_F1          = $05
KEY_F3          = $06
KEY_COMMA       = $07           ; no sign, since a file name may not hold it
KEY_CLEAR       = $0c           ; shifted HOME
KEY_RETURN      = $0d
KEY_HOME        = $13
KEY_DELETE      = $14
KEY_SHIFT_DELETE = $15
KEY_SHIFTED     = $20           ; on the letters that SHIFT changes
KEY_SHIFT_L     = "l"+KEY_SHIFTED
KEY_SHIFT_M     = "m"+KEY_SHIFTED
KEY_SHIFT_N     = "n"+KEY_SHIFTED
KEY_SHIFT_Z     = "z"+KEY_SHIFTED
KEY_MOVE        = $80
MOVE_UP         = $01
MOVE_DOWN       = $02
MOVE_LEFT       = $04
MOVE_RIGHT      = $08
MOVE_ANY        = $0f
MOVE_FIRING     = $10
MOVE_REPEATED   = $20

REPEAT_DELAY    = 18            ; frames
REPEAT_PERIOD   = 3
FIRE_FRAMES     = 30            ; that fire is held still, for the menu or for a yes

        #variables
key_head        *= *+1          ; the next to take from key_queue
key_tail        *= *+1          ; the next free place
key_seen        *= *+1          ; not 0 once any key has been pressed
keys_idle       *= *+1          ; $ff when nothing is held
matrix_changes  *= *+1
joystick        *= *+1          ; a bit is set for each switch closed
stick_used      *= *+1          ; bit 7: the joystick has moved since the last key or yes
repeat_key      *= *+1
repeat_place    *= *+1          ; its place in the matrix
repeat_frames   *= *+1
keys_row        *= *+1          ; of the matrix
keys_up         *= *+1          ; its keys that are still to come
        #corner_variables MATRIX_CORNER
matrix_now      *= *+8          ; a bit is clear for each key held
matrix_before   *= *+8
        #code

key_codes
        .byte KEY_DELETE, KEY_RETURN, KEY_MOVE+MOVE_RIGHT, KEY_OTHER
        .byte KEY_F1, KEY_F3, KEY_OTHER, KEY_MOVE+MOVE_DOWN
        .text "3wa4zse", 0
        .text "5rd6cftx"
        .text "7yg8bhuv"
        .text "9ij0mkon"
        .text "+pl-.", KEY_OTHER, KEY_OTHER, KEY_COMMA
        .byte KEY_OTHER, KEY_OTHER, KEY_OTHER, KEY_HOME
        .text 0, KEY_OTHER, KEY_OTHER, "/"
        .text "1", KEY_BACK, 0, "2 ", 0, "q", KEY_STOP

; The keys that SHIFT changes, each before what it becomes.
shifted_keys
        .byte KEY_HOME, KEY_CLEAR, KEY_DELETE, KEY_SHIFT_DELETE
        .byte "l", KEY_SHIFT_L, "m", KEY_SHIFT_M, "n", KEY_SHIFT_N
        .if ZOOMS
        .byte "z", KEY_SHIFT_Z
        .endif
SHIFTED_BYTES   = *-shifted_keys

;-----------------------------------------------------------------------
; keys_scan: queue what has been pressed since the last frame, and
; repeat a key that is still held.
;
; Needs:    called from the interrupt, with CIA1_PORT_A = $ff
; Clobbers: A, X, Y
; Cost:     about 550 cycles, and 250 for each row that has changed
;-----------------------------------------------------------------------
keys_scan
        .block
        lda CIA1_PORT_A
        eor #$ff
        and #MOVE_ANY+MOVE_FIRING
        tay
        eor joystick
        beq matrix
        sty joystick
        sec
        ror stick_used
        and joystick            ; the switches that have just closed
        cmp #MOVE_FIRING
        and #MOVE_ANY
        pha
        bcc stick
        lda #KEY_RETURN
        jsr key_put
stick   tya
        and #MOVE_ANY
        beq centred
        tya
        ora #KEY_MOVE
centred sta repeat_key
        pla
        beq matrix
        ora #KEY_MOVE
        cpy #MOVE_FIRING
        bcc push
        ora #MOVE_FIRING
push    jsr key_put_first

        ; A joystick in port 1 looks like keys in every row. So does a
        ; key in a row that the joystick in port 2 pulls low.
matrix  lda #0
        sta keys_idle
        ldy CIA1_PORT_B
        iny
        bne repeat
        ldx #7
        lda #$7f
row     sta CIA1_PORT_A
        pha
        lda CIA1_PORT_B
        sta matrix_now,x
        pla
        sec
        ror a
        dex
        bpl row
        sta CIA1_PORT_A         ; $ff again
        eor joystick
        ldx #7
all     and matrix_now,x
        dex
        bpl all
        ldy CIA1_PORT_B
        iny
        bne repeat
        sta keys_idle

        ldx #7
compare stx keys_row
        lda matrix_now,x
        eor matrix_before,x
        beq same
        jsr keys_of_row
        ldx keys_row
same    dex
        bpl compare

repeat  lda repeat_key
        beq done
        dec repeat_frames
        bne done
        ldy #REPEAT_PERIOD
        sty repeat_frames
        ldy key_head            ; a slow command builds up no backlog
        cpy key_tail
        bne done
        tay
        bpl key_put
        ora #MOVE_REPEATED
        bne key_put             ; always
done    rts
        .bend

;-----------------------------------------------------------------------
; key_put_first: queue key A, and begin the wait for it to repeat.
; key_put: queue key A, unless the queue is full.
;
; Clobbers: A, X
; Cost:     key_put: at most 48 cycles
;-----------------------------------------------------------------------
key_put_first
        ldx #REPEAT_DELAY
        stx repeat_frames
key_put
        .block
        .cycles 48
        ldx key_tail
        sta key_queue,x
        sta key_seen
        inx
        txa
        and #KEY_QUEUE_SIZE-1
        cmp key_head
        beq full
        sta key_tail
full    lda #URGENT
        sta attention
        rts
        .endcycles
        .bend

;-----------------------------------------------------------------------
; keys_of_row: act on the keys of one matrix row that went down or up.
;
; Three keys on the corners of a rectangle close the fourth: left SHIFT
; with both cursor keys reads as A. Two rows then show the same keys, and
; both are left as they were until one key is let go.
;
; In:       X       keys_row
;           A       a bit for each key that has changed
; Clobbers: A, X, Y
; Cost:     about 250 cycles
;-----------------------------------------------------------------------
keys_of_row
        .block
        sta matrix_changes
        lda matrix_now,x
        sta keys_up
        tay
        iny
        tya
        ora keys_up             ; all its keys but the first
        tay
        lda keys_up
        iny
        beq genuine
        ldy #7
twin    cmp matrix_now,y
        bne unlike
        cpy keys_row
        bne done
unlike  dey
        bpl twin
genuine sta matrix_before,x
        txa
        asl a
        asl a
        asl a
        tay                     ; Y = the key's place in key_codes
column  lsr keys_up
        ror a
        lsr matrix_changes
        bcc next
        tax
        bpl pressed
        cpy repeat_place
        bne next
        lda #0
        sta repeat_key
        beq next                ; always

pressed lsr stick_used
        lda matrix_now+6        ; right SHIFT is bit 4 here,
        asl a
        asl a
        asl a
        and matrix_now+1        ; and left SHIFT bit 7 here
        asl a
        lda key_codes,y
        beq next
        bcs coded
        bpl letter
        lsr a                   ; down to up, right to left
        eor #KEY_MOVE+(KEY_MOVE/2)
letter  ldx #SHIFTED_BYTES
special dex
        dex
        bmi coded
        cmp shifted_keys,x
        bne special
        lda shifted_keys+1,x
coded   sty repeat_place
        tax                     ; X = the key to repeat, or 0
        bmi put
        cmp #"n"
        beq put
        ldx #0
put     stx repeat_key
        jsr key_put_first
next    iny
        lda matrix_changes
        bne column
done    rts
        .bend

;-----------------------------------------------------------------------
; key_wait: wait for a key and take it from the queue.
;
; Out:      A       the key, with N set for a move
;           C       set if it means "cancel": RUN/STOP or the left arrow
; Clobbers: X
; Cost:     at most 62 cycles once there is a key
;-----------------------------------------------------------------------
key_none
        jsr frame_wait          ; keys come only once a frame
key_wait
        .block
        ldx key_head
        cpx key_tail
        beq key_none
        lda key_queue,x
        pha
        inx
        txa
        and #KEY_QUEUE_SIZE-1
        sta key_head
        pla
        bmi cancel
        cmp #"@"+KEY_SHIFTED    ; SHIFT on a letter matters only to commands
        bcc cancel
        sbc #KEY_SHIFTED
cancel  cmp #KEY_STOP
        beq done
        cmp #KEY_BACK
        beq done
        clc
done    tax
        rts
        .bend

; fire_held: set Z if fire stays down, and the stick still, for FIRE_FRAMES.
; That hold is then spent, and does not open the menu. Clobbers A and X.
fire_held
        .block
        ldx #FIRE_FRAMES
held    jsr frame_wait
        lda joystick
        cmp #MOVE_FIRING
        bne done
        dex
        bne held
        stx stick_used
done    rts
        .bend
