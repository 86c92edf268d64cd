;=======================================================================
; Where a file's cells go on the field: where Golly would put them.
; Every routine here clobbers A, X and Y.
;=======================================================================

rle_middle      .fill PAIR      ; the cell for the middle of the shape
rle_origin      .fill PAIR      ; the file's (0, 0), from the middle of the field

;-----------------------------------------------------------------------
; rle_place: find rle_middle.
;
; A file with a grid may give a position. Otherwise its box is centred: the
; header's if that holds the cells, or else as much as the runs used. Along
; an axis where the box does not fit, the living cells are centred.
;-----------------------------------------------------------------------
rle_place
        .block
        lda rle_placed
        beq boxed
        jsr rule_has_grid
        beq boxed
        #copy_bytes rle_position, rle_origin, PAIR
        ldx #AXIS_Y
        jsr rle_from_origin
        bcc outside
        ldx #AXIS_X
        jsr rle_from_origin
        bcc outside
        rts
outside jsr rle_grid_differs
        bne boxed
        jsr rle_fail
        .screen "Pos= puts cells outside the grid", TEXT_END

boxed   ldx #AXIS_Y
holds   lda rle_box+1,x
        bmi used
        lda rle_box,x
        cmp rle_high,x
        lda rle_box+1,x
        sbc rle_high+1,x
        bcc used
        dex
        dex
        beq holds
        #with_point "load", rle_box
        jmp centre
used    #with_point "load", rle_high

centre  ldx #AXIS_Y             ; point = the box
        jsr axis
        ldx #AXIS_X
axis    lda field_middle,x
        sta rle_middle,x
        lda #0
        sta rle_middle+1,x
        ldy point,x
        lda point+1,x
        jsr field_holds
        bcc done
        lsr number+1
        ror number
        lda #0
        sec
        sbc number
        sta rle_origin,x
        lda #0
        sbc #0
        sta rle_origin+1,x
        jmp rle_from_origin
done    rts
        .bend

field_middle
        .word WIDTH/2, HEIGHT/2

;-----------------------------------------------------------------------
; rle_from_origin: along axis X, find rle_middle from rle_origin.
;
; Out:      C       clear, and rle_middle as it was, if a cell would be off the field
; Keeps:    X
;-----------------------------------------------------------------------
rle_from_origin
        .block
first   = scratch+4             ; the first living cell's place
        lda rle_origin,x
        ldy rle_origin+1,x
        clc
        adc field_middle,x
        bcc low
        iny
low     clc
        adc rle_low,x
        sta first
        tya
        adc rle_low+1,x
        sta first+1
        clc
        bmi done
        lda first
        adc shape_size,x
        tay
        lda first+1
        adc shape_size+1,x
        jsr field_holds
        bcc done
        lda shape_size+1,x
        lsr a
        lda shape_size,x
        ror a
        clc
        adc first
        sta rle_middle,x
        lda first+1
        adc #0
        sta rle_middle+1,x
        sec
done    rts
        .bend

; field_holds: number = Y + 256 A. Sets C if that fits along axis X. Keeps X.
field_holds
        sty number
        sta number+1
        lda field_size,x
        cmp number
        lda field_size+1,x
        sbc number+1
        rts

; rle_grid_differs: clear Z if grid_size is not the field's.
rle_grid_differs
        #compare_long grid_size, field_size
        rts
