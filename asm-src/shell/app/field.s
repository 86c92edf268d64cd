;=======================================================================
; Starting the engine on the field that the program was built with.
;=======================================================================

START_LAST      = START_OFFSET+max(START_BYTES, 1)-1
START_COLUMN    = START_OFFSET%ROW_BYTES
END_COLUMN      = (START_LAST%ROW_BYTES)+1

;-----------------------------------------------------------------------
; field_begin: start the engine on the options and field of the build.
;
; The file holds that field from its first live byte to its last.
;
; Out:      the stopped engine shows generation 0
; Clobbers: A, X, Y, field_ptr, field_row, row_bits
; Needs:    MAP_IO, interrupts off
; Cost:     engine_init, and for each row of the file engine_put_row and
;           30 cycles a byte
;-----------------------------------------------------------------------
field_begin
        .block
        #set_word rule_birth, RULE_BIRTH
        #set_word rule_survival, RULE_SURVIVAL
        lda #WRAP
        sta edges_wrap
        lda #CELL_COLOUR
        sta birth_colour
        .ifeq FULL              ; else title_show has set these
        lda #EDGE_COLOUR
        sta VIC_BORDER
        lda #BLACK
        sta VIC_BACKGROUND
        .endif
        lda #FULL*$80
        sta colour_on
        asl a
        sta step_abortable
        lda #STALE_ALL
        sta engine_stale
        jsr engine_init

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
