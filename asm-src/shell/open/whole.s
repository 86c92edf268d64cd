;=======================================================================
; All the cells of the plane at once: counting, clearing and filling them.
; Every routine here clobbers A, X and Y.
;=======================================================================

; A fill is a patch in the middle of the window, which leaves most of the
; tiles for it to spread into.
FILL_COLUMNS    = 16
FILL_ROWS       = 12
FILL_LEFT       = (COLUMNS-FILL_COLUMNS)/2
FILL_TOP        = (ROWS-FILL_ROWS)/2
NOISE_TILES     = 4             ; that one row of noise makes

;-----------------------------------------------------------------------
; cells_count: set `population` from the stopped field. A key may abandon
; it, and `population` is then as it was.
; cells_recount: the same, to the end.
;
; Cost:     engine_next_tile and 200 cycles for each tile
;-----------------------------------------------------------------------
cells_count
        #allow_abort
cells_recount
        .block
sum     = field_ptr
        lda #0
        sta sum
        sta sum+1
        jsr engine_first_tile
        bcs done
tile    ldx #7
row     lda tile_cells,x
        lsr a                   ; the adc adds this cell
        tay
        lda cell_counts,y
        adc sum
        sta sum
        bcc next
        inc sum+1
next    dex
        bpl row
        jsr engine_next_tile
        bcc tile
done    lsr step_abortable
        #copy_word sum, population
        rts
        .bend

; cells_clear: kill every cell, and put the window where it began.
; cells_renew: only kill them.
cells_clear
        #window_reset
cells_renew
        jsr engine_stop
        jsr engine_clear
        jmp cells_recount

;-----------------------------------------------------------------------
; cells_fill: make the field that field_density and field_seed stand for.
; It overwrites SCRATCH_FIELD.
;
; Cost:     about 800,000 cycles
;-----------------------------------------------------------------------
cells_fill
        .block
        jsr cells_renew
        #noise_begin
        lda #FILL_TOP
        sta tile_row
row     lda #FILL_LEFT
        sta tile_column
tile    lda tile_column
        and #NOISE_TILES-1
        .assert (FILL_LEFT%NOISE_TILES) == 0
        pha
        bne cells
        #noise_row
cells   pla
        asl a
        asl a
        asl a
        tay
        ldx #7
line    lda row_bits,y
        sta tile_cells,x
        iny
        dex
        bpl line
        jsr engine_put_tile
        inc tile_column
        lda tile_column
        cmp #FILL_LEFT+FILL_COLUMNS
        bcc tile
        inc tile_row
        lda tile_row
        cmp #FILL_TOP+FILL_ROWS
        bcc row
        jmp cells_recount
        .bend
