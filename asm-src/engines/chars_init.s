;=======================================================================
; The first picture of the character engines.
;=======================================================================

;-----------------------------------------------------------------------
; chars_begin: show an empty field in its surround.
;
; Clobbers: A, X, Y, chars_ptr
; Cost:     about 37,000 cycles
;-----------------------------------------------------------------------
chars_begin
        .block
        ldx #SCREEN_QUARTER
surround
        lda #SOLID
        #store_quarters SCREEN
        lda #EDGE_COLOUR
        #store_quarters COLOUR_RAM
        dex
        bne surround

        ldx #ROWS-1
row     lda #>SCREEN
        ldy #0
        jsr chars_fill_row
        lda #>COLOUR_RAM
        ldy #CELL_COLOUR
        jsr chars_fill_row
        dex
        bpl row

        lda #TEXT_MODE
        sta view_control
        lda #CHARS_VIEW
        sta view_memory
        lda #BANK_C000
        sta view_bank
        jmp view_update
        .bend
