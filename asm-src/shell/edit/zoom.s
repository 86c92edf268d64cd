;=======================================================================
; The zoom: a magnified view of a field that has one pixel a cell.
;
; While the engine is stopped, the view is on TEXT_SCREEN, and jumps to put
; the cursor's tile in the middle whenever the cursor leaves it. run/live.s
; shows it while the engine runs. Every routine here clobbers A, X, Y and
; scratch unless it says otherwise.
;=======================================================================

; By axis plus zoom_small: the last corner to have.
zoom_limits
        .byte max(COLUMNS-ZOOM_ACROSS, 0), max(COLUMNS-(2*ZOOM_ACROSS), 0)
        .byte max(ROWS-ZOOM_DOWN, 0), max(ROWS-(2*ZOOM_DOWN), 0)

;-----------------------------------------------------------------------
; command_zoom_size: go to the other magnification, round the cursor.
; command_zoom: pause and zoom in on the cursor, or zoom out.
;-----------------------------------------------------------------------
command_zoom_size
        jsr zoom_resize
        bpl zoom_in             ; always
command_zoom
        lda zoomed
        beq zoom_in
        bit run_mode
        bpl +
        jsr editor_enter
+       jmp zoom_out
zoom_in
        jsr editor_zoom
        jsr say
        .screen KEY_INK, "Z", BRIGHT_INK, " zooms out", TEXT_END

; zoom_centre: centre the next view on the cursor. Clobbers A, and clears N.
zoom_centre
        lda #$40                ; far from any cursor
        sta zoom_corner+AXIS_X
        sta zoom_corner+AXIS_Y
        rts

; zoom_resize: the same at the other magnification.
zoom_resize
        lda zoom_small
        eor #1
        sta zoom_small
        bpl zoom_centre         ; always

; zoom_axis: Y = axis X plus zoom_small. Clobbers A.
zoom_axis
        txa
        ora zoom_small
        tay
        rts

;-----------------------------------------------------------------------
; zoom_follow: move the view along axis X if the cursor has left it.
;
; Out:      A       the cursor's column or row of cells in the view
; Keeps:    X
; Cost:     at most 130 cycles
;-----------------------------------------------------------------------
zoom_follow
        .block
tile    = scratch
        jsr zoom_axis
        lda cursor+1,x
        lsr a
        lda cursor,x
        ror a
        lsr a
        lsr a
        sta tile                ; the cursor's tile
        sec
        sbc zoom_corner,x
        cmp zoom_spans,y
        bcc inside
        lda zoom_spans,y
        lsr a
        eor #$ff
        sec
        adc tile
        bcs limit
        lda #0
limit   cmp zoom_limits,y
        bcc corner
        lda zoom_limits,y
corner  sta zoom_corner,x
inside  lda zoom_corner,x
        asl a
        asl a
        asl a
        eor #$ff
        sec
        adc cursor,x
        rts
        .bend

;-----------------------------------------------------------------------
; zoom_slide: move the view and the cursor along axis X by A tiles, which
; is signed, from -15 to 15.
;
; Out:      C       set, and nothing moved, if the view would leave the field
; Keeps:    X
;-----------------------------------------------------------------------
zoom_slide
        .block
tiles   = scratch
        sta tiles
        jsr zoom_axis
        lda tiles
        clc
        adc zoom_corner,x
        cmp zoom_limits,y
        beq inside
        bcs done
inside  sta zoom_corner,x
        lda tiles
        asl a
        asl a
        asl a
        jsr cursor_slide
        clc
done    rts
        .bend

;-----------------------------------------------------------------------
; zoom_draw: show the cells round the cursor, and the cursor unless the
; field is about to run.
;
; Needs:    the engine is stopped
; Cost:     about 60,000 cycles, and a frame if the screen changes
;-----------------------------------------------------------------------
zoom_draw
        .block
        jsr flip_wait
        #copy_bytes bead_glyphs, BEADS, BEAD_BYTES
        jsr zoom_aim
        ora #ON_TEXT_SCREEN
        pha
        eor text_memory
        pha                     ; what is to change
        and #$ff-ON_TEXT_SCREEN
        beq draw
        jsr text_darken         ; the codes are for other glyphs
draw    jsr magnify_over
        pla
        tax
        pla
        jsr text_next
        txa
        beq cursor
        jsr frame_wait
cursor  bit run_mode
        bpl colour
        ldx #AXIS_X
        jsr zoom_follow
        pha
        ldx #AXIS_Y
        jsr zoom_follow
        tay
        pla
        ldx zoom_small
        jsr cursor_magnified
colour  lda #CELL_COLOUR
        bit colour_on
        bpl paint
        lda #LIGHT_GREEN
paint   jmp text_paint
        .bend

; zoom_aim: bring the cursor into view. A = IN_BLOCKS or 0, for the glyphs.
zoom_aim
        ldx #AXIS_X
        jsr zoom_follow
        ldx #AXIS_Y
        jsr zoom_follow
        lda zoom_small
        asl a
        asl a
        .assert IN_BLOCKS == 4
        rts
