;=======================================================================
; A box's first field, which build/start.s holds from its first live byte to
; its last.
;=======================================================================

START_LAST      = START_OFFSET+max(START_BYTES, 1)-1
START_COLUMN    = START_OFFSET%ROW_BYTES
END_COLUMN      = (START_LAST%ROW_BYTES)+1

;-----------------------------------------------------------------------
; first_cells: give it to the engine.
;
; Clobbers: A, X, Y, field_ptr, field_row, row_bits
; Cost:     for each row of the file engine_put_row and 30 cycles a byte
;-----------------------------------------------------------------------
first_cells
        .block
        .ifdef row_put
        jsr bit_counts_build
        .endif
        .if START_BYTES
        #set_word field_ptr, start_rows-START_COLUMN
        lda #START_OFFSET/ROW_BYTES
        sta field_row
        ldy #START_COLUMN
row     lda #0
        ldx #ROW_BYTES
clear   sta row_bits-1,x
        dex
        bne clear
copy    lda (field_ptr),y
        sta row_bits,y
        iny
        cpy #END_COLUMN
        beq last
more    cpy #ROW_BYTES
        bne copy
        jsr put
        inc field_row
        lda #ROW_BYTES
        #add_byte field_ptr
        ldy #0
        lda field_row
        cmp #START_LAST/ROW_BYTES
        bne copy                ; which fills every row but the first and last
        beq row                 ; always
last    lda field_row
        cmp #START_LAST/ROW_BYTES
        bne more
put
        .ifdef row_put          ; which counts the cells too
        jmp row_put
        .else
        ldy field_row
        jmp engine_put_row
        .endif
        .else
        rts
        .endif
        .bend
