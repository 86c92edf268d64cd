;=======================================================================
; The menu that lets a joystick do without the keyboard.
;
; It opens when fire has been held with the stick still, and is let go.
; Each item stands for keys, which it puts in the queue.
;=======================================================================

REVERSED        = $80           ; in a screen code

; #stick_item "name", key, key: the second key may be 0.
stick_item .segment
        .if stick_names
        .screen " @1"
        .else
        .byte \2, \3
        .endif
        .endm

stick_items .segment
        #stick_item "Run", " ", 0
        #stick_item "Pattern", "p", 0
        #stick_item "Fill", "r", "r"
        .if COLLECTED
        #stick_item "Next", ".", 0
        .endif
        #stick_item "Clear", KEY_CLEAR, 0
        #stick_item "Undo", KEY_DELETE, 0
        .if ZOOMS
        #stick_item "Zoom", "z", 0
        .endif
        .endm

stick_names     .var 0
stick_keys      #stick_items
STICK_ITEMS     = (*-stick_keys)/2
stick_names     .var 1

stick_choice
        .byte 0

;-----------------------------------------------------------------------
; command_stick: fire has been held for long. If the stick moves, that was
; the start of a stroke. Otherwise take back what fire did, and show the menu.
;
; Clobbers: A, X, Y
;-----------------------------------------------------------------------
command_stick
        .block
        jsr editor_draw
        #message "Let go for the menu"
held    jsr frame_wait
        lda joystick
        cmp #MOVE_FIRING
        beq held
        tax
        bne leave

        sta stick_choice
        lda toggle_did
        beq show
        .if ZOOMS
        bmi cell
        jsr zoom_out
        jsr text_hide
        jmp undone
        .endif
cell    jsr command_undo
        jsr redo_forget
undone  jsr editor_draw

show    jsr stick_show
        jsr say_answered
        tax
        bpl taken
        ldx stick_choice
        and #MOVE_ANY
        cmp #MOVE_LEFT
        bcc leave               ; up or down
        beq left
        inx
        cpx #STICK_ITEMS
        bcc moved
        ldx #1
left    dex
        bpl moved
        ldx #STICK_ITEMS-1
moved   stx stick_choice
        jmp show

taken   cmp #KEY_RETURN
        bne leave
        jsr frame_wait          ; so that no interrupt queues a key meanwhile
        lda stick_choice
        asl a
        tay
        lda stick_keys,y
        jsr key_put
        lda stick_keys+1,y
        beq leave
        jsr key_put
leave   jmp message_end
        .bend

;-----------------------------------------------------------------------
; stick_show: print the items in the status row, and mark the chosen one.
;
; Clobbers: A, X, Y
;-----------------------------------------------------------------------
stick_show
        .block
        jsr say
        .screen PLAIN_INK
        #stick_items
        .screen TEXT_END
        ldx stick_choice        ; X = the blanks still to pass, less one
        ldy #0
column  lda (text_line),y
        cmp #BLANK
        bne letter
        dex
        bcs next                ; always
letter  cpx #$ff
        bne next
        ora #REVERSED
        sta (text_line),y
        lda #YELLOW
        sta (text_colours),y
next    iny
        cpy #SCREEN_COLUMNS
        bne column
        rts
        .bend
