;=======================================================================
; The plane's first field, which build/start.s holds a tile at a time.
;=======================================================================

;-----------------------------------------------------------------------
; first_cells: give it to the engine. `green64 build` has seen that it fits.
;
; Clobbers: A, X, Y, field_ptr, field_row
; Cost:     for each tile engine_put_tile and 170 cycles; 14 more for a row with cells
;-----------------------------------------------------------------------
first_cells
        .block
cells           = field_row     ; of this tile
        #set_word field_ptr, start_rows
tile    lda field_ptr
        cmp #<(start_rows+START_BYTES)
        lda field_ptr+1
        sbc #>(start_rows+START_BYTES)
        bcc copy
        rts
copy    ldy #0
        sty cells
        .for byte=0, byte<TILE_BYTES, byte+=1
        lda (field_ptr),y
        sta tile_column+byte
        .if FULL&(byte >= (tile_cells-tile_column))
        beq +
        lsr a                   ; the adc adds this cell
        tax
        lda cell_counts,x
        adc cells
        sta cells
+
        .endif
        iny
        .next
        .if FULL
        lda cells
        #add_byte population
        .endif
        jsr engine_put_tile
        lda #TILE_BYTES
        #add_byte field_ptr
        jmp tile
        .bend

        .ifeq FULL
MAP_CHARACTERS  = $31           ; RAM, and the character ROM in place of I/O
BELOW_WINDOW    = COLUMNS*ROWS  ; the first character of the last row

;-----------------------------------------------------------------------
; out_of_room: in a bare build, say so below the window, and stop.
;-----------------------------------------------------------------------
out_of_room
        .block
glyph   = field_ptr
        lda #MAP_CHARACTERS
        sta CPU_PORT
        ldx #(words_end-words)*8 ; X = the byte of the row
letter  txa
        lsr a
        lsr a
        lsr a
        tay
        lda #(LIGHT_RED<<4).EDGE_COLOUR
        sta SCREEN+BELOW_WINDOW-1,y
        sta PLANE_SCREEN_2+BELOW_WINDOW-1,y
        lda words-1,y
        asl a
        asl a
        asl a
        sta glyph
        lda #>IO_AREA
        adc #0
        sta glyph+1
        ldy #7
line    lda (glyph),y
        sta PLANE_BITMAP+(BELOW_WINDOW*8)-1,x
        sta PLANE_BITMAP_2+(BELOW_WINDOW*8)-1,x
        dex
        dey
        bpl line
        txa
        bne letter
stop    beq stop                ; always
words   .screen "out of room"
words_end
        .bend
        .endif
