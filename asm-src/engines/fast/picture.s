;=======================================================================
; The picture: the field, a row of cells at a time.
;
; While the engine is stopped, the field is the own columns of the aligned
; screen. The copies there mean nothing, and its charset does not draw them.
;=======================================================================

; A nibble of a packed row is the cells of two characters. These give the
; own columns that each then has, in both its rows.
first_own
        .for n=0, n<16, n+=1
        .byte (((n>>3)&1)*COLUMN_1).(((n>>2)&1)*COLUMN_0)
        .next
second_own
        .for n=0, n<16, n+=1
        .byte (((n>>1)&1)*COLUMN_1).((n&1)*COLUMN_0)
        .next

; The reverse. The index is a row of the first's own columns, ORed with the
; second's shifted right. The entry has the nibble in both its halves.
packed_nibble
        .for n=0, n<16, n+=1
        .byte ((n&%1001).((n&%0100)>>1).((n&%0010)<<1))*$11
        .next

row_mask        = work          ; TOP_ROW or BOTTOM_ROW of the own columns
row_byte        = work+1        ; the index in row_bits
row_cells       = work+2
row_first       = work+3

; #put_char table, count, done: gives character Y its cells from nibble X,
; and moves on. If a row can end after `count` of four, it checks for that.
put_char .macro
        lda \1,x
        eor (chars_ptr),y
        and row_mask
        eor (chars_ptr),y
        sta (chars_ptr),y
        iny
        .if (COLUMNS&3) == \2
        cpy #COLUMNS
        beq \3
        .endif
        .endm

; #get_pair: X = an index of packed_nibble, from characters Y and Y+1.
get_pair .macro
        lda (chars_ptr),y
        and row_mask
        sta row_first
        iny
        lda (chars_ptr),y
        and row_mask
        iny
        lsr a
        ora row_first
        bit row_mask
        bpl low
        lsr a
        lsr a
        lsr a
        lsr a
low     tax
        .endm

;-----------------------------------------------------------------------
; engine_put_row: see docs/internals/engines.md.
;
; In:       Y       the row of cells
;           row_bits
; Clobbers: A, X, Y, chars_ptr, work
; Cost:     about 85 cycles, and 144 a byte
;-----------------------------------------------------------------------
engine_put_row
        .block
        lda #>SCREEN
        jsr seek_row
byte    ldx row_byte
        lda row_bits,x
        sta row_cells
        lsr a
        lsr a
        lsr a
        lsr a
        tax
        #put_char first_own, 1, done
        #put_char second_own, 2, done
        lda #$0f
        and row_cells
        tax
        #put_char first_own, 3, done
        #put_char second_own, 0, done
        inc row_byte
        bne byte                ; always
done    rts
        .bend

;-----------------------------------------------------------------------
; engine_get_row: see docs/internals/engines.md.
;
; In:       Y       the row of cells
; Out:      row_bits
; Clobbers: A, X, Y, chars_ptr, work
; Cost:     about 95 cycles, and 125 a byte; 64 more if the centred screen
;           is on show
;-----------------------------------------------------------------------
engine_get_row
        .block
        lda #>SCREEN
        bit mode
        bvc seek
        lda #>CENTRED_SCREEN
seek    jsr seek_row
        bit mode
        bvc byte

        ; Copy the characters to row_bits, and pack them there in place.
        ldy #LAST_COLUMN
middle  lax (chars_ptr),y
        lda MIDDLE,x
        sta row_bits,y
        dey
        bpl middle
        iny
        #set_word chars_ptr, row_bits

byte    #get_pair
        lda packed_nibble,x
        and #$f0
        sta row_cells
        #get_pair
        lda packed_nibble,x
        and #$0f
        ora row_cells
        ldx row_byte
        sta row_bits,x
        inc row_byte
        cpy #COLUMNS
        bcc byte
        .if WIDTH&7
        and #($ff00>>(WIDTH&7))&$ff ; the rest is the surround
        sta row_bits,x
        .endif
        rts
        .bend

;-----------------------------------------------------------------------
; engine_row_any: see docs/internals/engines.md.
; aligned_row_any: the same for row X of the aligned screen's characters.
;
; Out:      chars_ptr  that row of characters
; Clobbers: A, Y; engine_row_any X too
; Cost:     about 60 cycles, and at most 12 a character
;-----------------------------------------------------------------------
        .if FULL
engine_row_any
        tya
        lsr a
        tax
        lda #>CENTRED_SCREEN
        bit mode
        bvs +
        .endif
aligned_row_any
        lda #>SCREEN
+       jsr chars_point
        ldy #LAST_COLUMN
-       lda (chars_ptr),y
        bne +
        dey
        bpl -
        iny
+       rts

;-----------------------------------------------------------------------
; seek_row: prepare to walk along a row of cells.
;
; In:       Y       the row of cells
;           A       the screen's first page
; Out:      chars_ptr, row_mask; Y and row_byte are 0
; Clobbers: A, X
; Cost:     at most 73 cycles
;-----------------------------------------------------------------------
seek_row
        .block
        pha
        tya
        lsr a
        tax
        lda #OWN&TOP_ROW
        bcc chosen
        lda #OWN&BOTTOM_ROW
chosen  sta row_mask
        ldy #0
        sty row_byte
        pla
        jmp chars_point
        .bend

        .if FULL
FLIP_LINE       = FIRST_LINE+(SCREEN_ROWS*8)-1

;-----------------------------------------------------------------------
; engine_stop: see docs/internals/engines.md.
;
; The aligned screen is rewritten only once the centred one is on show.
;
; Clobbers: A, X, Y, chars_ptr, work
; Cost:     at most 22 cycles a character, and two frames
;-----------------------------------------------------------------------
engine_stop
        .block
aligned = work
        bit mode
        bvc stopped
        jsr flip_now
        lda #LAST_ROW
row     pha
        tax
        lda #>CENTRED_SCREEN
        jsr chars_point
        eor #>(CENTRED_SCREEN:SCREEN)
        sta aligned+1
        lda chars_ptr
        sta aligned
        ldy #LAST_COLUMN
char    lax (chars_ptr),y       ; Y = the column
        lda MIDDLE,x
        sta (aligned),y
        dey
        bpl char
        pla
        sec
        sbc #1
        bcs row

stopped lda #SHOW_ALIGNED
        sta mode
        sta view_memory
        .bend                   ; falls through

;-----------------------------------------------------------------------
; flip_now: show view_memory, if it is not showing: at the foot of the
; screen, where no row is left half drawn.
;
; Clobbers: A
; Cost:     up to a frame
;-----------------------------------------------------------------------
flip_now
        bit view_held           ; behind a text screen, nothing is drawn
        bmi +
        lda VIC_MEMORY
        eor view_memory
        and #MODE_VIEW_BITS
        beq +
-       lda VIC_RASTER
        cmp #FLIP_LINE
        bcc -
+       jmp view_update
        .endif
