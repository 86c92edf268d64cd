;=======================================================================
; Dense mode: look up every window, with no test and no mark.
;
; A sweep takes a column at a time, in three passes, so that each window
; is loaded once. Each row has a pointer into LOOKUP.
;
;   1. The odd rows give the even rows their pages. An odd row's window
;      is kept as its pointer's low byte.
;   2. The even rows give the odd rows their pages, and are looked up.
;   3. The odd rows are looked up.
;
; X is the column throughout, and C stays clear.
;=======================================================================

; The windows beyond the first and last rows, on a torus.
ROW_ABOVE_FIRST = LAST_ROW*SCREEN_COLUMNS
ROW_BELOW_LAST  = 0

; #load_row row: Y = its window.
load_row .macro
        ldy old_screen+(\1*SCREEN_COLUMNS),x
        .endm

; #set_page row: points the row's pointer at its page of LOOKUP.
; A = ABOVE[the window above], and Y = the window below.
set_page .macro
        adc BELOW,y             ; 4
        sta row_pointers+(2*\1)+1 ; 3
        .endm

; #write_row row: looks it up, and adds the copy from the previous column.
write_row .macro
        lda new_screen+(\1*SCREEN_COLUMNS)+copy_from,x ; 4
        alr #OWN                ; 2
        ora (row_pointers+(2*\1)),y ; 5
        sta new_screen+(\1*SCREEN_COLUMNS),x ; 5
        .endm

; #last_page "name": the last row's page, from the row that wraps below it.
last_page .segment
        lda ABOVE,y
sweep_below_@1 = *+1            ; patched by patch_edges
        ldy old_screen+ROW_BELOW_LAST,x
        #set_page LAST_ROW
        .endm

;-----------------------------------------------------------------------
; sweep_centred, sweep_aligned: write every window of that screen. The
; copies in seam_column are left to edges.s.
;
; Needs:    the even rows' pointers have a low byte of 0
; Clobbers: A, X, Y, row_pointers
; Cost:     32.5 cycles a window, 14 a column, and page crossings
;-----------------------------------------------------------------------
sweep   .segment
sweep_@1
        ldx #seam_column
        clc
column_@1
sweep_above_@1 = *+1            ; patched by patch_edges
        ldy old_screen+ROW_ABOVE_FIRST,x
        .for odd=1, odd<ROWS, odd+=2
        lda ABOVE,y             ; 4
        #load_row odd           ; 4
        #set_page odd-1         ; 7
        sty row_pointers+(2*odd) ; 3
        .next
        .if ROWS&1
        #last_page "@1"
        .endif

        #load_row 0
        #write_row 0
        .for even=2, even<ROWS, even+=2
        lda ABOVE,y             ; 4
        #load_row even          ; 4
        #set_page even-1        ; 7
        #write_row even         ; 16
        .next
        .ifeq ROWS&1
        #last_page "@1"
        .endif

        ldy #0
        .for odd=1, odd<ROWS, odd+=2
        #write_row odd          ; 16
        .next

        .if step_dir == TO_CENTRED
        dex
        bmi swept_@1
        .else
        inx
        cpx #COLUMNS
        bcs swept_@1
        .endif
        jmp column_@1
swept_@1
        rts
        .endm

        #direction TO_CENTRED
        #sweep "centred"
        #direction TO_ALIGNED
        #sweep "aligned"

; A probe tests the sample rows of one column, and writes nothing. It
; leaves out the first column and the last row, which an edge can touch.
PROBE_ROWS      = (ROWS+BAND_ROWS-2-SAMPLE_ROW)/BAND_ROWS
PROBE_STRIDE    = 17+(2*((LAST_COLUMN%17) == 0)) ; coprime to LAST_COLUMN

; A probed window costs one credit, and a changed one earns this many. So
; the credit runs out when fewer than one in so many change.
CHANGE_CREDIT   = 3
MAX_CREDIT      = 24
UNPROBED        = $80           ; as the credit: the next step is not probed

; #probe_rows: counts in `sample` the windows of column X that are about
; to change, and goes on at `probed`.
probe_rows .macro
        .for row=SAMPLE_ROW, row<LAST_ROW, row+=BAND_ROWS
        #load_row row-1
        lda ABOVE,y
        #load_row row+1
        adc BELOW,y
        sta lookup_ptr+1
        #load_row row
        lda (lookup_ptr),y
        eor new_screen+(row*SCREEN_COLUMNS),x
        and #OWN
        beq +
        inc sample
+
        .next
        jmp probed
        .endm

probe_centred
        #direction TO_CENTRED
        #probe_rows
probe_aligned
        #direction TO_ALIGNED
        #probe_rows

;-----------------------------------------------------------------------
; dense_step: sweep to the other screen, or else return to sparse mode.
;
; It probes columns until it has seen a change. So a generation that equals
; the one two before is left to sparse mode, which can set step_repeated.
;
; Clobbers: A, X, Y, work
; Cost:     the sweep, 32 cycles a row to join, and about 230 a probe
;-----------------------------------------------------------------------
dense_step
        bit sweep_credit
        bpl probe
        lda #MAX_CREDIT
        bne credited            ; always

probe   .block
        lda probe_column
        sec
        sbc #PROBE_STRIDE
wrap    tax
        dex
        bpl found
        clc
        adc #LAST_COLUMN
        jmp wrap
found   sta probe_column
        tax
        clc
        bit mode
        bvs aligned
        jmp probe_centred
aligned jmp probe_aligned
        .bend

probed  .block
        lda sweep_credit
        ldx sample
        beq spend
earn    adc #CHANGE_CREDIT
        dex
        bne earn
spend   sec
        sbc #PROBE_ROWS
        bcc leave_dense
        sta sweep_credit
        ldy sample
        beq probe
        stx sample
        cmp #MAX_CREDIT
        bcc credited
        lda #MAX_CREDIT
        .bend

credited
        .block
        sta sweep_credit
        bit mode
        bvs aligned
        .if FULL
        lsr centred_counted
        .endif
        jsr sweep_centred
        lda seam_mask
        beq dead
        jsr join_centred
done    lda mode
        jmp flip_screens

dead    sta edge_row
        lda #ROWS
        sta edge_end
        jsr step_edge_rows
        jmp done

aligned
        .if FULL
        lda birth_colour
        cmp painted_with
        beq painted
        jsr paint_some
painted
        .endif
        jsr sweep_aligned
        jsr join_aligned
        jmp done
        .bend

;-----------------------------------------------------------------------
; leave_dense: make this step a sparse one, with everything marked.
;
; Clobbers: A, X, Y, work
; Cost:     about 7,000 cycles, and the step
;-----------------------------------------------------------------------
leave_dense
        .block
masks   = work
        jsr clear_masks         ; leaves X = TO_CENTRED
        asl mode
        lsr mode
        .assert MODE_NOT_SPARSE == $80
        bit mode
        bvc chosen
        inx
chosen  txa
        pha
        jsr first_band
        sta masks+1
        lda #((BANDS-1)*MASKS_PER_BAND)+BIAS
band    sta masks
        lda #ALL_ROWS
        ldy #COLUMNS
mask    sta (masks),y
        dey
        bpl mask
        lda masks
        sec
        sbc #MASKS_PER_BAND
        bcs band
        pla
        tax
        jsr widen_bounds
        jmp engine_step
        .bend

;-----------------------------------------------------------------------
; enter_dense: make the next step a dense one.
;
; In:       Y       the mode that it would have as a sparse one
; Clobbers: A
; Cost:     18 cycles
;-----------------------------------------------------------------------
enter_dense
        tya
        ora #MODE_NOT_SPARSE
        sta mode
        lda #MAX_CREDIT
        sta sweep_credit
        rts
