;=======================================================================
; A *review*: updating the colours and counts where the field has changed.
;
; A step only sets HIRES_DIRTY on each tile whose marks it flushes, and
; each column that it searches. Any other tile holds what it held before
; in each bitmap, so its count stands and its colour cools.
;=======================================================================

hires_column_state = hires_scratch+7
hires_work      = hires_scratch+8 ; columns and tiles examined, up to 255

HIRES_COLOUR_WAIT = 20          ; the most ticks between colours alone
HIRES_STATUS_WORK = 8           ; drawing the status row, in units of hires_work

; By state, from HIRES_HOT to HIRES_COLD, as a screen holds them.
hires_ramp      = *-HIRES_HOT
        .byte HIRES_HOT_COLOURS, LIGHT_GREEN<<4, CYAN<<4, LIGHT_BLUE<<4
        .assert * == (hires_ramp+HIRES_COLD+1)

; #hires_touch: makes slot Y HIRES_TOUCHED, unless it is HIRES_DIRTY.
; Clobbers A.
hires_touch .macro
        lda (hires_states),y
        beq +
        lda #HIRES_TOUCHED
        sta (hires_states),y
+
        .endm

; #hires_note_work: adds 1 to hires_work, stopping at 255.
hires_note_work .macro
        inc hires_work
        bne +
        dec hires_work
+
        .endm

;-----------------------------------------------------------------------
; hires_review: bring the colours up to date, and if hires_counting,
; hires_totals.
;
; Out:      A       the status ticks to wait
; Clobbers: X, Y
; Cost:     20 cycles a column, and hires_review_column for those that need it
;-----------------------------------------------------------------------
hires_review
        .block
        bit hires_states_void
        bpl known
        lda #HIRES_DIRTY
        jsr hires_reset_states
known   lda #HIRES_STATUS_WORK
        sta hires_work
        ldx #HIRES_COLUMN_0
column  lda HIRES_COLUMN_STATES,x
        and HIRES_COLUMN_STATES+HIRES_DUE,x
        bpl review
        and hires_counting      ; 1 if HIRES_UNCOUNTED and a count is wanted
        beq next
review  jsr hires_review_column
next    inx
        cpx #HIRES_COLUMN_0+COLUMNS
        bne column

        lax hires_work          ; the wait grows by a tick for each 16, or
        lsr a                   ; for each 32 when counting
        lsr a
        lsr a
        lsr a
        inx                     ; X = 0 if hires_work reached 255
        ldy hires_counting
        bne figures
        cpx #0
        bne wait
        lda #HIRES_COLOUR_WAIT
        rts

figures lsr a
        cmp #HIRES_LONGEST_WAIT
        bcc wait
        lda #HIRES_LONGEST_WAIT-1
wait    clc
        adc #1
        rts
        .bend

;-----------------------------------------------------------------------
; hires_review_column: review each tile that is not empty, and if
; hires_counting, replace the column's share of hires_totals.
;
; In:       X       its handle in the first set, which is kept
; Clobbers: A, Y
; Cost:     about 500 cycles, 12 an empty tile, and hires_review_tile
;-----------------------------------------------------------------------
hires_review_column
        .block
        stx hires_column
        jsr hires_point_column
        jsr hires_clear_sums
        #hires_note_work
        lda #HIRES_UNCOUNTED
        eor hires_counting
        sta hires_column_state

        ldy #0                  ; slot 0 stands for both sides of the seam
        lda (hires_states),y
        bne tile
        lda #HIRES_EMPTY
        sta (hires_states),y
        ldy #ROWS
        #hires_touch
        ldy #1
        #hires_touch
        dey

tile    iny                     ; Y = the slot
        lda (hires_states),y
        cmp #HIRES_EMPTY
        beq tile
        cpy #ROWS+1
        bcs record
        sty hires_tile
        jsr hires_review_tile
        ldy hires_tile
        bne tile                ; always

; The three words are added as one number, as none of them can carry.
record  lda hires_counting
        beq done
        ldy #HIRES_RECORD
        ldx #-HIRES_SUM_BYTES   ; indexing wraps round the zero page
take    lda hires_totals+HIRES_SUM_BYTES,x
        sbc (hires_states),y    ; C is set at first
        sta hires_totals+HIRES_SUM_BYTES,x
        iny
        inx
        bne take
        ldy #HIRES_RECORD
        ldx #-HIRES_SUM_BYTES
        clc
give    lda hires_sums+HIRES_SUM_BYTES,x
        sta (hires_states),y
        adc hires_totals+HIRES_SUM_BYTES,x
        sta hires_totals+HIRES_SUM_BYTES,x
        iny
        inx
        bne give

done    ldx hires_column
        lda hires_column_state
        jmp hires_set_column_state
        .bend

;-----------------------------------------------------------------------
; hires_review_tile: move a tile to its next state and colour, and if
; hires_counting, add its cells to hires_sums.
;
; In:       A       its state
;           Y       hires_tile, its slot
; Clobbers: A, X, Y
; Cost:     about 70 cycles if still; else 200 to 330, and 400 more to count it
;-----------------------------------------------------------------------
hires_review_tile
        .block
        tax                     ; X = the state
        bpl moving
        ldx #HIRES_IN_BOTH
        and #HIRES_STILL-1
        tay
        clc
still   tya
        adc hires_sums,x
        sta hires_sums,x
        bcc added
        inc hires_sums+1,x
        clc
added   dex
        dex
        bpl still
        rts

moving  bne locate
        inx                     ; its marks may be for the tile below
        cpy #ROWS
        bcs locate
        iny
        #hires_touch
        dey
locate  #hires_note_work
        jsr hires_point_tile
        cpx #HIRES_COLD
        beq count
        inx
        .assert (HIRES_HOT&1) == 0
        txa
        ora hires_counting
        cmp #HIRES_HOT
        beq living              ; hot whether it is empty or not
        ldy #HIRES_TILE_BYTES-1
look    lda (hires_first),y
        ora (hires_second),y
        bne living
        dey
        bpl look
        lda #HIRES_EMPTY
        ldx #HIRES_HOT
        bne hires_set_tile      ; always

living  cpx #HIRES_COLD
        beq cooled
        lda #HIRES_DIRTY
        sta hires_column_state
cooled  txa
        jsr hires_set_tile

count   lda hires_counting
        beq done
        stx hires_temp
        lda hires_sums
        sta hires_temp+1
        lda hires_first+1
        jsr hires_count_page
        ldy hires_first
        jsr hires_count_tile
        lda hires_temp
        cmp #HIRES_COLD
        bne done

        ldy #HIRES_TILE_BYTES-1
compare lda (hires_first),y
        cmp (hires_second),y
        bne done
        dey
        bpl compare
        lda hires_sums          ; C is set
        sbc hires_temp+1
        ora #HIRES_STILL
        ldy hires_tile
        sta (hires_states),y
done    rts
        .bend

;-----------------------------------------------------------------------
; hires_set_tile: give hires_tile the state A, and the colour of state X.
;
; In:       hires_first  its address
; Clobbers: A, Y
; Cost:     about 85 cycles
;-----------------------------------------------------------------------
hires_set_tile
        .block
place   = hires_temp+2
        ldy hires_tile
        sta (hires_states),y
        bit colour_on
        bpl done
        lda hires_first         ; an eighth of the address
        sta place
        lda hires_first+1
        lsr a
        ror place
        lsr a
        ror place
        lsr a
        ror place
        eor #>((HIRES_BITMAP/8):SCREEN)
        sta place+1
        ldy #0
        lda hires_ramp,x
        sta (place),y
        lda place+1
twin    eor #>(SCREEN:HIRES_SCREEN_2)
        sta place+1
        lda hires_ramp,x
        sta (place),y
done    rts
        .bend
engine_screen_2 = hires_set_tile::twin+1 ; see docs/internals/engines.md
