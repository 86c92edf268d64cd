;=======================================================================
; The kernel for crowded fields: compute every byte, with no comparing
; and no marks, which takes two thirds of the time of one long run.
;=======================================================================

HIRES_SAMPLE_LINE = 4           ; whose changes tell how busy the field is

; #hires_sweep_line line, pointer: computes and stores the row above. The
; full build patches its changes and deaths into the sums after line 0.
hires_sweep_line .macro
        #hires_read \1
        #hires_apply \1
        .if \1 == HIRES_SAMPLE_LINE
        cmp (\2),y
        beq same
        inc hires_tally
        bne same
        inc hires_tally+1
same
        .endif
        sta (\2),y
        .if FULL
        eor hires_cells+(\1+3&3)
        sta 3*\1+hires_sweep_changes+1
        and hires_cells+(\1+3&3)
        sta 3*\1+hires_sweep_deaths+1
        .endif
        .endm

; #hires_sum_bits: A = the bits set in eight patched bytes. Needs C clear.
hires_sum_bits .macro
        lda HIRES_BITS
        adc HIRES_BITS
        adc HIRES_BITS
        adc HIRES_BITS
        adc HIRES_BITS
        adc HIRES_BITS
        adc HIRES_BITS
        adc HIRES_BITS
        .endm

;-----------------------------------------------------------------------
; hires_sweep: compute the whole back.
;
; Out:      hires_tally  the changed bytes on one line of each tile
;           hires_births, hires_deaths  in the full build
; Clobbers: A, X, Y
; Cost:     111 cycles a byte for B3/S23, and 25 more in the full build
;-----------------------------------------------------------------------
hires_sweep
        lda #0
        sta hires_tally
        sta hires_tally+1
        .if FULL
        sta hires_births        ; all the changes, until the end
        sta hires_births+1
        sta hires_deaths
        sta hires_deaths+1
        .endif
        lda hires_handles
        sta hires_column

hires_sweep_column
        jsr hires_enter_next
        bcc hires_sweep_top
        .if FULL
        lda hires_births        ; C is set
        sbc hires_deaths
        sta hires_births
        lda hires_births+1
        sbc hires_deaths+1
        sta hires_births+1
        .endif
        rts

hires_sweep_top
        lda hires_low_4+2
        sta hires_sweep_low+2
        lda hires_high_3+2
        sta hires_sweep_high+2
        .if WRAP
        ldx hires_last_tile
        jsr hires_locate
        tya
        ora #7
        tay
        jsr hires_read_3
        .else
        #hires_blank 7
        .endif
        ldx hires_tile
        jsr hires_locate
        jsr hires_read_0
        #hires_add_pair 0

hires_sweep_tile
        iny
        #hires_sweep_line 1, hires_out
        iny
        #hires_sweep_line 2, hires_out
        iny
        #hires_sweep_line 3, hires_out
        iny
        #hires_sweep_line 4, hires_out
        iny
        #hires_sweep_line 5, hires_out
        iny
        #hires_sweep_line 6, hires_out
        iny
        #hires_sweep_line 7, hires_out
        inc hires_tile
        ldx hires_tile
hires_sweep_high
        lda HIRES_TILE_HIGH,x
        bmi hires_sweep_inner
        bne hires_sweep_side
        jsr hires_cross_bottom
        jmp hires_sweep_line_0
hires_sweep_side
        jsr hires_point
        bne hires_sweep_faced   ; always
hires_sweep_inner
        #hires_face
hires_sweep_faced
        #hires_face_above
hires_sweep_low
        ldy HIRES_TILE_LOW,x
hires_sweep_line_0
        #hires_sweep_line 0, hires_out_0

        .if FULL
        clc
hires_sweep_changes
        #hires_sum_bits
        adc hires_births
        sta hires_births
        bcc hires_sweep_deaths
        inc hires_births+1
        clc
hires_sweep_deaths
        #hires_sum_bits
        #hires_add_to hires_deaths
        .endif
        lda hires_last_tile
        beq hires_sweep_bottom
        jmp hires_sweep_tile
hires_sweep_bottom
        jmp hires_sweep_column

;-----------------------------------------------------------------------
; hires_enter_next: move on to the next column, whatever its marks.
;
; Out:      C       set if there is none; otherwise hires_column, and
;                   its top and bottom in hires_tile and hires_last_tile
; Clobbers: A, X
; Cost:     about 220 cycles
;-----------------------------------------------------------------------
hires_enter_next
        .block
        inc hires_column
        ldx hires_column
        lda HIRES_KIND,x
        cmp #HIRES_KIND_END
        beq done
        jsr hires_enter
        lda HIRES_TOP,x
        ora #ROWS
        sta hires_last_tile
        eor #ROWS:1
        sta hires_tile
        clc
done    rts
        .bend
