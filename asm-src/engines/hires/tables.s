;=======================================================================
; The tables that never change.
;=======================================================================

; #hires_sums_with table, cells: with X = the cells and their sums in
; sliced_odd and sliced_twos, fills that table's entry. `cells` has a bit for
; each end cell whose neighbour outside the byte is alive.
hires_sums_with .macro
        lda sliced_odd
        eor #\2
        sta \1+HIRES_ODD,x
        #sliced_twos_with \2
        sta \1+HIRES_TWOS,x
        .endm

;-----------------------------------------------------------------------
; engine_prepare: see docs/internals/engines.md. Takes up a new rule, and
; builds what lies in LENT_A if the shell has used that.
;
; Clobbers: A, X, Y
; Cost:     about 100,000 cycles
;-----------------------------------------------------------------------
engine_prepare
        .block
        .if FULL
        bit engine_stale
        bpl tables
        .assert STALE_RULE == $80
        jsr hires_take_rule
        .endif
tables  lda #STALE_A
        and engine_stale
        beq done
        ldx #0
entry   jsr hires_init_sums
        jsr hires_init_ranges
        inx
        bne entry
        txa                     ; so that it is 0 beyond the seam
        ldx #HIRES_GROUPS
        ldy #>HIRES_TILE_HIGH
        jsr pages_fill

        .if HIRES_TILES < SCREEN_CELLS
        lda #HIRES_EDGE_COLOURS
        ldx #SCREEN_QUARTER
edge    #store_quarters HIRES_SCREEN_2
        dex
        bne edge
        .endif
done    lda #0
        sta engine_stale
        rts
        .bend

;-----------------------------------------------------------------------
; hires_init_sums: fill entry X of the four tables of sums.
;
; Clobbers: A
; Cost:     about 140 cycles
;-----------------------------------------------------------------------
hires_init_sums
        #sliced_sums
        #hires_sums_with HIRES_SUMS, %00000000
        #hires_sums_with HIRES_SUMS_WEST, %10000000
        #hires_sums_with HIRES_SUMS_EAST, %00000001
        #hires_sums_with HIRES_SUMS_BOTH, %10000001
        rts

;-----------------------------------------------------------------------
; hires_init_ranges: fill entry X of the tables by marks, and of
; HIRES_BAND_BIT.
;
; Needs:    the entries below X, as each follows from that of X/2
; Clobbers: A, Y
; Cost:     about 110 cycles
;-----------------------------------------------------------------------
hires_init_ranges
        .block
lowest  = hires_temp
        txa
        beq none
        lsr a                   ; C = bit 0
        tay
        lda #0
        bcs odd
        lda HIRES_RUN_END,y
        eor HIRES_RUN_SPAN,y
        adc #1
odd     sta lowest
        txa
        and #1
        clc
        adc HIRES_BITS,y
        sta HIRES_BITS,x
        lda HIRES_RUN_END,y
        cpx #2                  ; a line further than X/2, except for X = 1
        adc #0
        bne end                 ; always

none    sta lowest
        sta HIRES_BITS
        lda #4                  ; a mark's last line is four below its own
end     sta HIRES_RUN_END,x
        eor lowest
        sta HIRES_RUN_SPAN,x
        lda lowest
        asl a
        ora #<hires_entries
        sta HIRES_RUN_ENTRY,x

        lda HIRES_BAND_BIT-HIRES_STRIDE,x
        cpx #HIRES_STRIDE
        bcs store
        txa
        ldy #8
band    dey
        beq found
        cmp hires_band_tops,y
        beq band
        bcc band
found   lda hires_bit_values,y
store   sta HIRES_BAND_BIT,x
        rts
        .bend

hires_bit_values
        .byte $01, $02, $04, $08, $10, $20, $40, $80
