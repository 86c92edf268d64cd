;=======================================================================
; Building the fast engine's tables. In the PRG they would take 28 KB,
; over a minute of loading from a 1541.
;=======================================================================

; #weigh table, weights, base: builds a table by window.
weigh .macro
        lda #\3
        ldx #\2-window_weights
        ldy #>\1
        jsr build_table
        .endm

;-----------------------------------------------------------------------
; build_table: fill a page with the weighted sums of its indexes' bits.
;
; Each weight doubles the part of the table that is done.
;
; In:       A       the entry for index 0
;           X       the offset of eight weights from window_weights
;           Y       the page
; Clobbers: A, X, Y, work
; Cost:     about 6,300 cycles
;-----------------------------------------------------------------------
build_table
        .block
table   = work
upper   = work+2                ; its low byte is the number of entries done
        sty table+1
        sty upper+1
        ldy #1
        sty upper
        dey
        sty table
        sta (table),y
weight  ldy upper
entry   dey
        lda (table),y
        clc
        adc window_weights,x
        sta (upper),y
        tya
        bne entry
        inx
        asl upper
        bne weight
        rts
        .bend

;-----------------------------------------------------------------------
; build_window_tables: the tables by window, and the centred charset.
;
; Clobbers: A, X, Y, work
; Needs:    interrupts off, since it banks out I/O
; Cost:     about 120,000 cycles
;-----------------------------------------------------------------------
build_window_tables
        .block
        #weigh ABOVE, weights_above, >LOOKUP
        #weigh BELOW, weights_below, 0
        #weigh CENTRE, weights_centre, 0
        #weigh SHIFTED, weights_shifted, 0
        .if FULL
        #weigh CENTRE_DEAD, weights_centre_dead, $0f
        #weigh LOW_DEAD, weights_low_dead, LEFT_CELLS<<4.RIGHT_CELLS
        #weigh CELLS, weights_cells, 0
        #weigh CELLS_16, weights_cells_16, 0
        #weigh LOW_CELLS, weights_low_cells, 0
        #weigh CENTRE_CELLS, weights_centre_cells, 0
        .endif

glyph   = work
window  = work+2
        lda #MAP_RAM
        sta CPU_PORT
        #set_word glyph, CENTRED_CHARSET
        ldy #0
        sty window
next    ldx window
        lda CENTRE,x
        asl a
        asl a
        asl a
        tax
line    lda cell_glyphs,x
        sta (glyph),y
        inx
        iny
        bne same
        inc glyph+1
same    tya
        and #7
        bne line
        inc window
        bne next
        lda #MAP_IO
        sta CPU_PORT
        rts
        .bend

; #spread_marks table, patterns: for toggle Y, a side's marks in each row.
spread_marks .macro
        tya
        tax
        lda \2,y
        lsr a                   ; row 0 has no row above it in the band
        sta \1,x
        lda \2,y
row     pha
        txa
        axs #-16
        pla
        sta \1,x
        asl a
        cpx #BAND_ROWS-1*16
        bcc row
        .endm

;-----------------------------------------------------------------------
; build_marks: LEFT_MARKS and RIGHT_MARKS.
;
; Clobbers: A, X, Y
; Cost:     about 5,900 cycles
;-----------------------------------------------------------------------
build_marks
        .block
        ldy #15
toggle  #spread_marks LEFT_MARKS, left_reach
        #spread_marks RIGHT_MARKS, right_reach
        dey
        bpl toggle
        rts
        .bend

; #cell_toggle table, changes, bit: that bit if the cell changes, else 0.
cell_toggle .macro
        ldy \1,x
        lda (\2),y
        and #\3
        .endm

;-----------------------------------------------------------------------
; engine_set_rule: build LOOKUP. See docs/engines.md.
;
; A toggle's top cells depend on the class above and its bottom cells on
; the class below. So only the ten pages with equal classes are worked
; out, and each other page takes half of its bits from two of them.
;
; Clobbers: A, X, Y, work
; Cost:     about 710,000 cycles
;-----------------------------------------------------------------------
engine_set_rule
        .block
        ldx #0
        lda rule_birth
        ldy rule_birth+1
        jsr list_changes
        lda rule_survival+1
        eor #$ff
        tay
        lda rule_survival
        eor #$ff
        jsr list_changes

; Four pages that are filled last hold each cell's index meanwhile.
index_1_0 = LOOKUP+$100
index_1_1 = LOOKUP+$200
index_2_0 = LOOKUP+$300
index_2_1 = LOOKUP+$400
        #weigh index_1_0, weights_cell_1_0, 0
        #weigh index_1_1, weights_cell_1_1, 0
        #weigh index_2_0, weights_cell_2_0, 0
        #weigh index_2_1, weights_cell_2_1, 0

changes_1 = work                ; cell_changes + the neighbours outside
changes_2 = work+2
page_aa = work+4                ; pages by class above and class below
page_bb = work+6
page_ab = work+8
page_ba = work+10
class   = work+12
toggle  = work+13
        .assert cell_changes&$ff < (256-18)
        lda #>cell_changes
        sta changes_1+1
        sta changes_2+1
        lda #0
        sta page_aa
        sta page_bb
        sta page_ab
        sta page_ba
        sta class
        lda #>LOOKUP
        sta page_aa+1

equal   ldx class
        clc
        lda class_sum_1,x
        adc #<cell_changes
        sta changes_1
        lda class_sum_2,x
        adc #<cell_changes
        sta changes_2
        lda page_aa+1
        sta store+2
        ldx #0
window  #cell_toggle index_1_0, changes_1, RIGHT_CELLS&TOP_CELLS
        sta toggle
        #cell_toggle index_1_1, changes_1, RIGHT_CELLS&BOTTOM_CELLS
        ora toggle
        sta toggle
        #cell_toggle index_2_0, changes_2, LEFT_CELLS&TOP_CELLS
        ora toggle
        sta toggle
        #cell_toggle index_2_1, changes_2, LEFT_CELLS&BOTTOM_CELLS
        ora toggle
store   sta LOOKUP,x
        inx
        bne window
        lda page_aa+1
        adc #CLASSES+1
        sta page_aa+1
        inc class
        lda class
        cmp #CLASSES
        bcc equal

        ; Every pair of classes a > b, from the largest down.
        dec class
larger  lda page_aa+1
        sec
        sbc #CLASSES+1
        sta page_aa+1
        sta page_bb+1
        sta page_ab+1
        sta page_ba+1
        lda class
        sta toggle              ; now the pairs left for this a
        ldy #0
smaller dec page_ab+1
        lda page_ba+1
        sec
        sbc #CLASSES
        sta page_ba+1
        lda page_bb+1
        sbc #CLASSES+1
        sta page_bb+1
mix     lda (page_aa),y
        eor (page_bb),y
        and #TOP_CELLS
        tax
        eor (page_bb),y
        sta (page_ab),y
        txa
        eor (page_aa),y
        sta (page_ba),y
        iny
        bne mix
        dec toggle
        bne smaller
        dec class
        bne larger
        rts

; Appends nine entries to cell_changes at X: $ff for each bit set in Y:A.
list_changes
        sta work
        sty work+1
        ldy #9
bit_of  lsr work+1
        ror work
        lda #0
        bcc listed
        lda #$ff
listed  sta cell_changes,x
        inx
        dey
        bne bit_of
        rts
        .bend
