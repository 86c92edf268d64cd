;=======================================================================
; The classic engine: GREEN LIFE's design, which sweeps every character.
;
; A step first finds the toggle of every character (the cells of it that
; change), then applies them. docs/internals/engine-classic.md has the background.
;=======================================================================

        .include "engines/nibbles.s"
        .include "tables/classic.s"

; A copy of the field's characters with one more at each end of a row:
; the other end's on a torus, else dead. One dead row follows the last.
; No row crosses a page.
STRIDE          = 64
CHARACTERS      = LENT_B_END+1
CHARACTER_PAGES = 7
RING            = ROWS+(WRAP == 0) ; the rows wrap, through the dead one if used
TOGGLES         = LENT_B_END+(CHARACTER_PAGES*256)

top_index       = CHARS_ZP_END  ; the character + count_above
bottom_index    = top_index+1   ; the character + count_below
side_count      = top_index+2
toggles_found   = top_index+3
half_drawn      = top_index+4   ; 1 while only the upper rows are toggled

UPPER_ROWS      = FULL*(ROWS/2)

;-----------------------------------------------------------------------
; engine_init, engine_stop: see docs/internals/engines.md.
;
; Clobbers: A, X, Y
; Cost:     chars_init and 10,000 cycles; 14 cycles, or toggle_upper
;-----------------------------------------------------------------------
engine_init
        .block
        jsr chars_init
        lda #0
        sta half_drawn
        tax
-       .for page=0, page<CHARACTER_PAGES, page+=1
        sta LENT_B_END+(page*256),x
        .next
        inx
        bne -
        .bend
engine_stop
        .if FULL
        lsr half_drawn
        bcc +
        jmp toggle_upper        ; again, which takes it back
        .endif
+       rts

;-----------------------------------------------------------------------
; engine_start: copy the picture to CHARACTERS.
;
; Clobbers: A, X
; Cost:     about 10 cycles a character
;-----------------------------------------------------------------------
engine_start
        .block
        ldx #COLUMNS-1
column  .for row=0, row<ROWS, row+=1
        lda FIELD_SCREEN+(row*SCREEN_COLUMNS),x
        sta CHARACTERS+(row*STRIDE),x
        .next
        dex
        bmi +
        jmp column
+       jmp chars_started
        .bend

; #wrap_row n: copies each end of a row to beyond its other end.
wrap_row .macro
here    = CHARACTERS+(\1*STRIDE)
        lda here
        sta here+COLUMNS
        lda here+COLUMNS-1
        sta here-1
        .endm

; #find_toggles n: fills a row of TOGGLES. No sum passes $5f, so C stays
; clear throughout. 154 cycles a character.
find_toggles .macro
row_above = (\1-1)%RING
row_below = (\1+1)%RING
above   = CHARACTERS+(row_above*STRIDE)
below   = CHARACTERS+(row_below*STRIDE)
here    = CHARACTERS+(\1*STRIDE)

        ldx #COLUMNS-1
next    ldy above,x             ; X = the column, Y = each neighbour in turn
        lda count_above,y
        adc here,x
        sta top_index
        ldy below,x
        lda count_below,y
        adc here,x
        sta bottom_index

        ldy here-1,x
        lda count_left,y
        sta side_count
        ldy above-1,x
        adc count_above_left,y
        adc top_index
        tay
        lda toggle_top_left,y
        sta toggles_found

        lda side_count
        ldy below-1,x
        adc count_below_left,y
        adc bottom_index
        tay
        lda toggle_bottom_left,y
        eor toggles_found
        sta toggles_found

        ldy here+1,x
        lda count_right,y
        sta side_count
        ldy above+1,x
        adc count_above_right,y
        adc top_index
        tay
        lda toggle_top_right,y
        eor toggles_found
        sta toggles_found

        lda side_count
        ldy below+1,x
        adc count_below_right,y
        adc bottom_index
        tay
        lda toggle_bottom_right,y
        eor toggles_found
        sta TOGGLES+(\1*STRIDE),x
        dex
        bpl next
        .endm

; #apply_toggles n: applies and draws a row of TOGGLES. 12 cycles for an
; unchanged character; 25 for a changed one, or up to 63 in the full build.
apply_toggles .macro
here    = CHARACTERS+(\1*STRIDE)
toggles = TOGGLES+(\1*STRIDE)
        ldx #COLUMNS-1
next    lda toggles,x           ; X = the column
        beq same
        eor here,x
        sta here,x
        sta FIELD_SCREEN+(\1*SCREEN_COLUMNS),x
        .if FULL
        and toggles,x           ; A = the births
        beq count
        tay
        lda cell_count,y
        adc new_births
        sta new_births
        lda birth_colour
        sta FIELD_COLOURS+(\1*SCREEN_COLUMNS),x
count   ldy toggles,x
        lda cell_count,y
        adc new_changes
        sta new_changes
        .endif
same    dex
        bpl next
        .if FULL
        jsr add_counts
        .endif
        .endm

;-----------------------------------------------------------------------
; engine_step: see docs/internals/engines.md.
;
; Clobbers: A, X, Y
; Cost:     about 42 cycles a cell
;-----------------------------------------------------------------------
engine_step
        .block
        .if FULL
        #next_colour
        #allow_abort
        .endif
        .if WRAP
        .for row=0, row<ROWS, row+=1
        #wrap_row row
        .next
        .endif
        clc
        .for row=0, row<ROWS, row+=1
        #find_toggles row
        .next
        .if FULL
        #clear_counts
        sta step_abortable
        sta new_births
        sta new_changes
        jsr toggle_upper
        inc half_drawn
        jsr serve               ; drawing the whole field takes too long for a key
        lsr half_drawn
        clc
        .endif
        .for row=UPPER_ROWS, row<ROWS, row+=1
        #apply_toggles row
        .next
        .if FULL
        jmp step_counted
        .else
        rts
        .endif
        .bend

        .if FULL
; toggle_upper: apply and draw the toggles of the first UPPER_ROWS.
toggle_upper
        .block
        clc
        .for row=0, row<UPPER_ROWS, row+=1
        #apply_toggles row
        .next
        rts
        .bend
        .endif
