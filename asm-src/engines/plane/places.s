;=======================================================================
; Where the tiles' cells are kept: all of them in the two bitmaps.
;
; A place's byte of SCREEN says whether it is vacant, lodged in, or shows a
; tile of the window. While the engine runs, PLANE_SCREEN_2 is the same.
; While it is stopped, the number of the place's tile goes to PLANE_HINTS
; instead. A hint may be wrong: it only says where plane_evict begins to search.
;=======================================================================

; From plane_outside: the sides of the window that a tile lies beyond.
PLANE_TO_EAST   = %0001
PLANE_TO_WEST   = %0010
PLANE_TO_SOUTH  = %0100
PLANE_TO_NORTH  = %1000

;-----------------------------------------------------------------------
; plane_outside: where is tile Y, seen from the window?
;
; Out:      A       those bits; 0 inside the window, with Z to match
;           plane_across, plane_down  its position, from tiles_origin
; Clobbers: plane_temp
; Cost:     at most 70 cycles
;-----------------------------------------------------------------------
plane_outside
        .block
sides   = plane_temp
        .cycles 70
        lda (plane_rows),y
        sec
        sbc tiles_origin+PLANE_Y
        sta plane_down
        cmp plane_inside+PLANE_Y
        rol sides
        cmp plane_beyond+PLANE_Y
        rol sides
        lda (plane_columns),y
        sec
        sbc tiles_origin+PLANE_X
        sta plane_across
        cmp plane_inside+PLANE_X
        rol sides
        cmp plane_beyond+PLANE_X
        lda sides
        rol a
        eor #PLANE_TO_NORTH.PLANE_TO_WEST
        and #%1111
        rts
        .endcycles
        .bend

;-----------------------------------------------------------------------
; plane_house: give plane_new, of the selected bank, a place with no cells:
; its own if it is in the window, and otherwise any.
;
; Clobbers: A, X, Y, plane_across, plane_down
; Cost:     about 300 cycles, and plane_lodge or perhaps plane_evict
;-----------------------------------------------------------------------
plane_house
        .block
        ldy plane_new
        jsr plane_outside
        bne plane_lodge
        jsr own_place
        lda (plane_place),y
        cmp #PLANE_VACANT
        beq vacant
        lda plane_new
        pha
        lda plane_bank
        pha
        jsr plane_evict
        pla
        jsr plane_select
        pla
        sta plane_new
        jsr own_place
vacant  lda plane_colour
        bne plane_take_place    ; always

own_place
        ldy plane_new
        lda (plane_rows),y
        sec
        sbc window_corner+PLANE_Y
        tax
        lda (plane_columns),y
        sec
        sbc window_corner+PLANE_X
        .bend                   ; falls through

;-----------------------------------------------------------------------
; plane_place_at: plane_place = column A of row X of the screen.
;
; Out:      Y       0
; Clobbers: A
; Cost:     at most 28 cycles
;-----------------------------------------------------------------------
plane_place_at
        .cycles 28
        clc
        adc plane_row_lows,x
        sta plane_place
        lda plane_row_highs,x
        adc #0
        sta plane_place+1
        ldy #0
        rts
        .endcycles

;-----------------------------------------------------------------------
; plane_lodge: give plane_new any vacant place. The rows are tried from the
; top and bottom inwards, since the window needs those least often.
; plane_take_place: give it plane_place, and paint that with A.
;
; Out:      plane_cells  the place in PLANE_BITMAP
; Clobbers: A, X, Y
; Cost:     about 200 cycles, and 13 for each place that is passed
;-----------------------------------------------------------------------
plane_lodge
        .block
row     lda plane_rover
        lsr a
        bcc top
        eor #$ff
        adc #ROWS-1             ; C is set
top     tax
        lda #0
        jsr plane_place_at
        ldy plane_rover_column
        lda #PLANE_VACANT
look    cmp (plane_place),y
        beq found
        dey
        bpl look
        ldx plane_rover
        inx
        cpx #ROWS
        bcc rove
        ldx #0
rove    stx plane_rover
        lda #COLUMNS-1
        sta plane_rover_column
        bne row                 ; always
found   bit plane_running
        bmi taken               ; a step frees places too, so it looks along the whole row
        sty plane_rover_column
taken   tya
        jsr plane_place_at
        lda #PLANE_LODGED
        .bend
plane_take_place
        jsr plane_paint
        jsr plane_place_cells
        ldy plane_new
        sta (plane_highs),y
        lda plane_cells
        sta (plane_lows),y
        rts

;-----------------------------------------------------------------------
; plane_place_cells: point plane_cells at plane_place in PLANE_BITMAP.
;
; Out:      A       its high byte
; Cost:     at most 41 cycles
;-----------------------------------------------------------------------
plane_place_cells
        .cycles 41
        lda plane_place
        sta plane_cells
        lda plane_place+1
        .rept 3
        asl plane_cells
        rol a
        .next
        ora #>PLANE_BITMAP
        .assert ((SCREEN*PLANE_LINES)&$ffff) == 0
        sta plane_cells+1
        rts
        .endcycles

;-----------------------------------------------------------------------
; plane_place_of: plane_place = the place of tile Y.
;
; Clobbers: A
; Cost:     at most 47 cycles
;-----------------------------------------------------------------------
plane_place_of
        .cycles 47
        lda (plane_lows),y
        sta plane_place
        lda (plane_highs),y
        .rept 3
        lsr a
        ror plane_place
        .next
        eor #>((PLANE_BITMAP/PLANE_LINES):SCREEN)
        sta plane_place+1
        rts
        .endcycles

;-----------------------------------------------------------------------
; plane_vacate: give up the place of tile Y, which has no cells.
; plane_paint: give plane_place the colours A, as the place of plane_new.
;
; Clobbers: A, X, Y
; Cost:     plane_paint: about 45 cycles
;-----------------------------------------------------------------------
plane_vacate
        jsr plane_place_of
        lda #PLANE_VACANT
plane_paint
        .block
        ldy #0
        sta (plane_place),y
        tax
        lda plane_place
        sta plane_array
        lda plane_place+1
        bit plane_running
        bpl hint
twin    eor #>(SCREEN:PLANE_SCREEN_2)
store   sta plane_array+1
        txa
        sta (plane_array),y
        rts
hint    ldx plane_new
        sec
        sbc #>(SCREEN-PLANE_HINTS)
        bne store               ; always
        .bend
engine_screen_2 = plane_paint::twin+1 ; see docs/internals/engines.md

;-----------------------------------------------------------------------
; plane_evict: move the lodger out of plane_place.
;
; Clobbers: A, X, Y, plane_new, plane_place, the selected bank
; Cost:     about 900 cycles, and 33 for each tile number that is passed
;-----------------------------------------------------------------------
plane_evict
        .block
        jsr plane_place_cells
        sta plane_old_cells+1   ; here, the place that is left
        lda plane_cells
        sta plane_old_cells
        lda plane_place+1
        sec
        sbc #>(SCREEN-PLANE_HINTS)
        sta plane_place+1
        lda (plane_place),y
        tay
        beq highest
        cpy #PLANE_RECORDS
        bcc again
highest ldy #PLANE_RECORDS-1
again   lda plane_old_cells
number
        .for bank=0, bank<PLANE_BANKS, bank+=1
        .block
        #plane_piece "lows", PLANE_LOW+bank
        #plane_piece "highs", PLANE_HIGH+bank
        cmp lows,y
        bne other
        ldx highs,y
        cpx plane_old_cells+1
        bne other
        ldx #bank
        bpl found               ; always
other
        .bend
        .next
        dey
        bne number
        beq highest             ; always

found   sty plane_new
        txa
        jsr plane_select
        jsr plane_lodge
        bit plane_running
        bpl move
        jsr move
        lda plane_cells+1
        eor #PLANE_OTHER
        sta plane_cells+1
        lda plane_old_cells+1
        eor #PLANE_OTHER
        sta plane_old_cells+1
move    ldy #PLANE_LINES-1
row     lda (plane_old_cells),y
        sta (plane_cells),y
        lda #0
        sta (plane_old_cells),y
        dey
        bpl row
        rts
        .bend

; By row, its address in SCREEN.
plane_row_lows
        .for plane_number=0, plane_number<ROWS, plane_number+=1
        .byte <(SCREEN+(plane_number*SCREEN_COLUMNS))
        .next
plane_row_highs
        .for plane_number=0, plane_number<ROWS, plane_number+=1
        .byte >(SCREEN+(plane_number*SCREEN_COLUMNS))
        .next
