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
; Cost:     for each row of the file engine_put_row and 21 cycles a byte; 20
;           more to count one that has cells
;-----------------------------------------------------------------------
first_cells
        .block
        .if START_BYTES
        .if FULL
        jsr bit_counts_build
        .endif
        #set_word field_ptr, start_rows-START_COLUMN
        lda #START_OFFSET/ROW_BYTES
        sta field_row
        lda #START_COLUMN
        sta first
        jsr clear
row     ldy #ROW_BYTES
        lda field_row
        cmp #START_LAST/ROW_BYTES
        bne copy
        jsr clear
        ldy #END_COLUMN
copy    dey
        lda (field_ptr),y
        sta row_bits,y
        .if FULL
        beq counted
        lsr a                   ; the adc adds this cell
        tax
        lda bit_counts,x
        adc population
        sta population
        bcc counted
        inc population+1
counted
        .endif
first           = *+1           ; the row's first byte in the file
        cpy #0
        bne copy
        ldy field_row
        jsr engine_put_row
        lda #0
        sta first
        lda #ROW_BYTES
        #add_byte field_ptr
        lda field_row
        inc field_row
        cmp #START_LAST/ROW_BYTES
        bne row

clear   lda #0
        #fill_bytes row_bits, ROW_BYTES
        .endif
        rts
        .bend
