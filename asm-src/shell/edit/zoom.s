;=======================================================================
; The magnified view of a hires field: a character for each cell.
;
; It shows 5 x 3 tiles of 8 x 8 cells, and jumps to put the cursor's tile
; in the middle whenever the cursor leaves it.
;=======================================================================

ZOOM_ACROSS     = SCREEN_COLUMNS/8
ZOOM_DOWN       = STATUS_ROW/8

; From the upper case half of the character ROM.
GLYPH_ALIVE     = $51           ; a ball
GLYPH_DEAD      = $2e           ; a dot
GLYPH_CURSOR    = $5b           ; a cross

; By AXIS_X and AXIS_Y: the tiles in view, and the last corner to have.
zoom_span
        .byte ZOOM_ACROSS, 0, ZOOM_DOWN
zoom_limit
        .byte (COLUMNS-ZOOM_ACROSS)*(COLUMNS > ZOOM_ACROSS), 0
        .byte (ROWS-ZOOM_DOWN)*(ROWS > ZOOM_DOWN)

        #variables
zoom_corner     *= *+3          ; in eights of cells, by AXIS_X and AXIS_Y
        #code

; zoom_begin: centre the next view on the cursor, and name the way out.
zoom_begin
        lda #$80                ; far from any cursor
        sta zoom_corner+AXIS_X
        sta zoom_corner+AXIS_Y
        jsr say
        .screen KEY_INK, "Z", BRIGHT_INK, " zooms out", TEXT_END
        rts

;-----------------------------------------------------------------------
; zoom_follow: move the view along axis X if the cursor has left it.
;
; Out:      A       the cursor's column or row on the screen
; Clobbers: scratch
; Cost:     at most 105 cycles
;-----------------------------------------------------------------------
zoom_follow
        .block
tile    = scratch
        lda cursor+1,x
        lsr a
        lda cursor,x
        ror a
        lsr a
        lsr a
        sta tile              ; the cursor's tile
        sec
        sbc zoom_corner,x
        cmp zoom_span,x
        bcc inside
        lda zoom_span,x
        lsr a
        eor #$ff
        adc tile              ; C is set: the span is odd
        bcs limit
        lda #0
limit   cmp zoom_limit,x
        bcc corner
        lda zoom_limit,x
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
; zoom_draw: show the cells round the cursor.
;
; Needs:    the engine is stopped
; Clobbers: A, X, Y, scratch, field_row, row_bits
; Cost:     24 x (engine_get_row + 1,500) cycles
;-----------------------------------------------------------------------
zoom_draw
        .block
aim     = scratch+1             ; the cursor's column and row
cells   = scratch+3
        ldx #AXIS_X
        jsr zoom_follow
        sta aim
        ldx #AXIS_Y
        jsr zoom_follow
        sta aim+1
        eor #$ff
        sec
        adc cursor+AXIS_Y
        sta field_row

        lda #0
row     jsr text_at_row
        ldy field_row
        cpy #HEIGHT
        bcs outside
        jsr engine_get_row
        ldx zoom_corner+AXIS_X
        ldy #0
eight   lda row_bits,x
        sec                     ; a marker behind the last cell
        rol a
        sta cells
cell    bcs alive
        lda #GLYPH_DEAD
        sta (text_line),y
        lda #DARK_GREY
        bne colour              ; always
alive   lda #GLYPH_ALIVE
        sta (text_line),y
        lda #LIGHT_GREEN
colour  sta (text_colours),y
        iny
        asl cells
        bne cell
        inx
        cpx #ROW_BYTES
        bcs drawn
        cpy #SCREEN_COLUMNS
        bcc eight
drawn   sty text_column

        lda text_row
        cmp aim+1
        bne outside
        ldy aim
        lda #YELLOW
        sta (text_colours),y
        lda (text_line),y
        cmp #GLYPH_ALIVE
        beq outside
        lda #GLYPH_CURSOR
        sta (text_line),y
outside lda #SCREEN_COLUMNS
        jsr text_tab
        inc field_row
        ldx text_row
        inx
        txa
        cpx #STATUS_ROW
        bcc row
        lda #UPPER_CASE
        jmp text_show
        .bend
