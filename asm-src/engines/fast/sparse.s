;=======================================================================
; A step, and its sparse form: test only the places that the last step
; marked, and mark round those that differ from two generations ago.
;
; The tests are in chains.s, which each band enters through its own page.
;=======================================================================

BAND_ENTRY      = $80           ; in that page
BAND_CALL_BYTES = 7

; #sparse_step "name", view, mode: a step in the current direction, which
; ends with that view and that mode.
sparse_step .macro
calls   .for band=0, band<BANDS, band+=1
        ldy band_low+due_bands+band
        bmi +
        jmp BAND_PAGES+((due_bands+band)*256)+BAND_ENTRY
+                               ; that code jumps back to here
        .next
        .assert (*-calls) == (BANDS*BAND_CALL_BYTES)

seam    = next_masks+BIAS+(step_dir*COLUMNS) ; marked by a change at the seam
        lda seam
        .for band=1, band<BANDS, band+=1
        ora seam+(band*MASKS_PER_BAND)
        .next
        beq joined
        jsr cross_seam_@1
joined  lda #\2
        #show_view
        ldy #\3
        lda sample
        beq quiet
        ldx #0
        stx sample
        .if SWEEPS
        cmp #DENSE_AT
        bcs busy
        .endif
        sty mode
        rts
quiet   ldx #1-step_dir
        jmp sleep_if_unmarked
        .if SWEEPS
busy    jmp enter_dense
        .endif
        .endm

;-----------------------------------------------------------------------
; engine_step: see docs/internals/engines.md.
;
; Clobbers: A, X, Y, work
; Cost:     asleep, 33 cycles. Sparse, about 95, and 130 for each marked
;           band, and its chains. Dense: see dense_step
;-----------------------------------------------------------------------
engine_step
        bit mode
        bmi not_sparse
        bvs step_to_aligned

step_to_centred
        #direction TO_CENTRED
        .if FULL
        lsr centred_counted
        .endif
        lda seam_mask
        bne bands_to_centred
        jsr step_marked_edges
bands_to_centred
        #sparse_step "centred", SHOW_CENTRED, SHOW_CENTRED.MODE_CENTRED

not_sparse
        lda mode
        .if SWEEPS
        lsr a
        .assert MODE_ASLEEP == 1
        bcs asleep
        jmp dense_step
asleep  rol a
        .endif
; flip_screens: with `mode` in A, show the other screen.
flip_screens
        eor #MODE_FLIP
        sta mode
        and #MODE_VIEW_BITS
        #show_view
        rts

step_to_aligned
        #direction TO_ALIGNED
        .if FULL
        lda birth_colour
        cmp painted_with
        beq bands_to_aligned
        jsr paint_some
        .endif
bands_to_aligned
        #sparse_step "aligned", SHOW_ALIGNED, SHOW_ALIGNED

;-----------------------------------------------------------------------
; sleep_if_unmarked: end a step that changed nothing in the sample rows.
; If it marked nothing at all, no later step will.
;
; In:       X       the direction of the next step
;           Y       the mode for it
; Clobbers: A, X, Y, work
; Cost:     about 30 cycles a band up to the first mark, and 16 a mask
;-----------------------------------------------------------------------
sleep_if_unmarked
        .block
masks   = work
left    = work+2                ; bands
        sty mode
        jsr first_band
        sta masks+1
        lda #BANDS
        sta left
        lda #0
band    sta masks               ; X = the band's index in band_low
        lda band_low,x
        bmi next
        ldy band_high,x
        iny
mask    lda (masks),y           ; Y = the mask, from high bound to low
        bne marked
        tya
        dey
        cmp band_low,x
        bne mask
next    inx
        lda masks
        clc
        adc #MASKS_PER_BAND
        dec left
        bne band

        lda mode
        ora #MODE_NOT_SPARSE.MODE_ASLEEP
        sta mode
        sta step_repeated
marked  rts
        .bend

;-----------------------------------------------------------------------
; first_band: find the bands of a direction.
;
; In:       X       the direction
; Out:      A       the page of its masks
;           X       its first band's index in band_low and band_high
; Cost:     16 or 17 cycles
;-----------------------------------------------------------------------
first_band
        .block
        lda #>MASKS
        cpx #TO_ALIGNED
        bcc found
        ldx #BANDS
        adc #0
found   rts
        .bend

;-----------------------------------------------------------------------
; widen_bounds: have the next step in a direction search all its masks.
;
; A step TO_ALIGNED marks mask x+1 for a change in column x, and one
; TO_CENTRED mask x. So the two directions' bounds differ by one.
;
; In:       X       the direction
; Clobbers: A, X, Y
; Cost:     about 25 cycles, and 23 a band
;-----------------------------------------------------------------------
WIDEST_LOW      = BIAS          ; both for TO_CENTRED; TO_ALIGNED adds 1
WIDEST_HIGH     = BIAS+LAST_COLUMN-1

widen_bounds
        .block
        txa
        pha
        jsr first_band
        pla
        ldy #BANDS
        clc
        adc #WIDEST_LOW
band    sta band_low,x
        pha
        adc #WIDEST_HIGH-WIDEST_LOW
        sta band_high,x
        pla
        clc
        inx
        dey
        bne band
        rts
        .bend

;-----------------------------------------------------------------------
; clear_masks: unmark every band, in both directions.
;
; Clobbers: A, X
; Cost:     about 4,100 cycles
;-----------------------------------------------------------------------
clear_masks
        .block
        ldx #2*BANDS
band    lda #NONE
        sta band_low-1,x
        lda #0
        sta band_high-1,x
        dex
        bne band
mask    sta MASKS,x             ; and DEAD_ROW
        sta MASKS+256,x
        inx
        bne mask
        sta sample
        rts
        .bend
