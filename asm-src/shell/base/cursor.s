;=======================================================================
; The editor's cursor: sprite 0, as a box round one cell.
;
; The box is drawn at the foot of the sprite, so that the VIC-II fetches
; no sprite data after the box's last line. A fetch during the split
; would delay it, and would read the wrong bank.
;=======================================================================

BLINK_FRAMES    = 32
CELL_PIXELS     = 8/CHAR_CELLS
BOX_MARGIN      = 2+ZOOMS       ; pixels from the cell to the box's outside
BOX_SIZE        = (2*BOX_MARGIN)+CELL_PIXELS
BOX_SIDES       = $80.($100>>BOX_SIZE)
BOX_EDGE        = $100-($100>>BOX_SIZE)

BOX_LEFT        = (FIRST_COLUMN*8)+FIRST_SPRITE_X-BOX_MARGIN ; at cell 0, 0
BOX_BOTTOM      = (FIRST_ROW*8)+FIRST_LINE+CELL_PIXELS-1+BOX_MARGIN

        #variables
cursor          *= *+PAIR
status_in_way   *= *+1          ; 1: the status row would cover the box
        #code

; cursor_to_point: cursor = point. point_at_cursor: point = cursor.
; Both clobber A and X.
cursor_to_point
        #copy_bytes point, cursor, PAIR
point_at_cursor
        #copy_bytes cursor, point, PAIR
        rts

; point_near_cursor: point = cursor + (A, Y), both signed. Clobbers A and X.
;-----------------------------------------------------------------------
point_near_cursor
        .block
        ldx #AXIS_X
        jsr add
        tya
        ldx #AXIS_Y
add     pha
        clc
        adc cursor,x
        sta point,x
        pla
        and #$80                ; the sign, as 0 or $ff
        beq high
        lda #$ff
high    adc cursor+1,x
        sta point+1,x
        rts
        .bend

;-----------------------------------------------------------------------
; cursor_centre: move the cursor to the middle of the field.
;
; Clobbers: A
; Cost:     26 cycles
;-----------------------------------------------------------------------
cursor_centre
        .cycles 26
        lda #WIDTH/2
        sta cursor+AXIS_X
        lda #0
        sta cursor+AXIS_X+1
        lda #HEIGHT/2
        sta cursor+AXIS_Y
        rts
        .endcycles

;-----------------------------------------------------------------------
; cursor_show: put the box round the cell at the cursor.
;
; At the status row the box is cut short. If the field goes on under that
; row, status_in_way asks for the row to be hidden instead.
;
; Needs:    the engine is stopped
; Clobbers: A, X, Y, scratch
; Cost:     at most 1,000 cycles
;-----------------------------------------------------------------------
cursor_show
        .block
x_high  = scratch
        lda cursor+AXIS_Y
        .ifeq ZOOMS
        asl a
        asl a
        .endif
        clc
        adc #BOX_BOTTOM
        ldx #0                  ; lines cut off the box
        .if STATUS_FITS
cut     cmp #LAST_FIELD_LINE+1
        bcc place
        sbc #1
        inx
        bne cut                 ; always
        .else
        cmp #LAST_FIELD_LINE+1
        stx status_in_way
        rol status_in_way
        .endif
place   sec
        sbc #SPRITE_LINES       ; a sprite starts on the line after its Y
        sta VIC_SPRITE_Y

        ldy #SPRITE_LINES*3
line    lda #0
        sta SPRITE_SHAPES-1,y
        sta SPRITE_SHAPES-2,y
        cpx #BOX_SIZE
        bcs store
        lda #BOX_SIDES
        cpx #0
        beq edge
        cpx #BOX_SIZE-1
        bne store
edge    lda #BOX_EDGE
store   sta SPRITE_SHAPES-3,y
        inx
        dey
        dey
        dey
        bne line

        lda cursor+AXIS_X+1
        sta x_high
        lda cursor+AXIS_X
        .ifeq ZOOMS
        asl a
        asl a
        rol x_high
        .endif
        clc
        adc #BOX_LEFT
        sta VIC_SPRITE_X
        lda x_high
        adc #0
        sta VIC_SPRITE_X_HIGH
        lda #(SPRITE_SHAPES-SCREEN)/64
        sta SCREEN+SPRITE_POINTERS
        lda #1
        sta VIC_SPRITES_ON
        .bend                   ; falls through

;-----------------------------------------------------------------------
; cursor_blink: give the box its colour for this frame.
;
; Clobbers: A
; Cost:     at most 21 cycles
;-----------------------------------------------------------------------
cursor_blink
        .block
        .cycles 21
        lda frame_count
        and #BLINK_FRAMES/4
        beq white
        lda #RED:WHITE
white   eor #WHITE
        sta VIC_SPRITE_COLOUR
        rts
        .endcycles
        .bend

;-----------------------------------------------------------------------
; cursor_away: take the box away, so that nothing is in the status row's way.
; cursor_hide: take it away for now.
;
; Out:      A       0
;-----------------------------------------------------------------------
cursor_away
        lda #0
        sta status_in_way
cursor_hide
        lda #0
        sta VIC_SPRITES_ON
        rts
