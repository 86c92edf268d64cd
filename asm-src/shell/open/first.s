START_MOVES = 0
field_begin
        lda #EDGE_COLOUR
        sta VIC_BORDER
        lda #BLACK
        sta VIC_BACKGROUND
        jsr engine_init
        .block
        #set_word field_ptr, start_rows
tile    lda field_ptr
        cmp #<(start_rows+START_BYTES)
        lda field_ptr+1
        sbc #>(start_rows+START_BYTES)
        bcs done
        ldy #TILE_BYTES-1
copy    lda (field_ptr),y
        sta tile_column,y
        dey
        bpl copy
        jsr engine_put_tile
        bcs out_of_room
        lda #TILE_BYTES
        #add_byte field_ptr
        bcc tile                ; always
done    rts
        .bend
out_of_room
        jmp out_of_room
