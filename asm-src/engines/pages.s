;=======================================================================
; Filling whole pages, for the engines that have a bitmap.
;=======================================================================

;-----------------------------------------------------------------------
; pages_clear: zero X pages from page Y. pages_fill: fill them with A.
;
; Out:      Y       the page after them
;           X       0
; Keeps:    A, which pages_clear makes 0
; Cost:     about 1,630 cycles a page
;-----------------------------------------------------------------------
pages_clear
        lda #0
pages_fill
        .block
page    sty quarter_0+2
        sty quarter_1+2
        sty quarter_2+2
        sty quarter_3+2
        ldy #$3f
quarter_0 sta $ff00,y
quarter_1 sta $ff40,y
quarter_2 sta $ff80,y
quarter_3 sta $ffc0,y
        dey
        bpl quarter_0
        ldy quarter_0+2
        iny
        dex
        bne page
        rts
        .bend
