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
        and LOW_DEAD,y
        sta born,x
        dex
        bpl row
        inx
        .bend                   ; falls through

tally_row .macro
        ldy born+\1
        beq none
        adc CELLS_16,y
        sta FIELD_COLOURS+(\1*SCREEN_COLUMNS),x
        bcc none
        inc new_births
        clc
none
        .endm

;-----------------------------------------------------------------------
; tally_column: count and colour a column's births.
;
; Colour RAM ignores the high nibble, so one byte is both the colour and
; the low four bits of the count.
;
; In:       X           the column
;           born        its new cells, by row
; Out:      tally       birth_colour + 16 x (births so far mod 16)
;           new_births  births so far / 16
; Clobbers: A, Y
; Needs:    C clear, and leaves it so
; Cost:     6 cycles a row, 17 for one with a birth
;-----------------------------------------------------------------------
tally_column
        lda tally
        #for_each "tally_row", 0, ROWS
        sta tally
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
; add_living, take_living: called before and after counting, these set
; births from the tally, and deaths = births + old population - new.
;
; Out:      tally, new_births  0
; Clobbers: A, X
; Cost:     95 and 28 cycles
;-----------------------------------------------------------------------
add_living
        .block
        lda new_births
        sta births+1
        lda tally
        ldx #4
shift   lsr births+1
        ror a
        dex
        bne shift
        .bend
        sta births
        stx tally
        stx new_births
        clc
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
