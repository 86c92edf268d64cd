;=======================================================================
; Starting the counts engine: from the picture to the cells' counts.
;=======================================================================

;-----------------------------------------------------------------------
; engine_init: see docs/internals/engines.md.
;
; Clobbers: A, X, Y
; Cost:     chars_init and build_rows
;-----------------------------------------------------------------------
engine_init
        lda #0
        sta above
        sta here
        sta below
        sta screen_saved
        jsr chars_init
        jmp build_rows

; #count_in row: adds one to the count at place Y of that row. Clobbers A.
count_in .macro
        isc (\1),y              ; inc has no such mode
        .endm

;-----------------------------------------------------------------------
; engine_start: see docs/internals/engines.md.
;
; It clears every count, and then adds each living cell as a birth.
;
; Clobbers: A, X, Y
; Cost:     about 67 cycles a cell, and 140 more for a living one
;-----------------------------------------------------------------------
engine_start
        .block
        ldx #HEIGHT-1
clear   jsr point_at_rows
        lda #NONE
        sta new_heads,x
        sta old_heads,x
        ldy #CELLS+LAST+MARGIN
        lda #0
        sta new_changes
outside sta (here),y
        sta BEYOND_PAGE,y
        dey
        cpy #CELLS+LAST
        bne outside
inside  lda #CELL_INSIDE
        sta (here),y
        lda #0
        sta BEYOND_PAGE,y
        dey
        cpy #CELLS+FIRST
        bcs inside
margin  sta (here),y
        sta BEYOND_PAGE,y
        dey
        bpl margin
        dex
        bpl clear

        ldx #HEIGHT-1
row     stx cell_row
        txa
        lsr a
        tax
        lda #<top_bit_of
        bcc +
        lda #<bottom_bit_of
+       sta bit_of+1
        lda #>SCREEN
        jsr chars_point
        ldx cell_row
        jsr point_at_rows

        ldx #LAST
cell    ldy character_of,x      ; X = the place
        lda (chars_ptr),y
bit_of  and top_bit_of,x
        beq dead
        jsr add_cell
dead    dex
        cpx #FIRST
        bcs cell
        ldx cell_row
        .if WRAP
        jsr join_ends
        .endif
        dex
        bpl row

        ; A cell is checked as a listed place's neighbour, so list the
        ; place beside each lone cell.
        lda #>CHECKS_END
        sta first_check+2
        ldx #HEIGHT-1
again   stx cell_row
        jsr point_at_rows
        ldy #CELLS+LAST
lone    lda (here),y
        cmp #CELL_INSIDE.CELL_ALIVE
        bne covered
        tya                     ; CELLS is 1, so Y is also the next place
        tax
        jsr list_place
        txa
        tay
covered dey
        cpy #CELLS+FIRST
        bcs lone
        ldx cell_row
        lda old_heads,x
        bmi idle
        jsr chain_row
idle    dex
        bpl again
        jmp chars_started
        .bend
        .assert CELLS == 1

;-----------------------------------------------------------------------
; chain_row: put a row at the head of the chain of checks.
;
; In:       X       the row
; Clobbers: A, Y, chars_ptr
; Cost:     38 cycles
;-----------------------------------------------------------------------
chain_row
        txa
        clc
        adc #>CHECK_CODE
        sta chars_ptr+1
        ldy #0
        sty chars_ptr
        ldy first_check+2
        sta first_check+2
        tya
        ldy #CHECK_LINK
        sta (chars_ptr),y
        rts

;-----------------------------------------------------------------------
; add_cell: bring a cell to life, and put it on its row's old list.
;
; In:       X       its place
;           cell_row, above, here, below
; Clobbers: A, Y, chars_keep
; Cost:     135 cycles
;-----------------------------------------------------------------------
add_cell
        txa
        tay                     ; CELLS + its place - 1
        #count_in above
        #count_in here
        #count_in below
        iny
        #count_in above
        #count_in below
        lda (here),y
        ora #CELL_ALIVE
        sta (here),y
        iny
        #count_in above
        #count_in here
        #count_in below         ; falls through

;-----------------------------------------------------------------------
; list_place: put a place on its row's old list.
;
; In:       X       the place, which is not on the list
;           cell_row, here
; Clobbers: A, Y, chars_keep
; Cost:     47 cycles
;-----------------------------------------------------------------------
list_place
        txa
        clc
        adc #OLD_LINKS
        ldy cell_row
        pha
        lda old_heads,y
        stx old_heads,y
        sta chars_keep
        pla
        tay
        lda chars_keep
        sta (here),y
        rts
