;=======================================================================
; The counts, for the full build: only when the shell asks for them.
;
; The bitmaps hold the generation on show and the one before. From the
; cells of each, and those alive in both, the births and deaths follow.
; This file counts; review.s knows which tiles need it.
;=======================================================================

hires_sums      = hires_scratch
hires_counting  = hires_scratch+6 ; 1, or 0 for colours alone

; Status ticks from one count to the next. They keep counting to about a
; twentieth of the time, but no figure may grow two seconds old.
HIRES_LONGEST_WAIT = 5
HIRES_WHOLE_WAIT = min(1+(HIRES_TILES/48), HIRES_LONGEST_WAIT)

;-----------------------------------------------------------------------
; engine_count: see docs/internals/engines.md.
;
; Out:      A       the status ticks to wait
;           C       set
; Clobbers: X, Y
; Cost:     hires_review or hires_count_whole, and 140 cycles
;-----------------------------------------------------------------------
engine_count
        .block
        and #COUNT_SOON
        sta hires_counting
        bne work
        lda #1
        bit colour_on
        bpl done
work    lda #$80
        sta step_abortable
        .if HIRES_SWEEPS
        bit hires_sweeping
        bpl review
        jsr hires_count_whole
        lda #HIRES_WHOLE_WAIT
        bne counted             ; always
        .endif
review  jsr hires_review
counted ldx #0
        stx step_abortable
        ldy hires_counting
        beq done

        pha
        ldy #HIRES_IN_SECOND    ; X = the front's total, Y = the back's
        lda hires_front
        bne publish
        tay
        ldx #HIRES_IN_SECOND
publish sec
        lda hires_totals,x
        sta population
        sbc hires_totals+HIRES_IN_BOTH
        sta births
        lda hires_totals+1,x
        sta population+1
        sbc hires_totals+HIRES_IN_BOTH+1
        sta births+1
        lda hires_totals,y      ; C is set
        sbc hires_totals+HIRES_IN_BOTH
        sta deaths
        lda hires_totals+1,y
        sbc hires_totals+HIRES_IN_BOTH+1
        sta deaths+1
        pla
done    sec
        rts
        .bend

        .if HIRES_SWEEPS
;-----------------------------------------------------------------------
; hires_count_whole: while sweeping, paint every tile hot unless that is
; done, and if hires_counting, count them all into hires_totals.
;
; Clobbers: A, X, Y
; Cost:     about 320 cycles a tile
;-----------------------------------------------------------------------
hires_count_whole
        .block
gap     = HIRES_ROW_BYTES-(COLUMNS*HIRES_TILE_BYTES)
rows    = hires_tally
tiles   = hires_tally+1
        bit hires_states_void
        bmi painted
        jsr engine_paint_plain
painted lda hires_counting
        beq done
        jsr hires_clear_sums
        lda #ROWS
        sta rows
        ldy #<HIRES_ORIGIN      ; Y = the low byte of the tile's address
        lda #>(HIRES_BITMAP+HIRES_ORIGIN)
row     ldx #COLUMNS
        stx tiles
page    sta hires_first+1
        jsr hires_count_page
tile    jsr hires_count_tile
        tya
        adc #HIRES_TILE_BYTES
        tay
        dec tiles
        beq below
        bcc tile
        lda hires_first+1
        adc #0
        bne page                ; always

below   bcc add_gap
        inc hires_first+1
        clc
add_gap adc #<gap
        tay
        lda hires_first+1
        adc #>gap
        dec rows
        bne row
        #copy_bytes hires_sums, hires_totals, HIRES_SUM_BYTES
done    rts
        .bend
        .endif

;-----------------------------------------------------------------------
; hires_clear_sums: zero hires_sums.
;
; Clobbers: A, X
; Cost:     63 cycles
;-----------------------------------------------------------------------
hires_clear_sums
        .block
        lda #0
        ldx #HIRES_SUM_BYTES-1
clear   sta hires_sums,x
        dex
        bpl clear
        rts
        .bend

HIRES_FETCH_BYTES = 15          ; of hires_count_tile, for each line
HIRES_FETCH_SECOND = 6          ; from its lax to its lda

; #hires_sum_lines word: adds the bits of eight patched bytes to one of
; hires_sums. Needs and leaves C clear. 41 cycles.
hires_sum_lines .macro
        lda HIRES_BITS
        .rept HIRES_TILE_BYTES-1
        adc HIRES_BITS
        .next
        adc hires_sums+\1
        sta hires_sums+\1
        bcc done
        inc hires_sums+\1+1
        clc
done
        .endm

;-----------------------------------------------------------------------
; hires_count_tile: add a tile's cells to hires_sums.
;
; In:       Y       the low byte of its address; hires_count_page has
;                   patched in the high one
;           C       clear
; Out:      C       clear
; Clobbers: A, X
; Cost:     289 cycles, and 6 for each sum that carries
;-----------------------------------------------------------------------
hires_count_tile
        .block
        .for line=0, line<HIRES_TILE_BYTES, line+=1
        lax HIRES_BITMAP+line,y ; each byte becomes an operand in HIRES_BITS
        sta hires_sum_first+(3*line)+1
        lda HIRES_BITMAP_2+line,y
        sta hires_sum_second+(3*line)+1
        sax hires_sum_both+(3*line)+1
        .next
        .bend
        .assert * == (hires_count_tile+(HIRES_TILE_BYTES*HIRES_FETCH_BYTES))
        .assert (HIRES_BITS&$ff) == 0
hires_sum_first  #hires_sum_lines HIRES_IN_FIRST
hires_sum_second #hires_sum_lines HIRES_IN_SECOND
hires_sum_both   #hires_sum_lines HIRES_IN_BOTH
        rts

;-----------------------------------------------------------------------
; hires_count_page: point hires_count_tile at page A of HIRES_BITMAP, and
; at the same page of the other.
;
; Out:      C       clear
; Clobbers: A
; Cost:     74 cycles
;-----------------------------------------------------------------------
hires_count_page
        .block
        .for line=0, line<HIRES_TILE_BYTES, line+=1
        sta hires_count_tile+(line*HIRES_FETCH_BYTES)+2
        .next
        eor #HIRES_OTHER
        .for line=0, line<HIRES_TILE_BYTES, line+=1
        sta hires_count_tile+(line*HIRES_FETCH_BYTES)+HIRES_FETCH_SECOND+2
        .next
        clc
        rts
        .bend
