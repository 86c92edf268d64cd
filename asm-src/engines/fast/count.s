;=======================================================================
; Counting, only when the shell wants figures to show.
;
; The two screens hold this generation and the last. Three sums give all
; three figures: the cells of each screen, and those alive on both. The
; centred screen can be counted a step before the other two sums.
;
; A window is two characters wide, so every other column is enough. The code
; is unrolled for every second or third row, and X + 40 reaches the next.
;=======================================================================

; Each sum is a word, with a one-byte subtotal, its part. Once the engine
; is asleep neither screen changes, so the sums are kept, in a part of
; `work` that only engine_start uses.
aligned_part    = work+18
shared_part     = work+19
aligned_cells   = work+20
shared_cells    = work+22
left_out        = work
SUMS_FINAL      = $81           ; for centred_counted

; A part has room for one more column while it is below this.
PART_FULL       = 256-(8*ROWS)

; count_both_screens has one piece of code for each so many rows.
SHARED_ROWS     = 3

;-----------------------------------------------------------------------
; engine_count: see docs/internals/engines.md.
;
; For COUNT_SOON it counts the centred screen after one step, and the rest
; after the next, so that no generation has to bear the whole.
;
; Clobbers: X, Y, chars_ptr, work
; Cost:     colour_ramp, and count_centred_screen or count_both_screens
;-----------------------------------------------------------------------
engine_count
        .block
        pha
        jsr colour_ramp
        pla
        beq nothing
        bmi now
        lda mode
        lsr a
        .assert MODE_ASLEEP == 1
        bcs now
        bit mode
        bvc second
        jsr count_centred_screen
        bcc later               ; always
second  lda centred_counted
        beq later
now     jmp count_both_screens
nothing lda #1
        rts
later   lda #0                  ; C is clear
        rts
        .bend

;-----------------------------------------------------------------------
; count_centred_screen: add up centred_cells.
;
; Every other window, from the last, covers a row except its first cell, or
; its first three if COLUMNS is odd. On a torus the last window holds the
; first cell too. What is left out comes from the first column's windows.
;
; Out:      centred_counted is 1; C is clear
; Clobbers: A, X, Y, chars_ptr, work
; Cost:     on 80x48, about 5,300 cycles; 1,800 more with dead edges
;-----------------------------------------------------------------------
count_centred_screen
        .block
        lda #0
        sta centred_cells
        sta centred_cells+1
        .if COLUMNS > 1
        ldx #LAST_COLUMN+SCREEN_COLUMNS
windows clc
        .if ROWS > 1
        ldy CENTRED,x           ; X = the column, + 40 for the odd rows
        lda CELLS,y
        .else
        lda #0
        .endif
        .for row=2*(ROWS > 1), row<ROWS, row+=2
        .if row == LAST_ROW
        cpx #SCREEN_COLUMNS     ; it has no odd row below it
        bcs +
        .endif
        ldy CENTRED+(row*SCREEN_COLUMNS),x ; 4
        adc CELLS,y             ; 4
+
        .next
        .if ROWS&1
        clc
        .endif
        adc centred_cells
        sta centred_cells
        bcc +
        inc centred_cells+1
+       txa
        axs #SCREEN_COLUMNS
        bcs windows
        adc #SCREEN_COLUMNS-2   ; A = the column
        tax
        cpx #SCREEN_COLUMNS+1
        bcs windows
        .endif

        lda seam_mask
        eor #OWN
        and #COLUMN_1
        .if COLUMNS&1
        ora #COPIED
        .else
        beq done
        .endif
        sta left_out
        ldx #LAST_ROW
first   lda #>CENTRED_SCREEN
        jsr first_window
        and left_out
        tay
        lda CELLS,y
        #add_byte centred_cells
        dex
        bpl first
done    lda #1
        sta centred_counted
        clc
        rts
        .bend

; first_window: A = the first window of row X, on the screen at page A.
; Leaves C clear.
first_window
        jsr chars_point
        ldy #0
        lda (chars_ptr),y
        rts

; #add_cells part: adds the cells of window Y to it.
add_cells .macro
        lda \1
        adc CELLS,y
        sta \1
        .endm

; #count_aligned row: adds that window's cells to aligned_part, and those
; that are also alive on the centred screen to shared_part.
count_aligned .macro
        .if (ROWS-\1) < SHARED_ROWS
        cpx #(ROWS-\1)*SCREEN_COLUMNS ; the field ends
        bcs done
        .endif
        ldy ALIGNED+(\1*SCREEN_COLUMNS),x ; 4
        beq done                ; 3, or 43 more
        #add_cells aligned_part
        ldy CENTRED+(\1*SCREEN_COLUMNS)-1,x
        lda MIDDLE,y
        lsr a
        ldy CENTRED+(\1*SCREEN_COLUMNS),x
        ora MIDDLE,y            ; A = the centred cells, as an aligned window
        and ALIGNED+(\1*SCREEN_COLUMNS),x
        tay
        #add_cells shared_part
done
        .endm

;-----------------------------------------------------------------------
; count_both_screens: finish a count.
;
; Out:      population, births, deaths
;           C       set
;           A       1: it is quick enough to call on every tick
; Clobbers: X, Y, chars_ptr, work
; Cost:     on 80x48, about 4,500 cycles, and 45 for each of the 480 pairs
;           of characters that has a living cell; and count_centred_screen,
;           unless that is done
;-----------------------------------------------------------------------
count_both_screens
        .block
        lda centred_counted
        bpl count
        jmp publish
count   bne ahead
        jsr count_centred_screen
ahead   ldx #shared_cells+1-aligned_part
        lda #0
zero    sta aligned_part,x
        dex
        bpl zero

        .if COLUMNS > 1
lowest          = (SHARED_ROWS-1)*SCREEN_COLUMNS
        ldx #LAST_COLUMN+lowest
        clc
windows                         ; X = the column, + 40 for each row further down
        .for row=0, row<ROWS, row+=SHARED_ROWS
        #count_aligned row
        .next
        txa
        axs #SCREEN_COLUMNS
        bcc counted
        clc
        jmp windows
counted adc #lowest-2           ; A = the column
        tax
        cpx #lowest+1
        bcc paired
        lda aligned_part
        cmp #PART_FULL
        bcc room
        jsr add_parts_from
room    jmp windows
paired
        .endif

        .if COLUMNS&1
        jsr add_parts
        ldx #LAST_ROW
first   lda #>SCREEN
        jsr first_window
        and #OWN
        sta left_out
        tay
        #add_cells aligned_part
        lda #>CENTRED_SCREEN
        jsr first_window
        tay
        lda MIDDLE,y
        and left_out
        tay
        #add_cells shared_part
        dex
        bpl first
        .endif
        jsr add_parts
        lda mode
        lsr a
        bcc publish
        lda #SUMS_FINAL
        sta centred_counted

publish ldx #aligned_cells      ; X = the generation on show, Y = the one before
        ldy #centred_cells
        bit mode
        bvc chosen
        ldx #centred_cells
        ldy #aligned_cells
chosen  sec
        lda $00,x
        sta population
        sbc shared_cells
        sta births
        lda $01,x
        sta population+1
        sbc shared_cells+1
        sta births+1
        lda $00,y
        sbc shared_cells
        sta deaths
        lda $01,y
        sbc shared_cells+1
        sta deaths+1
        lda #1
        rts
        .bend

; add_parts: move both parts to their words. Clobbers A and Y, and clears C.
add_parts
        lda aligned_part
add_parts_from                  ; the same with that in A
        ldy #0
        sty aligned_part
        #add_byte aligned_cells
        lda shared_part
        sty shared_part
        adc shared_cells
        sta shared_cells
        bcc +
        inc shared_cells+1
        clc
+       rts
