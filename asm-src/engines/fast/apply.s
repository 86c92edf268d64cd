;=======================================================================
; Sparse mode, second half: apply each row's list of toggles to the
; windows, and mark what has to be tested in the next generation.
;=======================================================================

; #widen_low band, #widen_high band: make column X part of
; the band's marked range.
widen_low .macro
        cpx band_low+\1
        bcs done
        stx band_low+\1
done
        .endm

widen_high .macro
        cpx band_high+\1
        bcc done
        stx band_high+\1
done
        .endm

; #spill cell, row, side: if that cell of toggle Y changes, marks a row
; that lies in another band or across the seam.
spill .macro
band    = \2/BAND_ROWS
mask    = masks+(band*BOUNDARIES)+\3
        tya
        and #\1
        beq done
        lda mask,x
        ora #1<<(\2&7)
        sta mask,x
        #widen_low band
        #widen_high band
        .if FULL
        clc
        .endif
done
        .endm

; #mark row, side, table, cells: marks the rows beside one side of toggle
; Y in column X. Side 0 is the left, whose cells are LEFT_CELLS.
mark .macro
mask    = masks+(\1/BAND_ROWS*BOUNDARIES)+\2
        lda \3+(\1&7*16),y
        .if \1+1 == ROWS & (LAST_BAND_MASK != $ff)
        and #LAST_BAND_MASK
        .endif
        ora mask,x
        sta mask,x
        .if \1&7 == 0
        #spill \4&TOP_CELLS, \1-1+(\1 == 0*ROWS), \2
        .endif
        .if \1&7 == 7 . (\1+1 == ROWS)
        #spill \4&BOTTOM_CELLS, \1+1*(\1+1 != ROWS), \2
        .endif
        .endm

; #apply_row n: 6 cycles for a row with no change. Otherwise about 22,
; and for each change 40, and 20 more for each side that it touches.
;
; What falls off either end of the row is put right by mend_edges.
apply_row .macro
offset  = \1*SCREEN_COLUMNS
here    = CENTRED+offset
band    = \1/BAND_ROWS
long    = \1+1&7 < 2 . (\1+1 == ROWS)   ; spills put a branch out of reach

        lda row_heads+\1
        .if long
        bpl some
        jmp done
        .else
        bmi done
        .endif
some    cmp band_low+band
        bcs first
        sta band_low+band
first
        .if FULL
        clc
        .endif
next    tax
        ldy TOGGLES+offset,x
        lda own_share,y
        eor here,x
        sta here,x

        .if FULL
        and own_share,y
        beq count
        tay
        lda CELLS,y
        adc new_births
        sta new_births
        lda birth_colour
        sta FIELD_COLOURS+offset,x
        ldy TOGGLES+offset,x
count   lda CELLS,y
        adc new_changes
        sta new_changes
        .endif

        tya
        and #LEFT_CELLS
        beq right
        eor here-1,x
        sta here-1,x
        #mark \1, 0, LEFT_MARKS, LEFT_CELLS
right   lda right_share,y
        beq link
        eor here+1,x
        sta here+1,x
        #mark \1, 1, RIGHT_MARKS, RIGHT_CELLS

link    lda LINKS+offset,x
        .if long & (FULL . (\1&7 == 0 & (\1+1 == ROWS)))
        bmi last
        jmp next
        .else
        bpl next
        .endif
last    sta row_heads+\1
        #widen_high band
        .if FULL
        lda new_changes         ; keep room for a row in which all changes
        cmp #256-(COLUMNS*4)
        bcc done
        jsr add_counts
        .endif
done
        .endm

;-----------------------------------------------------------------------
; apply_band_0 to apply_band_3: apply the lists of a band's rows.
;
; Out:      those lists are empty; masks, band_low and band_high marked
;           new_births, new_changes  increased, in the full build
; Clobbers: A, X, Y
;-----------------------------------------------------------------------
apply_band .segment
        .if @1 < BANDS
apply_band_@1
        #band_rows "apply_row", @1
        rts
        .endif
        .endm

        #apply_band "0"
        #apply_band "1"
        #apply_band "2"
        #apply_band "3"

; #join_masks n: a band's outer boundaries are one and the same.
join_masks .macro
own     = masks+(\1*BOUNDARIES)
        lda own
        ora own+COLUMNS
        beq done
        sta own
        sta own+COLUMNS
        lda #0
        sta band_low+\1
        lda #COLUMNS-1
        sta band_high+\1
done
        .endm

; #mend_group n: moves what fell off each end of six rows to their other
; end. On a narrower field it fell on bits of the surround that are not
; drawn, and can stay there as well.
mend_group .macro
offset  = \1*GROUP_ROWS*SCREEN_COLUMNS
first   = CENTRED+offset
last    = first+COLUMNS-1
first_toggle = TOGGLES+offset
last_toggle  = first_toggle+COLUMNS-1

        #last_row_of \1
row     lda first_toggle,x
        and #LEFT_CELLS
        bne left
right   ldy last_toggle,x
        bne mend_right
next    #row_up
        bcs row
        bcc done                ; always

left
        .if COLUMNS == SCREEN_COLUMNS
        tay
        eor first-1,x
        sta first-1,x
        tya
        .endif
        and seam_mask
        eor last,x
        sta last,x
        .if COLUMNS > 1
        lda #0
        sta first_toggle,x
        .endif
        jmp right

mend_right
        .if COLUMNS == SCREEN_COLUMNS
        lda right_share,y
        eor last+1,x
        sta last+1,x
        .endif
        lda right_share,y
        and seam_mask
        eor first,x
        sta first,x
        lda #0
        sta last_toggle,x
        beq next                ; always
done
        .endm

;-----------------------------------------------------------------------
; mend_edges: carry changes in the first and last cell columns across
; the seam.
;
; Needs:    a toggle in an outer column touches its outer side only if
;           it is of this generation
; Clobbers: A, X, Y
; Cost:     21 cycles a row, and 40 for an end that needs it
;-----------------------------------------------------------------------
mend_edges
        #for_each "join_masks", 0, BANDS
        #for_each "mend_group", 0, GROUPS
        rts
