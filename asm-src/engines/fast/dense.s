;=======================================================================
; Dense mode: sweep every window from one screen to the other, with no
; branches or marks.
;
; A look-up gives two cell columns, and two results side by side are a
; whole window, one cell column along from the old ones. So the screens
; hold different windows, and each has a charset that draws the same
; cells of them:
;
;   centred   cell columns 2n+2, 2n+1, 2n, 2n-1 (mirrored)
;   aligned   cell columns 2n, 2n+1, 2n+2, 2n+3
;
; A look-up mirrors its result, so the same code serves both directions:
; the new low nibble is the result, and the high one the previous
; column's low nibble.
;=======================================================================

; #sweep_row n: one window, from sweep_source to sweep_target. Takes the
; window above in Y and leaves its own there. C stays clear.
; 41 cycles; 7 more to note its births.
sweep_row .macro
here    = sweep_source+(\1*SCREEN_COLUMNS)
there   = sweep_target+(\1*SCREEN_COLUMNS)
        lda ABOVE,y
sweep_bottom_operand .var *+1
        ldy here+SCREEN_COLUMNS,x
        adc BELOW,y
        sta lookup_ptr+1
        ldy there-sweep_step,x
        lda SHIFTED,y
        ldy here,x
        eor CENTRE,y
        eor (lookup_ptr),y
        sta there,x
        .if FULL
        .if sweep_target == ALIGNED
        and CENTRE_DEAD,y
        .else
        and LOW_DEAD,y
        .endif
        sta born+\1
        .endif
        .endm

; #join_group n: the column that was swept first had no previous one.
; Gives it the high nibble from the last, or none at a dead edge.
join_group .macro
offset  = \1*GROUP_ROWS*SCREEN_COLUMNS
        .if sweep_step == 1
first   = sweep_target+offset
last    = first+COLUMNS-1
        .else
last    = sweep_target+offset
first   = last+COLUMNS-1
        .endif
        #last_row_of \1
row     ldy last,x
        lda SHIFTED,y
        and seam_mask
        eor first,x
        and #$f0
        eor first,x
        sta first,x
        #row_up
        bcs row
        .endm

;-----------------------------------------------------------------------
; dense_step: engine_step in dense mode.
;
; Needs:    new_births is 0
; Clobbers: A, X, Y
; Cost:     about 43 cycles a character; 67 in the full build
;-----------------------------------------------------------------------
dense_step
        .block
        .if FULL
        lda birth_colour
        and #$0f
        sta tally
        .endif
        ldx mode
        bpl centred
        jmp sweep_to_centred
centred dex
        bne sweep_to_aligned
        stx sweeps              ; MODE_ENTERING
        .if FULL
        jsr count_centred
        .endif
        .bend                   ; falls through

sweep_to_aligned
        .block
sweep_source .var CENTRED
sweep_target .var ALIGNED
sweep_step   .var -1
        ldx #COLUMNS-1
        clc
column
centred_top_operand .var *+1
        ldy dead_row,x
        #for_each "sweep_row", 0, ROWS
centred_bottom_operand .var sweep_bottom_operand
        .if FULL
        jsr tally_column
        .endif
        dex
        bmi swept
        jmp column

swept   #for_each "join_group", 0, GROUPS
        .if FULL
        jsr add_living
        jsr count_aligned
        jsr take_living
        .endif
        lda #MODE_ALIGNED
        sta mode
        lda #SHOW_ALIGNED
        jmp show_screen
        .bend

sweep_to_centred
        .block
sweep_source .var ALIGNED
sweep_target .var CENTRED
sweep_step   .var 1
        ldx #0
        clc
column
aligned_top_operand .var *+1
        ldy dead_row,x
        #for_each "sweep_row", 0, ROWS
aligned_bottom_operand .var sweep_bottom_operand
        .if FULL
        txa                     ; column 0 still lacks its left cells
        beq tallied
        jsr tally_column
        .endif
tallied inx
        cpx #COLUMNS
        bcs swept
        jmp column

swept   #for_each "join_group", 0, GROUPS
        lda seam_mask
        bne joined
        jsr sweep_dead_edges
joined
        .if FULL
        jsr tally_first_column
        jsr add_living
        jsr count_centred
        jsr take_living
        .endif
        lda #MODE_CENTRED
        sta mode
        lda #SHOW_CENTRED
        jsr show_screen
        inc sweeps              ; look at every other pair, from the first
        lda sweeps
        lsr a
        bcs choose_mode
        rts
        .bend

; #sample_row n: counts a change in column X of the nth sample row.
sample_row .macro
offset  = \1*4+SAMPLE_PHASE*SCREEN_COLUMNS
        ldy CENTRED+offset,x
        lda CENTRE,y
        eor ALIGNED+offset,x
        and #$0f
        beq same
        inc sample
same
        .endm

;-----------------------------------------------------------------------
; choose_mode: go back to sparse mode if the last step changed little.
;
; Needs:    the centred screen is one generation after the aligned one
; Clobbers: A, X, Y
; Cost:     about 20 cycles for every eighth character
;-----------------------------------------------------------------------
choose_mode
        .block
sampled = COLUMNS+1/2*SAMPLE_ROWS
        lda #0
        sta sample
        ldx #COLUMNS-1
column  #for_each "sample_row", 0, SAMPLE_ROWS
        dex
        dex
        bpl column
        lda sample
        cmp #sampled*SPARSE_PERCENT/100+1
        bcc quiet
        rts
quiet   lda #$ff
        jsr fill_masks
        jmp enter_sparse
        .bend

;-----------------------------------------------------------------------
; sweep_dead_edges: finish a sweep to the centred screen.
;
; Its results straddle characters. On a torus the last one holds the
; first cell column. With dead edges it holds a cell beyond the edge,
; which must stay dead, and the first cell column needs its own look-ups.
;
; Clobbers: A, X, Y, chars_ptr
; Cost:     about 175 cycles a row
;-----------------------------------------------------------------------
sweep_dead_edges
        .block
above   = edge_windows
here    = edge_windows+1
below   = edge_windows+2
        ldx #ROWS-1
        lda #0
        sta here
        ldy ALIGNED+(ROWS-1*SCREEN_COLUMNS)
        lda SHIFTED,y
        sta above

row     lda here
        sta below
        lda above
        sta here
        txa
        beq top
        dex
        lda #>SCREEN
        jsr chars_point
        inx
        ldy #0
        lda (chars_ptr),y
top     tay
        lda SHIFTED,y
        sta above

        lda #>CENTRED_SCREEN
        jsr chars_point
        ldy above
        lda ABOVE,y
        ldy below
        adc BELOW,y
        sta lookup_ptr+1
        ldy here
        lda CENTRE,y
        eor (lookup_ptr),y
        and #LEFT_CELLS
        tay
        lda SHIFTED,y
        ldy #0
        ora (chars_ptr),y
        sta (chars_ptr),y
        ldy #COLUMNS-1
        lda (chars_ptr),y
        and #$ff-LEFT_CELLS
        sta (chars_ptr),y
        dex
        bpl row
        rts
        .bend

        .if FULL
        .include "engines/fast/tally.s"
        .endif
