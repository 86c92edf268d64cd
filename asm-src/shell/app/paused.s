;=======================================================================
; What the program does while it is paused.
;=======================================================================

BRUSH_DARK      = 24            ; from this frame of each blink

        #variables
blink_frame     *= *+1          ; frame_count when the last command ended
        #code

;-----------------------------------------------------------------------
; editor: show the cursor and serve keys, until one leads to `resume`.
;
; Needs:    the engine is stopped
;-----------------------------------------------------------------------
editor
        lda frame_count
        sta blink_frame          ; so that a blink starts lit
editor_light
        lda key_head
        cmp key_tail
        bne editor_show         ; the brush would only be hidden again
        lda brush_held
        beq editor_show
        jsr figures_recount     ; while the cells are the field's own
        jsr brush_show
editor_show
        jsr editor_draw
        jsr figures_recount
editor_serve
        jsr serve
        lda joystick            ; has fire been held still since it was pressed?
        cmp #MOVE_FIRING
        bne editor_wait
        bit stick_used
        bpl editor_wait         ; that hold has answered a question
        lda command_last
        cmp #COMMAND_TOGGLE
        bne editor_wait
        lda frame_count
        sbc blink_frame         ; C is set
        cmp #FIRE_FRAMES
        bcc editor_wait
        ldy #COMMAND_STICK
        jmp command_stopped
editor_wait
        .block
        jsr frame_wait
        jsr cursor_blink
        lda brush_held
        beq editor_serve
        asl a                   ; a file's cells may be too many to blink
        bcs steady
        lda frame_count
        sec
        sbc blink_frame
        and #BLINK_FRAMES-1
        cmp #BRUSH_DARK
        bcs dark
steady  lda brush_shown
        beq editor_light
        bne editor_serve        ; always
dark    lda brush_shown
        beq editor_serve
        jsr brush_hide
        jmp editor_show
        .bend

;-----------------------------------------------------------------------
; editor_draw: show the field with the cursor, magnified if zoomed.
;-----------------------------------------------------------------------
editor_draw
        .if ZOOMS
        lda zoomed
        beq editor_whole
        jmp zoom_draw
editor_whole
        .endif
        .ifeq STATUS_FITS
        jsr cursor_show
        jmp status_update       ; it may have to give way to the cursor
        .else
        jmp cursor_show
        .endif
