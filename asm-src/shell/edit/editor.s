;=======================================================================
; The editor's commands: the cursor and the pen.
;
; Each command may clobber A, X and Y.
;=======================================================================

FAST_MOVE       = 4             ; cells a repeat, across a hires field

        #busy_variables
pen_down        *= *+1
zoomed          *= *+1
        #variables
editing         *= *+1          ; not 0: the status row shows the cursor's place
pen_ink         *= *+1          ; $ff alive, 0 dead
toggle_did      *= *+1          ; the last RETURN: $ff a cell, 1 zoomed in, 0 neither
        #code

;-----------------------------------------------------------------------
; editor_enter: pause, and show the cursor's place in the status row.
;
; Clobbers: A
;-----------------------------------------------------------------------
editor_enter
        jsr mode_pause
        .byte SKIP_WORD
; editor_quiet: show the other figures there again.
editor_quiet
        lda #0
        sta editing
        rts

;-----------------------------------------------------------------------
; editor_leave: hide the cursor and lift the pen before a generation runs.
; zoom_out: show the whole field again, and lift the pen.
;-----------------------------------------------------------------------
editor_leave
        jsr cursor_away
        sta editing             ; A is 0
        .if ZOOMS
        beq pen_lift            ; always
zoom_out
        jsr engine_stop         ; the second screen may have the zoom's codes
        lda #0
        sta zoomed
        .endif
pen_lift
        lda #0
        sta pen_down
        rts

        .if ZOOMS
; editor_zoom: editor_enter, and show the field magnified from now on.
editor_zoom
        jsr editor_enter
        sta zoomed
        rts
        .endif

;-----------------------------------------------------------------------
; command_toggle: stamp the brush, or invert the cell under the cursor.
;
; It only pauses if the cursor was not showing, and only zooms in if the
; cell was too small to see.
;-----------------------------------------------------------------------
command_toggle
        .block
        ldx run_mode
        jsr editor_enter
        lda #0
        sta toggle_did
        txa
        beq done
        lda brush_held
        beq cell
        jmp brush_stamp
cell
        .if ZOOMS
        lda zoomed
        bne toggle
        inc toggle_did
        jmp command_zoom
        .endif
toggle  dec toggle_did
        jsr stroke_end
        jsr point_at_cursor
        lda #$ff
        jsr cell_differs
        beq ink                 ; it is alive
        lda #$ff
ink     sta pen_ink
        jmp editor_paint
done    rts
        .bend

;-----------------------------------------------------------------------
; command_draw, command_erase: put the pen down with that ink, or lift
; it if it is down with that ink already.
;-----------------------------------------------------------------------
command_draw
        lda #$ff
        .byte SKIP_WORD
command_erase
        lda #0
        .block
        ldx pen_down
        beq down
        cmp pen_ink
        bne down
        dec pen_down
        #message "Pen up"
        rts

down    sta pen_ink
        jsr stroke_end
        jsr brush_drop
        lda #1
        sta pen_down
        .if ZOOMS
        sta zoomed
        .endif
        #message "Pen down; the same key lifts it"
        bcs editor_paint        ; always
        .bend

;-----------------------------------------------------------------------
; command_move: move the cursor as key A says, past any edge. With the
; pen down or fire held, paint the cell that it reaches.
;-----------------------------------------------------------------------
command_move
        .block
stride  = scratch
ways    = scratch+1             ; the bits of the key that are still to read
        pha
        sta ways
        ldx #1
        .if ZOOMS
        and #MOVE_REPEATED
        beq step
        lda zoomed
        bne step
        ldx #FAST_MOVE
        .endif
step    stx stride
        ldx #AXIS_Y
        jsr axis
        ldx #AXIS_X
        jsr axis
        jsr point_at_cursor
        jsr point_confine
        jsr cursor_to_point
        pla
        tax

        lda brush_held
        bne done
        .if ZOOMS
        lda zoomed
        beq done
        .endif
        txa
        and #MOVE_FIRING
        ora pen_down
        bne editor_paint
done    rts

        ; Move along axis X, as the next two bits say.
axis    lda #0
        lsr ways
        bcc forward
        sbc stride
forward lsr ways
        bcc slide
        clc
        adc stride
slide   jmp cursor_slide
        .bend

;-----------------------------------------------------------------------
; editor_paint: give the cell under the cursor the pen's ink.
; editor_changed: show the cells that have been changed, as an edit.
;-----------------------------------------------------------------------
editor_paint
        jsr point_at_cursor
        lda pen_ink
        jsr cell_differs
        beq +
        jsr stroke_cell
editor_changed
+       jsr cells_flush
        lda stroke_open
        bne +
        rts                     ; no cell was any different
+       jmp field_drawn
