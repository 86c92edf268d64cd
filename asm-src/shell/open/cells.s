;=======================================================================
; Single cells of the open plane, and the cursor's way across it.
;
; This folder has the same labels as box/. The cursor and `point` count
; from the window's corner, and `point` may lie outside the window. Every
; change keeps `population` right. Every routine here clobbers A, X and Y.
;=======================================================================

PAN_ACROSS      = 10            ; tiles that the window moves at a time
PAN_DOWN        = 6

        #variables
cells_refused   *= *+1          ; not 0 from a cell with no room until cells_flush
cells_lacking   *= *+1          ; bit 7: that was a cell to stay, and no preview
        #code

field_size
        .word WIDTH, HEIGHT

; cells_recall: have the window show some of the cells.
cells_recall
        jsr engine_stop
        jmp engine_recall

; #window_reset: put the window where it began, for cells that are about to
; be replaced.
window_reset .macro
        jsr window_to_start
        .endm

window_to_start
        lda #0
        ldx #3
-       sta window_corner,x
        sta window_corner_y,x
        dex
        bpl -
        rts

; cursor_home: centre the window on the cells, and the cursor in it.
cursor_home
        #message "Finding the pattern"
        jsr engine_stop
        jsr engine_centre
        jsr message_end
        jmp cursor_centre

;-----------------------------------------------------------------------
; point_confine: the cursor is to go to the point. If that is outside the
; window, move the window, and the point with it.
;
; Cost:     engine_show_window if it moves
;-----------------------------------------------------------------------
point_confine
        .block
tiles   = scratch
        ldx #AXIS_X
        lda #PAN_ACROSS
        jsr axis
        ldx #AXIS_Y
        lda #PAN_DOWN
axis    sta tiles
        lda point+1,x
        bmi back
        lda point,x
        cmp field_size,x
        lda point+1,x
        sbc field_size+1,x
        bcs pan
        rts
back    lda #0
        sec
        sbc tiles
        sta tiles

pan     lda tiles
        asl a
        asl a
        asl a                   ; C = the sign, which the last bits out all have
        ldy #0                  ; Y = the high byte of the distance
        bcc move
        dey
move    eor #$ff
        sec
        adc point,x
        sta point,x
        tya
        eor #$ff
        adc point+1,x
        sta point+1,x
        lda tiles
        .bend                   ; falls through

; window_pan: move the window along axis X by A tiles, which is signed.
window_pan
        .block
        cpx #AXIS_X
        beq sign
        ldx #window_corner_y-window_corner
sign    ldy #0
        cmp #$80
        bcc shift
        dey
shift   jsr engine_shift_window
        jsr engine_stop
        jmp engine_show_window
        .bend

;-----------------------------------------------------------------------
; cell_differs: is the cell at the point other than A says: $ff alive, 0 dead?
;
; If so there is room to invert it. Where there is none, this cell and all
; that follow are said not to differ, and cells_flush tells the user.
;
; Out:      Z       clear if so
; Cost:     engine_find_cell, and engine_tidy when room runs out
;-----------------------------------------------------------------------
cell_differs
        .block
        pha
        jsr engine_stop
        pla
        ldx cells_refused
        bne same
        asl a                   ; only a living cell needs a tile
        bcs alive
        jsr engine_find_cell
        bcs same
        and (cell_byte),y
        rts
alive   jsr cell_reach
        bcs refused
        sta scratch
        and (cell_byte),y
        eor scratch
        rts
refused inc cells_refused
        ror cells_lacking
same    lda #0
        rts
        .bend

; cell_reach: engine_find_cell, making its tile, and room for that if need be.
cell_reach
        sec
        jsr engine_find_cell
        bcc cell_done
        jsr engine_tidy
cell_make
        sec
        jmp engine_find_cell

;-----------------------------------------------------------------------
; cell_flip: invert the cell at the point.
;
; A brush's preview must come off exactly as it went on. So it frees no tile,
; and ends at the first cell that has no room: the same one both times.
;-----------------------------------------------------------------------
cell_flip
        .block
        jsr engine_stop
        lda cells_refused
        bne cell_done
        lda brush_held
        bne preview
        jsr cell_reach
        jmp found
preview jsr cell_make
found   bcs refused
        tax
        eor (cell_byte),y
        sta (cell_byte),y
        txa
        and (cell_byte),y
        beq down
        #inc_word population
        rts
down    lda population
        bne fewer
        dec population+1
fewer   dec population
        rts
refused inc cells_refused
        .bend
cell_done
        rts

;-----------------------------------------------------------------------
; cells_flush: end a series of changes, and say if some had no room.
;
; Out:      cells_lacking  bit 6 is set if so
;-----------------------------------------------------------------------
cells_flush
        .block
        lda cells_refused
        beq whole
        dec cells_refused
        lda brush_shown
        bne whole
        jsr engine_tidy         ; the next preview may then fit
whole   lda cells_lacking
        and #$80
        lsr a
        sta cells_lacking
        beq cell_done
        jsr say
        .screen ERROR_INK, "Out of room: cells were left out", TEXT_END
        rts
        .bend

; #cell_peek: stops the engine. A = the eight cells that include the point's,
; with Z to match, and X = its bit.
cell_peek .macro
        jsr engine_stop
        clc
        jsr engine_find_cell
        tax
        lda #0
        bcs done
        lda (cell_byte),y
done
        .endm
