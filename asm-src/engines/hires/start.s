;=======================================================================
; Starting and stopping: between one picture and the working state.
;=======================================================================

HIRES_TOO_FULL  = HIRES_TILES/3+1 ; tiles with cells: start by sweeping

; The pages of a bitmap that hold the field. The last page of all is not
; the engine's throughout, so the final 256 bytes are done separately.
HIRES_END       = ROWS-1*HIRES_ROW_BYTES+(COLUMNS*HIRES_TILE_BYTES)+HIRES_ORIGIN
HIRES_PAGES     = HIRES_END-HIRES_ORIGIN+255/256

; #hires_each_page macro: calls it with the offset of each 256 bytes of a
; bitmap from the field's first byte to its last.
hires_each_page .macro
hires_page .var 1
again   .lbl
        .if hires_page < HIRES_PAGES
        #@1 hires_page-1*256+HIRES_ORIGIN
hires_page .var hires_page+1
        .goto again
        .endif
        #@1 HIRES_END-256
        .endm

hires_clear_page .macro
        sta HIRES_BITMAP_2+\1,x
        .endm

; #hires_copy_marks groups
hires_copy_marks .macro
        lda \1-1*256+HIRES_MARKS,x
        sta \1-1*256+HIRES_MARKS_2,x
        .if \1 > 1
        #hires_copy_marks \1-1
        .endif
        .endm

; #hires_or_lines count: ORs the next lines into A.
hires_or_lines .macro
        iny
        ora (hires_centre),y
        .if \1 > 1
        #hires_or_lines \1-1
        .endif
        .endm

; #hires_mark_with marks: adds the mark in hires_temp.
hires_mark_with .macro
        lda \1
        ora hires_temp
        sta \1
        .endm

;-----------------------------------------------------------------------
; engine_start: see docs/engines.md.
;
; It makes up a past of empty generations. Every living cell has then
; just changed, as seen from either of the first two steps, so both sets
; of marks get them all.
;
; Clobbers: A, X, Y
; Cost:     about 170 cycles a tile if the field is empty; each tile with
;           cells adds up to 950, until a third of all have been found
;-----------------------------------------------------------------------
engine_start
        .block
        jsr hires_mend_advance  ; an abandoned step may have left anything
        lda #HIRES_CENTRE
        sta hires_centre
        lda #HIRES_OUT
        sta hires_out
        lda #HIRES_PATIENCE
        sta hires_patience
        #set_word hires_tally, 0-HIRES_TOO_FULL
        lda #0
        sta hires_kind
        sta hires_marks
        sta hires_marks_left
        sta hires_marks_right
        .if FULL
        sta hires_births        ; swapped, so these are the deaths so far
        sta hires_births+1
        sta hires_deaths
        sta hires_deaths+1
        jsr hires_no_gains
        lda #0
        .endif
        ldx #HIRES_COLUMN_0-1
        stx hires_handles
        stx hires_column
        jsr hires_fill_marks

        lda #OPCODE_RTS
        sta hires_file_return
        jsr hires_mark_living
        lda #OPCODE_JMP
        sta hires_file_return
        lda hires_tally+1
        eor #$80
        sta hires_sweeping
        bpl quiet
        rts

quiet   ldx #COLUMNS
bands   lda HIRES_COLUMN_0,x
        sta HIRES_COLUMN_0+HIRES_DUE,x
        dex
        bpl bands
        inx
copy    #hires_copy_marks HIRES_GROUPS
        inx
        bne copy
        txa
clear   #hires_each_page "hires_clear_page"
        inx
        bne clear
        rts
        .bend

;-----------------------------------------------------------------------
; hires_mark_living: mark round every living cell, as a run would.
;
; In:       hires_column  the spare before the first
;           hires_tally   minus the number of tiles with cells to stop at
; Out:      hires_tally   not negative if it stopped
;           hires_deaths  plus the population, in the full build
; Clobbers: A, X, Y
; Needs:    hires_file returns
; Cost:     see engine_start
;-----------------------------------------------------------------------
hires_mark_living
        .block
column  jsr hires_enter_next
        bcc top
done    rts
top     ldx hires_tile
        jsr hires_locate
tile    lda (hires_centre),y
        #hires_or_lines 7
        beq below
        inc hires_tally
        bne living
        inc hires_tally+1
        beq done
living  lda #1<<5               ; line 7's mark, as the tile is read upwards
        sta hires_temp
line    lax (hires_centre),y
        beq next
        bpl inner
        #hires_mark_with hires_marks_left
inner   #hires_mark_with hires_marks
        txa
        lsr a
        bcc count
        #hires_mark_with hires_marks_right
count
        .if FULL
        lda HIRES_BITS,x
        #hires_add_to hires_deaths
        .endif
next    dey
        lsr hires_temp
        bcs above
        lda hires_temp
        cmp #1<<5
        bne line
        ldx hires_tile
        dex
        jsr file
        tya                     ; from line -1 back to line 7
        clc
        adc #HIRES_TILE_BYTES
        tay
below   lda hires_tile
        cmp hires_last_tile
        bcs bottom
        inc hires_tile
        tya
        adc #<HIRES_ROW_BYTES-7
        tay
        lda hires_centre+1
        adc #>HIRES_ROW_BYTES-7
        sta hires_centre+1
        jmp tile
bottom  jmp column

above   ror hires_temp          ; lines 1 and 0 mark the tile above
        ldx hires_tile
        jsr file
        jmp line

file    sty hires_saved_y
        txa
        tay
        lda hires_marks
        beq filed
        clc
        jsr hires_file
filed   ldy hires_saved_y
        rts
        .bend

        .if FULL
hires_copy_page .macro
        lda HIRES_BITMAP_2+\1,x
        sta HIRES_BITMAP+\1,x
        .endm

;-----------------------------------------------------------------------
; engine_stop: see docs/engines.md.
;
; Clobbers: A, X
; Cost:     9.5 cycles a byte of the field's rows after an odd number of
;           steps, else 11
;-----------------------------------------------------------------------
engine_stop
        .block
        ldx hires_front
        beq copy
        rts
copy    #hires_each_page "hires_copy_page"
        inx
        beq hires_show_first
        jmp copy
        .bend
        .endif

;-----------------------------------------------------------------------
; hires_show_first: make HIRES_BITMAP the front.
;
; Clobbers: A
; Cost:     13 cycles and view_update
;-----------------------------------------------------------------------
hires_show_first
        lda #HIRES_OTHER
        sta hires_front
        lda #BANK_C000
        sta view_bank
        jmp view_update
