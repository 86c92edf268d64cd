;=======================================================================
; Starting to run: from the own columns of the aligned screen to windows,
; marks and a mode.
;
; The generation before the first counts as empty. So every living cell is
; a change, to be marked for both of the first two steps.
;=======================================================================

; A field with more of its characters alive than this starts dense. Every
; fourth column is counted.
CROWDED_PERCENT = 45
CROWDED_AT      = ((ROWS*((COLUMNS+3)/4)*CROWDED_PERCENT)/100)+1

start_row       = work+20

;-----------------------------------------------------------------------
; engine_start: see docs/internals/engines.md.
;
; Out:      A       1 tick to wait for the first count
; Clobbers: X, Y, the engine's zero page, SCRATCH_FIELD, and all of
;           TEXT_SCREEN but its last row
; Cost:     at most 170,000 cycles, and engine_prepare
;-----------------------------------------------------------------------
engine_start
        jsr engine_prepare
        jsr start_windows
        lda #1
        rts

start_windows
        .block
        jsr patch_edges
        lda edges_wrap
        beq seam
        lda #OWN
seam    sta seam_mask

        jsr build_marks
        .if FULL
        #window_table CELLS, weights_cells, 0
        .endif
        jsr clear_masks         ; leaves A = 0
        sta step_repeated
        sta lookup_ptr
        sta paint_pass
        sta centred_counted
        ldx #2*ROWS
pointer sta row_pointers-1,x
        dex
        bne pointer

        ldx #SCREEN_QUARTER
        lda #SOLID
surround
        #store_quarters CENTRED_SCREEN
        dex
        bne surround
        ldx #LAST_ROW
row     stx start_row
        lda #>CENTRED_SCREEN
        ldy #0
        jsr chars_fill_row
        jsr aligned_row_any
        beq joined
        jsr join_windows
joined  ldx start_row
        dex
        bpl row

        lda sample
        inx
        stx sample
        .if SWEEPS
        ldx #LAST_COLUMN
        stx probe_column
        cmp #CROWDED_AT
        bcc mark_living
        lda #UNPROBED
        sta sweep_credit
        lda #SHOW_ALIGNED.MODE_NOT_SPARSE
        sta mode
        rts
        .endif
        .bend                   ; else falls through

;-----------------------------------------------------------------------
; mark_living: mark each living character's row, and the rows above and
; below it, for both directions.
;
; Clobbers: A, X, Y, chars_ptr, work
; Cost:     12 cycles a character; 50 in a row with cells, and 50 more if it lives
;-----------------------------------------------------------------------
mark_living
        .block
        ldx #LAST_ROW
row     stx start_row
        jsr aligned_row_any
        beq marked
        txa
        jsr mark_row
        ldx start_row
        dex
        bpl above
        ldx #LAST_ROW
above   txa
        jsr mark_row
        ldx start_row
        inx
        cpx #ROWS
        bcc below
        ldx #0
below   txa
        jsr mark_row
marked  ldx start_row
        dex
        bpl row

        ; A mark at the seam counts at both ends of its band.
        lda #((BANDS-1)*MASKS_PER_BAND)+BIAS
band    tax
        lda MASKS+COLUMNS,x
        sta MASKS,x
        txa
        sec
        sbc #MASKS_PER_BAND
        bcs band

        ldx #BANDS*MASKS_PER_BAND
both    lda MASKS-1,x
        sta MASKS+256-1,x
        dex
        bne both
        jsr widen_bounds        ; X is TO_CENTRED
        ldx #TO_ALIGNED
        jmp widen_bounds

; Marks row A for each living character of the row at chars_ptr.
masks   = work
rows    = work+2
mark_row
        ldx #BIAS+1             ; as a step TO_ALIGNED would
find    cmp #BAND_ROWS
        bcc found
        sbc #BAND_ROWS
        pha
        txa
        axs #-MASKS_PER_BAND
        pla
        bpl find                ; always
found   stx masks
        tax
        lda row_bit,x
        sta rows
        lda #>MASKS
        sta masks+1
        ldy #LAST_COLUMN
char    lda (chars_ptr),y       ; Y = the column
        and #OWN
        beq next
        lda (masks),y
        ora rows
        sta (masks),y
next    dey
        bpl char
        rts
        .bend

;-----------------------------------------------------------------------
; join_windows: give each aligned window of a row its copy from the left,
; and count the living characters of every fourth column in `sample`.
;
; In:       chars_ptr  the row
; Clobbers: A, X, Y, work
; Cost:     about 35 cycles, and at most 42 a character
;-----------------------------------------------------------------------
join_windows
        .block
copied          = work
        ldy #LAST_COLUMN
        lda (chars_ptr),y
        and seam_mask
        lsr a
        ldy #0
char    sta copied              ; Y = the column
        lda (chars_ptr),y
        and #OWN
        tax                     ; X = its own columns
        ora copied
        sta (chars_ptr),y
        tya
        and #3
        bne counted
        txa
        beq counted
        inc sample
counted txa
        lsr a
        iny
        cpy #COLUMNS
        bcc char
        rts
        .bend

;-----------------------------------------------------------------------
; patch_edges: set the code's top and bottom edges from edges_wrap.
;
; Clobbers: A, X, Y, work
; Cost:     at most 750 cycles
;-----------------------------------------------------------------------
patch_edges
        .block
site            = work
        ldx edge_sites
next    lda edge_site_low-1,x
        sta site
        lda edge_site_high-1,x
        sta site+1
        lda #>DEAD_ROW
        pha
        lda #<DEAD_ROW
        cpx #SWEEP_SITES+1
        bcc chosen
        lda #<(DEAD_ROW-BIAS)
chosen  ldy edges_wrap
        beq store
        pla
        lda edge_wrapped_high-1,x
        pha
        lda edge_wrapped_low-1,x
        dey
store   sta (site),y
        iny
        pla
        sta (site),y
        dex
        bne next
        rts
        .bend

; By a band's row: its bit in a mask.
row_bit .byte 1<<1, 1<<2, 1<<3, 1<<4, 1<<5, 1<<6, 1<<7

; MARKS is eight tables by toggle. A toggle has only odd bits, so even
; ones can choose the table: one for each row of a band, and two with which
; its first and last rows mark the bands above and below.
MARKS_ABOVE     = BAND_ROWS
MARKS_BELOW     = BAND_ROWS+1
marks_offsets
        .byte $00, $01, $04, $05, $10, $11, $14, $15
        .assert MARKS+OWN+$15 < (TEXT_SCREEN+SCREEN_CELLS-SCREEN_COLUMNS)

; By table: the rows that a change in the top cells, or in the bottom
; ones, can affect. In a short band, LAST_ROW_BIT selects its last row.
marks_for_top
        .byte %0000010, %0000110, %0001100, %0011000, %0110000, %1100000
        .byte LAST_ROW_BIT, 0
marks_for_bottom
        .byte %0000110, %0001100, %0011000, %0110000, %1100000, %1000000
        .byte 0, FIRST_ROW_BIT

;-----------------------------------------------------------------------
; build_marks: fill MARKS.
;
; Clobbers: A, X, Y, work
; Cost:     about 6,300 cycles
;-----------------------------------------------------------------------
build_marks
        .block
toggle  = work
        lda #OWN
next    sta toggle
        ldx #MARKS_BELOW
table   lda toggle
        and #TOP_ROW
        beq no_top
        lda marks_for_top,x
no_top  ldy toggle
        cpy #TOP_ROW+1
        bcc no_bottom
        ora marks_for_bottom,x
no_bottom
        pha
        tya
        ora marks_offsets,x
        tay
        pla
        sta MARKS,y
        dex
        bpl table
        dec toggle
        lda toggle
        and #OWN
        bne next
        rts
        .bend
