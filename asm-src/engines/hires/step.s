;=======================================================================
; One generation: choose a kernel, run it, and flip the bitmaps.
;=======================================================================

HIRES_BUSY_BANDS = ((3*HIRES_BANDS)+3)/4

;-----------------------------------------------------------------------
; engine_step: see docs/internals/engines.md. It is abortable until the flip.
;
; Clobbers: A, X, Y
; Cost:     when nothing changes, about 8.5 x COLUMNS + 90 cycles and
;           view_update; 22 more in the full build
;-----------------------------------------------------------------------
engine_step
        .if FULL
        lda #$80
        sta step_abortable
        sta hires_unchanged
        .endif
        .if HIRES_SWEEPS
        bit hires_sweeping
        bmi hires_step_crowded
        .endif
hires_step_runs
        ldx hires_handles
        jmp hires_find_column

        .if HIRES_SWEEPS
hires_step_crowded
        jmp hires_probe
hires_step_probed
        jmp hires_probed
hires_step_busy
        jmp hires_sample_marks
        .endif

; Marks are counted only when the middle column has them in most bands.
hires_runs_done
        .if HIRES_SWEEPS
        bit hires_sweeping
        bmi hires_step_probed
        ldx hires_handles
        ldy 1+(COLUMNS/2),x
        lda HIRES_BITS,y
hires_busy_test
        cmp #HIRES_BUSY_BANDS
        bcs hires_step_busy
        .endif

hires_swap_marks
        lda hires_handles
        eor #HIRES_DUE
        sta hires_handles
hires_flip
        .if FULL
        lda #0
        sta step_abortable
        lda hires_unchanged
        ora step_repeated
        sta step_repeated
        .endif
        lda hires_front
        eor #HIRES_OTHER
        sta hires_front
        lda view_bank
        eor #BANK_C000:BANK_8000
        sta view_bank
        jmp view_update
