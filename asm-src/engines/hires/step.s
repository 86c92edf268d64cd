;=======================================================================
; One generation: choose a kernel, run it, and flip the bitmaps.
;=======================================================================

; Sweeping starts when the marks in every fourth column pass this, and
; stops when a sweep finds fewer changes than that on its sample line. The
; kernels break even with 54% of the rows marked, or 48% changed.
HIRES_SAMPLED   = COLUMNS+3/4*ROWS
HIRES_CROWDED   = HIRES_SAMPLED*9/2
HIRES_THINNED   = HIRES_TILES*7/16+1
HIRES_PATIENCE  = 8

;-----------------------------------------------------------------------
; engine_step: see docs/engines.md. It is abortable until the flip.
;
; Clobbers: A, X, Y
; Cost:     when nothing changes, 8.5 x COLUMNS + 84 cycles and view_update;
;           109 more in the full build
;-----------------------------------------------------------------------
engine_step
        .if FULL
        lda #$80
        sta step_abortable
        .endif
        ldx hires_handles
        bit hires_sweeping
        bmi hires_step_crowded
        jmp hires_find_column

hires_step_crowded
        jsr hires_sweep
        lda hires_tally
        cmp #<HIRES_THINNED
        lda hires_tally+1
        sbc #>HIRES_THINNED
        bcs hires_flip
        jsr hires_mark_all
        jmp hires_flip

; Marks are counted only when the middle column has them in most bands.
hires_runs_done
        .if FULL
        jsr hires_settle
        .endif
        ldx hires_handles
        ldy COLUMNS/2+1,x
        lda HIRES_BITS,y
        cmp #HIRES_BANDS*3+3/4
        bcc hires_flip
        dec hires_patience
        bne hires_flip
        jsr hires_weigh_marks

hires_flip
        .if FULL
        lda #0
        sta step_abortable
        #hires_publish
        .endif
        lda hires_handles
        eor #HIRES_DUE
        sta hires_handles
        lda hires_front
        eor #HIRES_OTHER
        sta hires_front
        lda view_bank
        eor #BANK_C000:BANK_8000
        sta view_bank
        jmp view_update

;-----------------------------------------------------------------------
; hires_weigh_marks: start sweeping if this step has made enough marks.
;
; Clobbers: A, X, Y
; Cost:     about 6 cycles a tile
;-----------------------------------------------------------------------
hires_weigh_marks
        .block
        lda #HIRES_PATIENCE
        sta hires_patience
        #set_word hires_tally, 0-HIRES_CROWDED
        lda hires_handles
        clc
        adc #(COLUMNS-1&$fc)+1
column  sta hires_column
        tax
        lda HIRES_TOP,x
        ora #ROWS
        tay
        lda HIRES_NEXT_PAGE,x
        sta marks+2
        lda #ROWS
        sta hires_temp
        lda #0
        clc
marks   ldx HIRES_MARKS,y
        adc HIRES_BITS,x
        dey
        dec hires_temp
        bne marks
        #hires_add_to hires_tally
        lda hires_column
        sec
        sbc #4
        cmp hires_handles
        bcs column
        lda hires_tally+1
        eor #$80
        sta hires_sweeping
        rts
        .bend

;-----------------------------------------------------------------------
; hires_mark_all: stop sweeping. The next step runs over everything, and
; so finds what is still changing.
;
; Clobbers: A, X
; Cost:     hires_fill_marks twice
;-----------------------------------------------------------------------
hires_mark_all
        lda #0
        sta hires_sweeping
        lda #1
        sta hires_patience
        lda #$ff
        ldx hires_handles
        jsr hires_fill_marks
        lda hires_handles
        eor #HIRES_DUE
        tax
        lda #0                  ; falls through

;-----------------------------------------------------------------------
; hires_fill_marks: set or clear every mark of the set that a step writes.
;
; In:       A       $ff or 0
;           X       that step's hires_handles
; Clobbers: A, X, Y, hires_temp
; Cost:     about 2,900 cycles for each eight columns
;-----------------------------------------------------------------------
hires_fill_marks
        .block
        ldy #COLUMNS
        pha
        and #1<<HIRES_BANDS-1
bands   inx
        sta 0,x
        dey
        bne bands
        lda #$ff
        sta 1,x                 ; ends the set
        lda HIRES_NEXT_PAGE,x
        sta hires_temp+1
        lda #<HIRES_MARKS
        sta hires_temp
        pla
        ldx #HIRES_GROUPS
marks   sta (hires_temp),y
        iny
        bne marks
        dec hires_temp+1
        dex
        bne marks
        rts
        .bend
