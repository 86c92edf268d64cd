;=======================================================================
; The editor's cursor: sprite 0, in a shape that marks one cell and leaves
; its neighbours visible.
;
; The shape is drawn at the foot of the sprite, so that the VIC-II fetches
; no sprite data after its last line. A fetch during the split
; would delay it, and would read the wrong bank.
;=======================================================================

BLINK_FRAMES    = 32
LOWEST_SPRITE_Y = LAST_FIELD_LINE-SPRITE_LINES
ARM_LINES       = 4             ; of a cross; the status row may cut off one arm

        #busy_variables
cursor          *= *+PAIR
        #rare_variables
status_in_way   *= *+1          ; 1: the status row would cover the shape
        #code

; cursor_to_point: cursor = point. point_at_cursor: point = cursor.
; Both clobber A and X.
cursor_to_point
        #copy_bytes point, cursor, PAIR
point_at_cursor
        #copy_bytes cursor, point, PAIR
        rts

; cursor_slide: add the signed A to the cursor along axis X. Clobbers A.
cursor_slide
        ora #0
        clc
        bpl +
        dec cursor+1,x
+       adc cursor,x
        sta cursor,x
        bcc +
        inc cursor+1,x
+       rts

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

; #cursor_shape shift, margin, left, top: a shape for cells of 2^shift pixels,
; which reaches `margin` beyond the cell. The field's corner is at that pixel
; of the screen. Its lines follow, from the foot up.
cursor_shape .macro
        .byte \1, FIRST_SPRITE_X+\3-\2
        .byte FIRST_LINE+\4+(1<<\1)-1+\2-SPRITE_LINES ; it starts a line below its Y
        .endm
SHAPE_SHIFT     = 0
SHAPE_LEFT      = 1
SHAPE_TOP       = 2
SHAPE_LINES     = 3

; #cursor_lines count, left, middle, right: so many lines of those bytes.
cursor_lines .macro
        .byte \1, \2, \3, \4
        .endm
LINES_BYTES     = 4

; #cursor_cross left, top: for cells of 4 pixels, a dot between four arms
; that begin beyond the neighbours.
cursor_cross .macro
        #cursor_shape 2, 8, \1, \2
        #cursor_lines 4, %00000000, %01100000, %00000000
        #cursor_lines 5, 0, 0, 0
        #cursor_lines 2, %11110000, %01100000, %11110000
        #cursor_lines 5, 0, 0, 0
        #cursor_lines 4, %00000000, %01100000, %00000000
        #cursor_lines SPRITE_LINES, 0, 0, 0
        .endm

cursor_shapes
        .if ZOOMS
        #cursor_shape 0, 7, FIRST_COLUMN*8, FIRST_ROW*8
        #cursor_lines 4, %00000001, %00000000, 0
        #cursor_lines 3, 0, 0, 0
        #cursor_lines 1, %11110000, %00011110, 0
        #cursor_lines 3, 0, 0, 0
        #cursor_lines 4, %00000001, %00000000, 0
        #cursor_lines SPRITE_LINES, 0, 0, 0

; Corners that lie in the gaps round a bead, which has 7 pixels of its 8.
SHAPE_FOR_BEADS = *-cursor_shapes
        #cursor_shape 3, 0, -1, 0
        #cursor_lines 1, %11100011, %10000000, 0
        #cursor_lines 2, %10000000, %10000000, 0
        #cursor_lines 3, 0, 0, 0
        #cursor_lines 2, %10000000, %10000000, 0
        #cursor_lines 1, %11100011, %10000000, 0
        #cursor_lines SPRITE_LINES, 0, 0, 0
SHAPE_FOR_BLOCKS = *-cursor_shapes
        #cursor_cross 0, 0
        .else
        #cursor_cross FIRST_COLUMN*8, FIRST_ROW*8
        .endif

;-----------------------------------------------------------------------
; cursor_magnified: mark the cell at column A and row Y of the zoom, which
; has beads if X is 0, and else blocks.
; cursor_show: mark the cell at the cursor.
;
; At the status row the shape is cut short. If the field goes on under that
; row, status_in_way asks for the row to be hidden instead.
;
; Needs:    the engine is stopped
; Clobbers: A, X, Y, scratch
; Cost:     at most 1,700 cycles
;-----------------------------------------------------------------------
cursor_x        = scratch       ; a word
        .if ZOOMS
cursor_magnified
        sta cursor_x
        txa
        beq +
        lda #SHAPE_FOR_BLOCKS-SHAPE_FOR_BEADS
+       clc
        adc #SHAPE_FOR_BEADS
        tax
        lda #0
        sta cursor_x+1
        tya
        bcc cursor_place        ; always
        .endif
cursor_show
        #copy_word cursor+AXIS_X, cursor_x
        lda cursor+AXIS_Y
        ldx #0
cursor_place                    ; X = the shape, and A = the row
        .block
cut     = scratch+2             ; lines still to leave out
alike   = scratch+3
        ldy cursor_shapes+SHAPE_SHIFT,x
        .if ZOOMS
        beq pixels
        .endif
double  asl a
        asl cursor_x
        rol cursor_x+1
        dey
        bne double
pixels  clc
        adc cursor_shapes+SHAPE_TOP,x
        sty cut                 ; Y is 0
        .ifeq STATUS_FITS
        cpx #1
        bcs lift                ; the zoom always has the status row
        cmp #LOWEST_SPRITE_Y+ARM_LINES+1
        sty status_in_way
        bcc lift
        rol status_in_way
        bcc place               ; always
        .endif
lift    cmp #LOWEST_SPRITE_Y+1
        bcc place
        sbc #1
        inc cut
        bne lift                ; always
place   sta VIC_SPRITE_Y
        lda cursor_x
        adc cursor_shapes+SHAPE_LEFT,x ; C is clear
        sta VIC_SPRITE_X
        tya
        adc cursor_x+1
        sta VIC_SPRITE_X_HIGH

        ldy #SPRITE_LINES*3     ; Y = the end of the line to write
lines   lda cursor_shapes+SHAPE_LINES,x
        sta alike
line    dec cut
        bpl next
        .for part=3, part>0, part-=1
        dey
        lda cursor_shapes+SHAPE_LINES+part,x
        sta SPRITE_SHAPES,y
        .if ZOOMS
        sta ZOOM_SPRITE,y
        .endif
        .next
        tya
        beq drawn
next    dec alike
        bne line
        txa
        axs #256-LINES_BYTES
        bne lines               ; always

drawn   lda #(SPRITE_SHAPES-SCREEN)/64
        sta SCREEN+SPRITE_POINTERS
        .if ZOOMS
        lda #ZOOM_SPRITE/64
        sta TEXT_SCREEN+SPRITE_POINTERS
        .endif
        lda #1
        sta VIC_SPRITES_ON
        .bend                   ; falls through

;-----------------------------------------------------------------------
; cursor_blink: give the cursor its colour for this frame.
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
        lda #LIGHT_RED:WHITE
white   eor #WHITE
        sta VIC_SPRITE_COLOUR
        rts
        .endcycles
        .bend

;-----------------------------------------------------------------------
; cursor_away: take the cursor away, so that nothing is in the status row's way.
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
