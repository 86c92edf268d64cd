;=======================================================================
; Starting and stopping the fast engine: between plain characters on the
; aligned screen and windows on the centred one.
;=======================================================================

;-----------------------------------------------------------------------
; engine_init: see docs/engines.md.
;
; Clobbers: A, X, Y
; Cost:     about 900,000 cycles
;-----------------------------------------------------------------------
engine_init
        .block
        jsr chars_init
        ldx #SCREEN_QUARTER
        lda #SOLID
surround
        #store_quarters CENTRED_SCREEN
        dex
        bne surround
        txa
        ldx #COLUMNS-1
clear   sta dead_row,x
        dex
        bpl clear
        stx built_for           ; neither kind of edge
        jsr build_window_tables
        jsr build_run_index
        jsr build_marks
        jmp engine_set_rule
        .bend

; The operands that name the row above the first or below the last, each
; with the row that it names on a torus.
BOTTOM_ROW      = ROWS-1*SCREEN_COLUMNS
edge_operands
        .word run_top, CENTRED+BOTTOM_ROW
        .word run_bottom, CENTRED
        .word centred_top_operand, CENTRED+BOTTOM_ROW
        .word centred_bottom_operand, CENTRED
        .word aligned_top_operand, ALIGNED+BOTTOM_ROW
        .word aligned_bottom_operand, ALIGNED
edge_operands_end

;-----------------------------------------------------------------------
; set_edges: make the code suit edges_wrap.
;
; Clobbers: A, X, Y, work
; Cost:     13 cycles if it does already, else build_runs
;-----------------------------------------------------------------------
set_edges
        .block
        lda edges_wrap
        cmp built_for
        bne change
        rts
change  ldx #$ff                ; neither kind, should this be abandoned
        stx built_for
        eor #1
        tax
        dex
        stx seam_mask
        ldx #edge_operands_end-edge_operands-4
operand lda edge_operands,x
        sta work
        lda edge_operands+1,x
        sta work+1
        lda edge_operands+2,x
        ldy edge_operands+3,x
        bit seam_mask
        bmi known
        lda #<dead_row
        ldy #>dead_row
known   sty work+2
        ldy #0
        sta (work),y
        iny
        lda work+2
        sta (work),y
        txa
        axs #4
        bcs operand
        jsr build_runs
        lda edges_wrap
        sta built_for
        rts
        .bend

;-----------------------------------------------------------------------
; engine_start: see docs/engines.md.
;
; Marks the surroundings of every living cell, as if it had just been
; born. A crowded field starts in dense mode, and needs no marks.
;
; Clobbers: A, X, Y
; Cost:     about 55 cycles a character, and up to 50 more for the marks
;-----------------------------------------------------------------------
engine_start
        .block
row     = chars_cells
any     = chars_left            ; not 0 if the row has a living cell
        jsr set_edges
        lda #0
        sta sample
        sta row
        jsr fill_masks

next_row
        ldx row
        lda #>SCREEN
        jsr chars_point
        lda #0
        sta any
        ldy #COLUMNS-1
fetch   lda (chars_ptr),y
        and #$0f
        sta row_buffer+1,y
        beq empty
        inc any
empty   dey
        bpl fetch
        and seam_mask
        sta row_buffer+1+COLUMNS
        lda row_buffer+COLUMNS
        and seam_mask
        sta row_buffer

        lda #>CENTRED_SCREEN
        jsr chars_point
        ldy #COLUMNS-1
window  lda row_buffer+2,y
        and #LEFT_CELLS
        ldx row_buffer+1,y
        ora own_share,x
        ldx row_buffer,y
        ora right_share,x
        sta (chars_ptr),y
        dey
        bpl window

        lda row
        and #3
        cmp #SAMPLE_PHASE
        bne sampled
        lda any
        clc
        adc sample
        sta sample
sampled lda any
        beq marked
        lda sample
        cmp #SWEEP_AT
        bcs marked
        ldx row
        jsr mark_cells
        ldx row
        bne above
        ldx #ROWS
above   dex
        jsr mark_cells
        ldx row
        inx
        cpx #ROWS
        bcc below
        ldx #0
below   jsr mark_cells
marked  inc row
        lda row
        cmp #ROWS
        bcs built
        jmp next_row

built   lda #0
        sta lookup_ptr
        .if FULL
        sta new_births
        sta new_changes
        .endif
        lda #SHOW_CENTRED
        jsr show_screen
        lda sample
        cmp #SWEEP_AT
        bcc enter_sparse
        lda #MODE_ENTERING
        sta mode
        rts
        .bend

;-----------------------------------------------------------------------
; enter_sparse: make the next step sparse.
;
; Needs:    the centred screen is shown, and the masks are set
; Clobbers: A, X, Y, chars_ptr
; Cost:     about 75 cycles a row
;-----------------------------------------------------------------------
enter_sparse
        .block
        ldx #ROWS-1
row     lda #>SCREEN
        jsr chars_point
        lda #0                  ; as mend_edges needs its toggles
        tay
        sta (chars_ptr),y
        ldy #COLUMNS-1
        sta (chars_ptr),y
        dex
        bpl row
        sta mode
        sta masks-1
        ldx #BANDS-1
band    sta band_low,x
        sty band_high,x
        dex
        bpl band
        jmp empty_lists
        .bend

;-----------------------------------------------------------------------
; fill_masks: mark every row at every boundary, or none.
;
; In:       A       $ff or 0
; Clobbers: A, X
; Cost:     9 cycles a mask
;-----------------------------------------------------------------------
fill_masks
        .block
        ldx #BANDS*BOUNDARIES
all     sta masks-1,x
        dex
        bne all
        .if LAST_BAND_MASK != $ff
        and #LAST_BAND_MASK
        ldx #COLUMNS
last    sta masks+(BANDS-1*BOUNDARIES),x
        dex
        bpl last
        .endif
        rts
        .bend

;-----------------------------------------------------------------------
; mark_cells: mark a row at each boundary that has a living cell beside
; it in a row of windows.
;
; In:       X          the row to mark
;           chars_ptr  the centred windows
; Clobbers: A, X, Y, chars_keep
; Cost:     17 to 27 cycles a column
;-----------------------------------------------------------------------
mark_cells
        .block
row_bit = chars_keep
        txa
        and #BAND_ROWS-1
        tay
        lda #0
        sec
shift   rol a
        dey
        bpl shift
        sta row_bit
        txa
        lsr a
        lsr a
        lsr a
        tay
        ldx last_boundary,y

        ldy #COLUMNS-1
        lda (chars_ptr),y
        and #$0f                ; the cells beside its right boundary
        bpl boundary            ; always
column  lda (chars_ptr),y
        dey
        dex
        and #$f0                ; those beside its left one
boundary
        beq none
        lda masks,x
        ora row_bit
        sta masks,x
none    tya
        bpl column
        rts

last_boundary
        .byte COLUMNS, BOUNDARIES+COLUMNS
        .byte 2*BOUNDARIES+COLUMNS, 3*BOUNDARIES+COLUMNS
        .bend

        .if FULL
;-----------------------------------------------------------------------
; engine_stop: see docs/engines.md.
;
; Clobbers: A, X, Y
; Cost:     about 24 cycles a character if the centred screen is shown
;-----------------------------------------------------------------------
engine_stop
        .block
windows = lookup_ptr
row     = chars_cells
        lda view_memory
        cmp #SHOW_ALIGNED
        bne convert
        rts
convert lda #ROWS-1
        sta row
next    ldx row
        lda #>CENTRED_SCREEN
        jsr chars_point
        #copy_word chars_ptr, windows
        lda #>SCREEN
        jsr chars_point
        ldy #COLUMNS-1
column  lax (windows),y
        lda CENTRE,x
        sta (chars_ptr),y
        dey
        bpl column
        dec row
        bpl next
        lda #SHOW_ALIGNED
        .bend                   ; falls through
        .endif

;-----------------------------------------------------------------------
; show_screen: show a screen, after which a step is no longer abortable.
;
; In:       A       SHOW_ALIGNED or SHOW_CENTRED
; Clobbers: A
; Cost:     view_update and 11 cycles
;-----------------------------------------------------------------------
show_screen
        lsr step_abortable
        sta view_memory
        jmp view_update
