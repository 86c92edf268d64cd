;=======================================================================
; Tables by window, each a weighted sum of its cells. lookup.s defines a class.
; This file may lie in the shell's page: see TABLES_HIGH.
;=======================================================================

ALIVE             = 9           ; added to the neighbours of a living cell

; #weights: what each cell of one row adds to a table, by column.
weights .macro
        .byte \3, \1, \4, \2
        .endm

; Each table reads two rows of weights from its label, top and then bottom,
; so some share a row with the next.
window_weights
weights_above
        #weights 0, 0, 0, 0
        #weights 1*CLASSES, 3*CLASSES, 3*CLASSES, 2*CLASSES
weights_below
        #weights 1, 3, 3, 2
        #weights 0, 0, 0, 0
weights_middle
        #weights 0, COLUMN_1&TOP_ROW, COLUMN_0&TOP_ROW, 0
        #weights 0, COLUMN_1&BOTTOM_ROW, COLUMN_0&BOTTOM_ROW, 0
weights_cells
        #weights 1, 1, 1, 1
        #weights 1, 1, 1, 1

; A middle cell's neighbours within the window, with ALIVE for itself.
weights_top_1
        #weights 1, ALIVE, 1, 0
weights_bottom_1
        #weights 1, 1, 1, 0
        #weights 1, ALIVE, 1, 0
weights_top_2
        #weights 0, 1, ALIVE, 1
weights_bottom_2
        #weights 0, 1, 1, 1
        #weights 0, 1, ALIVE, 1

;-----------------------------------------------------------------------
; build_table: fill a page with the weighted sums of its indexes' bits.
;
; Each weight doubles the part of the table that is done.
;
; In:       A       the entry for index 0; no entry may pass 255
;           X       the offset of eight weights from window_weights
;           Y       the page
; Clobbers: A, X, Y, work
; Cost:     about 5,300 cycles
;-----------------------------------------------------------------------
build_table
        .block
table     = work
upper     = work+2              ; its low byte is the number of entries done
        sty table+1
        sty upper+1
        ldy #1
        sty upper
        dey
        sty table
        sta (table),y
        clc                     ; and so it stays
weight   ldy upper              ; X = the weight
        dey
entry     lda (table),y         ; Y = an index that is done
        adc window_weights,x
        sta (upper),y
        dey
        bpl entry
        inx
        asl upper
        bne weight
        rts
        .bend
