;=======================================================================
; What the hires engine does at each RUN.
;=======================================================================

;-----------------------------------------------------------------------
; engine_init: see docs/internals/engines.md.
;
; Round the field both colours are the edge's, which hides whatever the
; bitmaps hold there.
;
; Clobbers: A, X, Y
; Cost:     about 70,000 cycles for the largest field
;-----------------------------------------------------------------------
engine_init
        .block
has_edge        = (HIRES_TILES < SCREEN_CELLS).(FULL == 0)
        .if has_edge
        lda #HIRES_EDGE_COLOURS
        .else
        lda #HIRES_HOT_COLOURS
        .endif
        ldx #SCREEN_QUARTER
edge       #store_quarters SCREEN
        dex
        bne edge
        inx
        stx hires_top_slot
        .if has_edge
        jsr engine_paint_plain
        .endif
        jsr engine_clear
        lda #BITMAP_MODE
        sta view_control
        lda #HIRES_VIEW
        sta view_memory
        jmp hires_show_first

        .bend
