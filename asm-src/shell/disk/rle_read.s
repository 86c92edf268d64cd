;=======================================================================
; Cold: reading the cells of an RLE file.
;
; A header may be wrong about the size, so where the pattern goes is
; known only at its end. Its rows are therefore read into SCRATCH_FIELD
; from the first that has a cell, each wrapping round as on a torus. They
; become the shape, which the brush puts on the field. Every routine here
; clobbers A, X and Y.
;=======================================================================

RUN_LIMIT       = 3072          ; for a place

; rle_states: a file with all three has more than two states.
SEEN_DOT        = 1
SEEN_A          = 2
SEEN_B          = 4

rle_symbol
        .byte 0                 ; of the run that is being read,
run_length
        .word 0                 ; and how much of it is left
rle_at  .fill PAIR              ; where the next run starts
rle_high
        .fill PAIR              ; past the living cells
rle_box .fill PAIR              ; the size in the header
rle_position
        .fill PAIR              ; from #CXRLE
rle_low .fill PAIR              ; the first of the living cells

;-----------------------------------------------------------------------
; rle_read: read the open data file, leaving by `fail` if it will not do.
;
; Out:      the shape; as rle_header
;-----------------------------------------------------------------------
rle_read
        .block
        jsr rle_header
        .ifeq ENGINE_SWITCHES
        jsr rule_differs
        beq cells
        jsr fail_print
        .screen "Cannot run the file's rule ", TEXT_END
        jsr print_new_rule
        jmp fail_end
        .endif
cells   #shape_begin
        lda #>RUN_LIMIT
        sta rle_low+AXIS_X+1
        sta rle_low+AXIS_Y+1

run     jsr typed_clear
symbol  jsr rle_char
        bcs ended
        cmp #" "+1
        bcs sign
        sta rle_spaced          ; 0 at a line's end
        bcc symbol              ; always
sign    jsr typed_digit
        bcc symbol
        cmp #"!"
        beq closed
        cmp #"#"
        bne count
comment jsr rle_char
        bne comment
        beq symbol              ; always

count   sta rle_symbol
        jsr typed_word
        sta run_length
        stx run_length+1
again   jsr rle_one
        lda run_length          ; a count of 0 is 1
        bne fewer
        dec run_length+1
        bmi run
fewer   dec run_length
        bne again
        lda run_length+1
        bne again
        beq run                 ; always

closed  sta rle_marked
ended   jsr typed_word
        ora typed+1
        bne bad
        lda rle_marked          ; with neither, it is some other format
        ora rle_headed
        bne shape
bad     jmp rle_malformed

shape   lda rle_living
        bne some
        #with_point "load", rle_high
        #with_point "store", rle_low
        inc rle_high+AXIS_Y     ; each_cell needs a row
some    #with_point "load", rle_high
        #with_point "subtract", rle_low
        #with_point "store", shape_size
        #with_point "load", rle_low
        jsr shape_wrap
        #with_point "store", shape_corner
        rts
        .bend

;-----------------------------------------------------------------------
; rle_letter: leave by `fail` unless A may stand for a cell.
;
; Any letter may, but prose is made of letters too. So only a header
; vouches for more than two unusual ones, and only in a line without spaces.
;
; Keeps:    A
;-----------------------------------------------------------------------
rle_letter
        .block
        ldx #SEEN_DOT
        cmp #"."
        beq state
        cmp #"*"
        beq done
        cmp #"z"+1
        bcs bad
        cmp #"a"
        bcc bad
        ldx #SEEN_A
        cmp #"b"
        bcc state
        bne usual
        ldx #SEEN_B
state   tay
        txa
        ora rle_states
        sta rle_states
        cmp #SEEN_DOT+SEEN_A+SEEN_B
        beq bad
        tya
usual   jsr is_customary
        bcs done
        ldx #1
odd     ldy rle_odd,x
        bne taken
        sta rle_odd,x
taken   cmp rle_odd,x
        beq done
        dex
        bpl odd
        ldx rle_spaced
        bne bad
        ldx rle_headed
        beq bad
done    rts
bad     jmp rle_malformed
        .bend

;-----------------------------------------------------------------------
; rle_one: obey the symbol in rle_symbol once.
;-----------------------------------------------------------------------
rle_one
        .block
        lda rle_symbol
        cmp #"$"
        beq row
        jsr rle_letter
        cmp #"b"
        beq across
        cmp #"."
        beq across

        sta rle_living
        ldx #AXIS_X
        jsr rle_bounds
        ldx #AXIS_Y
        jsr rle_bounds
        #shape_add rle_too_large
across  ldx #AXIS_X
advance inc rle_at,x
        bne done
        inc rle_at+1,x
        lda rle_at+1,x
        cmp #>RUN_LIMIT
        bcs rle_too_large
done    rts

row     sta rle_marked
        lda #0
        sta rle_at+AXIS_X
        sta rle_at+AXIS_X+1
        lda rle_living
        beq down
        #shape_next_row         ; rle_bounds refuses a cell past the last
        lda rle_at+AXIS_Y
        jsr drive_progress
down    ldx #AXIS_Y
        bne advance             ; always
        .bend

rle_too_large
        jsr fail_print
        .screen "The pattern is too large for ", TEXT_END
        #print_shape_limit
        jmp fail_end

;-----------------------------------------------------------------------
; rle_bounds: along axis X, put rle_at in point, and widen rle_low and
; rle_high to hold it. Leaves by `fail` if the field would not.
;-----------------------------------------------------------------------
rle_bounds
        .block
        ldy rle_at,x
        tya
        sta point,x
        cmp rle_low,x
        lda rle_at+1,x
        sta point+1,x
        sbc rle_low+1,x
        bcs high
        tya
        sta rle_low,x
        lda rle_at+1,x
        sta rle_low+1,x
high    tya
        cmp rle_high,x
        lda rle_at+1,x
        sbc rle_high+1,x
        bcc check
        tya
        adc #0                  ; C is set
        sta rle_high,x
        lda rle_at+1,x
        adc #0
        sta rle_high+1,x
check   lda rle_high,x
        sec
        sbc rle_low,x
        tay
        lda rle_high+1,x
        sbc rle_low+1,x
        jsr shape_holds
        bcc rle_too_large
        rts
        .bend

; field_holds: number = Y + 256 A. Sets C if that fits along axis X.
field_holds
        sty number
        sta number+1
        lda field_size,x
        cmp number
        lda field_size+1,x
        sbc number+1
        rts

; rle_has_grid: clears Z if the file's rule names a size.
rle_has_grid
        lda grid_size+AXIS_X
        ora grid_size+AXIS_X+1
        rts

;-----------------------------------------------------------------------
; rle_centre: put the cursor where the middle of the shape belongs.
;
; The file's box is centred. That is the header's if it holds the cells,
; else as much as the runs used. A file with a grid may give a position
; instead. Along an axis where neither fits, the living cells are centred.
;-----------------------------------------------------------------------
rle_centre
        .block
        jsr cursor_centre
        ldx #AXIS_Y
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
        bne centre              ; always
used    #with_point "load", rle_high
        #with_point "store", rle_box

centre  ldx #AXIS_Y
        jsr axis
        ldx #AXIS_X
axis    lda rle_placed
        beq boxed
        jsr rle_has_grid
        beq boxed
        lda rle_position,x
        ldy rle_position+1,x
        jsr place
        bcs done
boxed   ldy rle_box,x
        lda rle_box+1,x
        jsr field_holds
        bcc done
        lsr number+1
        ror number
        lda #0
        tay
        sec
        sbc number
        bcs place
        dey

        ; The file's (0, 0) is A + 256 Y from the middle of the field. Move
        ; the cursor and set C, if every cell is then on the field.
place   clc
        adc cursor,x
        bcc low
        iny
low     clc
        adc rle_low,x
        sta point,x
        tya
        adc rle_low+1,x
        sta point+1,x           ; the first cell's place
        clc
        bmi done
        lda point,x
        adc shape_size,x
        tay
        lda point+1,x
        adc shape_size+1,x
        jsr field_holds
        bcc done
        lda shape_size+1,x
        lsr a
        lda shape_size,x
        ror a
        clc
        adc point,x
        sta cursor,x
        lda point+1,x
        adc #0
        sta cursor+1,x
        sec
done    rts
        .bend

        .include "shell/disk/rle_header.s"
        .include "shell/disk/rle_write.s"
        .include "shell/disk/save.s"
