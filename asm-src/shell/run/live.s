;=======================================================================
; The zoom while the engine runs, when it is *live*.
;
; The engine's bitmap is not on show then, so it has no need of SCREEN_2.
; Each picture is drawn on whichever of that and TEXT_SCREEN is hidden, and
; the frame interrupt flips them. So every frame shows one generation.
; Every routine here clobbers A, X, Y and scratch unless it says otherwise.
;=======================================================================

WINDOW_SLIDE    = 8             ; tiles that an open field's window pans by

        #variables
live_on         *= *+1          ; not 0 while the zoom is live
live_stale      *= *+1          ; not 0: this generation has not been drawn
live_tick       *= *+1          ; tick_count and frame_count at the last flip
live_frame      *= *+1
        #code

; live_start: the engine has started. If zoomed, take its second screen.
live_start
        lda zoomed
        beq live_done
        sta live_on
        #copy_bytes bead_glyphs, BEADS_2, BEAD_BYTES
        inx
        stx engine_screen_2     ; 0: it paints SCREEN twice
        .if (COLUMNS < SCREEN_COLUMNS).(ROWS < STATUS_ROW)
        lda #STALE_A            ; the edge round the field is lost too
        sta engine_stale
        .endif
live_done
        rts

;-----------------------------------------------------------------------
; live_stop: before a command that stops the engine, give the screen back.
; It stays on show until `resume`, or until a cold part is unpacked.
;-----------------------------------------------------------------------
live_stop
        lda live_on
        beq live_done
        lda #0
        sta live_on
        sta live_stale
        lda #>(SCREEN:SCREEN_2)
        sta engine_screen_2
        rts

;-----------------------------------------------------------------------
; live_stepped: show the new generation. A G or an O shows only one a tick,
; and a pace that is late leaves one out rather than wait for the last to show.
; live_catch_up: show the generation, if that has been left undone.
; live_flip: draw the view, for the next frame to show.
;
; Each does nothing unless the zoom is live.
;
; Cost:     flip_wait and magnify_hidden
;-----------------------------------------------------------------------
live_stepped
        lda live_on
        beq live_done
        sta live_stale
        lda tick_count
        eor live_tick
        ldx seeking
        bne live_if_due
        lda pace
        beq live_flip
        lda frame_count
        cmp pace_frame
        beq live_flip
        eor live_frame
        jmp live_if_due
live_catch_up
        lda live_stale
live_if_due
        beq live_done
live_flip
        .block
        lda live_on
        beq live_done
        jsr flip_wait
        jsr zoom_aim
        eor text_memory
        and #IN_BLOCKS
        eor text_memory         ; those glyphs,
        eor #ON_TEXT_SCREEN     ; on the other screen
        pha
        ldy #>TEXT_SCREEN
        cmp #ON_TEXT_SCREEN
        lda #GLYPH_DEAD
        bcs draw
        ldy #>SCREEN_2
        lda #GLYPH_DEAD_2
draw    jsr magnify_hidden
        pla
        jsr text_next
        lda frame_count
        sta live_frame
        lda tick_count
        sta live_tick
        lda #0
        sta live_stale
        rts
        .bend

;-----------------------------------------------------------------------
; live_steer: while the field runs, obey SHIFT+Z or the move in A. A move
; pans the view by a tile.
;
; Out:      live_blocked  on an open field
;-----------------------------------------------------------------------
live_steer
        .block
        pha
        jsr zoom_aim
        pla
        bmi move
        jsr zoom_resize
        jmp live_flip

move    pha
        ldx #AXIS_Y
        jsr axis
        pla
        lsr a
        lsr a
        ldx #AXIS_X
        jsr axis
        jmp live_flip

        ; Slide along axis X, as the two low bits of A say.
axis    and #MOVE_UP+MOVE_DOWN
        tay
        lda ways,y
        .if OPEN_FIELD
        pha
        jsr zoom_slide
        pla
        bcc done
        sta live_blocked
        stx live_axis
done    rts
        .else
        jmp zoom_slide
        .endif
ways    .byte 0, $ff, 1, 0
        .bend

        .if OPEN_FIELD
        #variables
live_blocked    *= *+1          ; 1 or -1: the view could not go that way
live_axis       *= *+1          ; along this axis
        #code

; live_pan_window: move the window past the side that has blocked the view.
live_pan_window
        .block
        ldx live_axis
        lda #<(1-WINDOW_SLIDE)
        ldy #WINDOW_SLIDE
        bit live_blocked
        bpl slide
        lda #WINDOW_SLIDE-1
        ldy #<(-WINDOW_SLIDE)
slide   sty live_blocked
        jsr zoom_slide
        lda live_blocked
        ldy #0
        sty live_blocked
        jmp window_pan
        .bend
        .endif
