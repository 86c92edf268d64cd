;=======================================================================
; All the cells of a box at once: counting, clearing and filling them.
;
; Each routine works on row_bits and field_row, and clobbers A, X and Y
; unless it says otherwise.
;=======================================================================

LAST_BYTE_MASK  = ($ff00>>(((WIDTH-1)&7)+1))&$ff

; row_clear: kill every cell of row_bits. Leaves A = 0, and keeps Y.
row_clear
        ldx #ROW_BYTES-1
        lda #0
-       sta row_bits,x
        dex
        bpl -
        rts

; row_get: copy row field_row to row_bits.
row_get
        ldy field_row
        jmp engine_get_row

; row_put: show row_bits as row field_row, and count its cells.
row_put
        jsr row_count
        ldy field_row
        jmp engine_put_row

; row_next: advance field_row. Sets C after the last, and keeps X and Y.
row_next
        inc field_row
        lda field_row
        cmp #HEIGHT
        rts

; bit_counts_build: how many bits are set in 0 to 127, for row_count.
bit_counts_build
        ldx #0
        stx bit_counts
-       txa
        lsr a
        tay
        lda bit_counts,y
        adc #0
        sta bit_counts,x
        inx
        bpl -
        rts

;-----------------------------------------------------------------------
; row_count: add the living cells of row_bits to the population.
;
; Clobbers: A, X, Y
; Cost:     at most 14 cycles a byte, and 17 more if it has a cell
;-----------------------------------------------------------------------
row_count
        .block
        ldx #ROW_BYTES-1
next    lda row_bits,x
        beq empty
        lsr a                   ; the adc adds this cell
        tay
        lda bit_counts,y
        adc population
        sta population
        bcs carry
empty   dex
        bpl next
        rts
carry   inc population+1
        bcs empty               ; always
        .bend

;-----------------------------------------------------------------------
; cells_count: set `population` from the stopped field. A key may abandon
; it, and `population` is then as it was.
;
; Cost:     HEIGHT x (engine_get_row + row_count + 50) cycles
;-----------------------------------------------------------------------
cells_count
        .block
        jsr bit_counts_build
        lda #0
        sta field_row
        sta field_ptr           ; the sum so far
        sta field_ptr+1
row     #allow_abort
        jsr row_get
        lsr step_abortable
        jsr swap
        jsr row_count
        jsr swap
        jsr row_next
        bcc row
swap    ldx #1
-       lda population,x
        ldy field_ptr,x
        sta field_ptr,x
        sty population,x
        dex
        bpl -
        rts
        .bend

;-----------------------------------------------------------------------
; cells_renew: stop the engine for a new field, which is not to inherit
; the old one's colours or population.
;
; Out:      A, field_row  0
;-----------------------------------------------------------------------
cells_renew
        jsr engine_stop
        jsr engine_paint_plain
        jsr bit_counts_build
        lda #0
        sta population
        sta population+1
        sta field_row
        rts

; cells_clear: kill every cell.
cells_clear
        jsr cells_renew
        jmp engine_clear

;-----------------------------------------------------------------------
; cells_fill: make the field that field_density and field_seed stand for.
; It overwrites SCRATCH_FIELD.
;
; Cost:     noise_begin, and for each row noise_row and row_put
;-----------------------------------------------------------------------
cells_fill
        .block
        jsr cells_renew
        #noise_begin
row     #noise_row
        .if LAST_BYTE_MASK != $ff
        lda row_bits+ROW_BYTES-1
        and #LAST_BYTE_MASK
        sta row_bits+ROW_BYTES-1
        .endif
        jsr row_put
        jsr row_next
        bcc row
        rts
        .bend
