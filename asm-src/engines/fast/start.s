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
; Cost:     at most 170,000 cycles, engine_prepare, and unroll_all if the
;           edges have changed
;-----------------------------------------------------------------------
engine_start
        jsr engine_prepare
        jsr start_windows
        lda #1
        rts

start_windows
        .block
        lda edges_wrap
        cmp built_for
        beq built
        lda #NONE               ; in case the shell abandons this
        sta built_for
        jsr unroll_all
        .if SWEEPS
        jsr patch_sweep_edges
        .endif
        lda edges_wrap
        sta built_for
built   tax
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
        sta paint_row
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
        jsr join_windows
        ldx start_row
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
; Cost:     about 50 cycles a character, and 50 more for a living one
;-----------------------------------------------------------------------
mark_living
        .block
        ldx #LAST_ROW
row     stx start_row
        lda #>SCREEN
        jsr chars_point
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
        ldx start_row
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
; In:       X       the row
; Clobbers: A, X, Y, chars_ptr, work
; Cost:     about 70 cycles, and at most 42 a character
;-----------------------------------------------------------------------
join_windows
        .block
copied  = work
        lda #>SCREEN
        jsr chars_point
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
