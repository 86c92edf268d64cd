;=======================================================================
; Dense mode in the full build: births, colours and deaths.
;
; The sweep notes each column's births. The deaths follow from those and
; the population, which is cheaper to count than they are.
;=======================================================================

;-----------------------------------------------------------------------
; tally_first_column: note the births of column 0 on the centred screen,
; and tally them.
;
; Clobbers: A, X, Y, chars_ptr
; Cost:     about 85 cycles a row
;-----------------------------------------------------------------------
tally_first_column
        .block
        ldx #ROWS-1
row     lda #>SCREEN
        jsr chars_point
        ldy #0
        lda (chars_ptr),y
        sta born,x
        lda chars_ptr+1
        adc #>CENTRED_SCREEN-SCREEN
        sta chars_ptr+1
        lda (chars_ptr),y
        ldy born,x
        and ROOM,y
        sta born,x
        dex
        bpl row
        inx
        .bend                   ; falls through

tally_row .macro
        ldy born+\1
        beq none
        lda CELLS,y
        adc new_births
        sta new_births
        lda birth_colour
        sta FIELD_COLOURS+(\1*SCREEN_COLUMNS),x
none
        .endm

;-----------------------------------------------------------------------
; tally_column: count and colour a column's births.
;
; In:       X       the column
;           born    its new cells, by row
; Out:      births  increased; C clear
; Clobbers: A, Y
; Needs:    C clear; new_births is 0, and is left so
; Cost:     6 cycles a row, 23 for one with a birth
;-----------------------------------------------------------------------
tally_column
        #for_each "tally_row", 0, ROWS
        lda new_births
        #add_byte births
        lda #0
        sta new_births
        rts

count_row .macro
        ldy count_source+(\1*SCREEN_COLUMNS),x
        adc (lookup_ptr),y
        .endm

; #count_screen screen, table: counts its cells into `living`. With C set
; on entry, every other window holds every cell once. Otherwise each
; character is counted by the table.
count_screen .macro
count_source .var \1
        lda #>\2
        ldx #1
        bcc chosen
        lda #>CELLS
        inx
chosen  sta lookup_ptr+1
        stx stride+1
        lda #0
        sta living
        sta living+1
        ldx #COLUMNS-1
column  clc
        lda #0
        #for_each "count_row", 0, ROWS
        #add_byte living
        txa
stride  axs #0
        bcc done
        jmp column
done    rts
        .endm

;-----------------------------------------------------------------------
; count_aligned, count_centred: count the population on that screen.
;
; Out:      living
; Clobbers: A, X, Y
; Cost:     5 cycles a character on a torus of an even number of columns,
;           else 10
;-----------------------------------------------------------------------
count_aligned
        jsr windows_tile
        #count_screen ALIGNED, LOW_CELLS
count_centred
        jsr windows_tile
        #count_screen CENTRED, CENTRE_CELLS

; Sets C if every other window holds every cell once.
windows_tile
        lda seam_mask
        and #COLUMNS+1&1
        lsr a
        rts

;-----------------------------------------------------------------------
; add_living, take_living: called before and after counting, these make
; deaths = births + the old population - the new one.
;
; Clobbers: A
; Cost:     28 cycles each
;-----------------------------------------------------------------------
add_living
        clc
        lda births
        adc living
        sta deaths
        lda births+1
        adc living+1
        sta deaths+1
        rts

take_living
        sec
        lda deaths
        sbc living
        sta deaths
        lda deaths+1
        sbc living+1
        sta deaths+1
        rts
