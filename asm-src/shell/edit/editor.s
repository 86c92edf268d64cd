;=======================================================================
; The editor, which is what the program does while it is paused.
;
; Each command may clobber A, X and Y.
;=======================================================================

BLINK_FRAMES    = 32
BRUSH_DARK      = 24            ; from this frame of each blink
FAST_MOVE       = 4             ; cells a repeat, across a hires field

;-----------------------------------------------------------------------
; editor: show the cursor and serve keys, until one leads to `resume`.
;
; Needs:    the engine is stopped
;-----------------------------------------------------------------------
editor
        lda frame_count
        sta pace_frame          ; so that a blink starts lit
editor_light
        lda key_head
        cmp key_tail
        bne editor_show         ; the brush would only be hidden again
        jsr brush_show
editor_show
        jsr editor_draw
        .if ENGINE_COUNTS_LATE
        jsr population_recount
        .endif
editor_serve
        jsr serve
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
        sbc pace_frame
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

;-----------------------------------------------------------------------
; editor_enter: pause, and show the cursor's place in the status row.
;
; Clobbers: A
; Cost:     16 cycles
;-----------------------------------------------------------------------
editor_enter
        lda #MODE_PAUSED
        sta run_mode
        sta editing
        rts

;-----------------------------------------------------------------------
; editor_leave: hide the cursor and lift the pen before a generation runs.
; For a single step the view stays as it is, magnified or not.
;-----------------------------------------------------------------------
editor_leave
        jsr cursor_hide
        sta editing             ; A is 0
        sta pen_down
        ldx run_mode
        bne editor_stepping
        sta status_in_way
        sta zoomed
editor_stepping
        rts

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
        txa
        beq done
        lda brush_held
        beq cell
        jmp brush_stamp
cell
        .if ZOOMS
        lda zoomed
        bne toggle
        jmp command_zoom
        .endif
toggle  lsr stroke_open
        jsr point_at_cursor
        jsr cell_stroke
        tax
        beq ink
        lda #$ff
ink     sta pen_ink
        jmp editor_changed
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
        lsr stroke_open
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
; command_move: move the cursor as key A says, round the edges. With the
; pen down or fire held, paint the cell that it reaches.
;-----------------------------------------------------------------------
command_move
        .block
        ldx #1
        .if ZOOMS
        and #MOVE_REPEATED
        beq step
        lda zoomed
        bne step
        ldx #FAST_MOVE
        .endif
step    stx number
        lda command_key
        sta number+1
        jsr axis
        tay
        jsr axis
        jsr point_near_cursor
        #with_point "store", cursor

        lda brush_held
        bne done
        .if ZOOMS
        lda zoomed
        beq done
        .endif
        lda command_key
        and #MOVE_FIRING
        ora pen_down
        bne editor_paint
done    rts

        ; A = the step along the axis of the next two bits.
axis    lda #0
        lsr number+1
        bcc forward
        sbc number
forward lsr number+1
        bcc moved
        clc
        adc number
moved   rts
        .bend

;-----------------------------------------------------------------------
; editor_paint: give the cell under the cursor the pen's ink.
; editor_changed: show the cells that have been changed, as an edit.
;-----------------------------------------------------------------------
editor_paint
        lda pen_ink
        sta cell_ink
        jsr point_at_cursor
        jsr cell_paint
editor_changed
        .block
        jsr cells_flush
        lda stroke_open
        beq done                ; no cell was any different
        .if ENGINE_COUNTS_LATE
        jsr figures_known
        beq counted
        jsr population_count
        .endif
counted lda #EDITED
        sta field_edits
        sta field_drawn
        sta drawing_unsaved
        lda #0
        sta field_density
        jmp field_replaced
done    rts
        .bend

; point_at_cursor: point = cursor.
point_at_cursor
        ldx #cursor-point
        jmp point_load
