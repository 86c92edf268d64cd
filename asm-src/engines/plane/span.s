;=======================================================================
; The span: the square in which the tiles lie, and the window's place in it.
;
; A record holds its position only mod 256. That is enough because every
; tile is within PLANE_SPAN of tiles_origin, which has 32 bits. One column and
; one row of the 256 stay empty, so nothing meets itself round the back.
;=======================================================================

PLANE_FAR       = $40           ; the high byte of a plane_gap that is too large

;-----------------------------------------------------------------------
; plane_spot_in_span: is plane_spot in the span?
;
; Out:      C       clear if so; plane_at is then its position mod 256
; Clobbers: A, X
; Cost:     about 70 cycles
;-----------------------------------------------------------------------
plane_spot_in_span
        .block
        ldx #PLANE_Y
        jsr axis
        bcs done
        ldx #PLANE_X
axis    lda plane_spot,x
        clc
        adc tiles_origin,x
        sta plane_at,x
        lda plane_spot,x
        cmp #PLANE_SPAN
        lda plane_spot+1,x
        sbc #0
done    rts
        .bend

;-----------------------------------------------------------------------
; plane_move_span: move the span so that it has the tiles and plane_spot in
; its middle. While the engine runs, idle tiles are freed first.
;
; Out:      C       set if they are too far apart for it
;           plane_spot  the same tile as before
; Clobbers: A, X, Y
; Cost:     plane_free_all and plane_bounds
;-----------------------------------------------------------------------
plane_move_span
        .block
low     = plane_temp            ; signed: the first tile that must fit
length  = plane_temp+2
        lda plane_walk_bank     ; engine_start is in the middle of a walk
        pha
        lda plane_walk_tile
        pha
        bit plane_running
        bpl bounds
        jsr plane_free_all
bounds  jsr plane_bounds_begin
        beq walked
tile    jsr plane_widen
        jsr plane_next_tile
        bne tile
walked  pla
        sta plane_walk_tile
        pla
        sta plane_walk_bank
        ldx #PLANE_Y
        jsr axis
        bcs done
        ldx #PLANE_X

axis    lda plane_spot,x        ; Y, A = the last tile that must fit
        ldy plane_spot+1,x
        sta low
        sty low+1
        bmi spot_low
        bne spot_high
        cmp plane_least,x
        bcs spot_high
spot_low
        lda plane_most,x
        ldy #0
        beq measure             ; always
spot_high
        lda plane_least,x
        sta low
        lda #0
        sta low+1
        lda plane_spot,x
        cpy #0
        bne measure
        cmp plane_most,x
        bcc spot_low
measure sec
        sbc low
        sta length              ; less one
        tya
        sbc low+1
        cmp #1
        bcs done
        lda length
        cmp #PLANE_SPAN
        bcs done

        lda #PLANE_SPAN-1       ; low = how far to move: it less half the slack
        sec
        sbc length
        lsr a
        eor #$ff
        sec
        adc low
        sta low
        bcs spot
        dec low+1
spot    lda plane_spot,x
        sec
        sbc low
        sta plane_spot,x
        lda #0
        sta plane_spot+1,x
        #plane_hold
        lda low
        ldy low+1
        jsr plane_add_to_position
        jsr plane_aim
        #plane_release
        clc
done    rts
        .bend

;-----------------------------------------------------------------------
; plane_add_to_position: add the signed word A + 256 Y to the position that
; is X bytes after tiles_origin.
;
; Clobbers: A, Y
; Cost:     about 60 cycles
;-----------------------------------------------------------------------
plane_add_to_position
        .block
        clc
        adc tiles_origin,x
        sta tiles_origin,x
        tya
        adc tiles_origin+1,x
        sta tiles_origin+1,x
        tya
        and #$80
        beq extend
        lda #$ff
extend  tay
        adc tiles_origin+2,x
        sta tiles_origin+2,x
        tya
        adc tiles_origin+3,x
        sta tiles_origin+3,x
        rts
        .bend

;-----------------------------------------------------------------------
; plane_bounds_begin: empty plane_least to plane_most, and go on as
; plane_first_tile.
; plane_widen: make them hold tile Y.
;
; Clobbers: plane_widen: A, X
; Cost:     plane_widen: about 70 cycles
;-----------------------------------------------------------------------
plane_bounds_begin
        ldx #0
        stx plane_most+PLANE_X
        stx plane_most+PLANE_Y
        dex
        stx plane_least+PLANE_X
        stx plane_least+PLANE_Y
        jmp plane_first_tile

plane_widen
        .block
        lda (plane_rows),y
        ldx #PLANE_Y
        jsr axis
        lda (plane_columns),y
        ldx #PLANE_X
axis    sec
        sbc tiles_origin,x
        cmp plane_least,x
        bcs most
        sta plane_least,x
most    cmp plane_most,x
        bcc done
        sta plane_most,x
done    rts
        .bend

;-----------------------------------------------------------------------
; plane_span_round: move the span back, so that a window at its corner would
; be in its middle.
; plane_aim: after either has moved, work out where the window lies in it.
;
; Clobbers: A, X, Y
; Cost:     plane_aim: about 330 cycles
;-----------------------------------------------------------------------
plane_span_round
        ldy #$ff
        lda #<((COLUMNS/2)-128)
        ldx #PLANE_X
        jsr plane_add_to_position ; Y is $ff, and stays so
        lda #<((ROWS/2)-128)
        ldx #PLANE_Y
        jsr plane_add_to_position
plane_aim
        .block
size    = plane_temp
top     = plane_temp+1
        .if ENGINE_RETIRES
        jsr plane_retire_afresh
        .endif
        lda #ROWS
        ldx #PLANE_Y
        jsr axis
        lda #COLUMNS
        ldx #PLANE_X
axis    sta size
        sec
        .for part=0, part<4, part+=1
        lda window_corner+part,x
        sbc tiles_origin+part,x
        .if part < 2
        sta plane_gap+part,x
        .endif
        .if part == 2
        tay
        .endif
        .next
        sta top
        lda plane_gap+1,x       ; it is near if its top two bytes are its sign
        asl a
        tya
        adc #0
        bne far
        adc top
        beq near
far     lda top
        and #$80
        ora #PLANE_FAR
        sta plane_gap+1,x
near    lda #0
        jsr clamp
        sta plane_inside,x
        lda size
        jsr clamp
        sta plane_beyond,x
        rts

        ; A = plane_gap + A, or the nearer of 0 and 255.
clamp   clc
        adc plane_gap,x
        tay
        lda plane_gap+1,x
        adc #0
        beq byte
        asl a
        lda #$ff
        adc #0
        rts
byte    tya
        rts
        .bend
