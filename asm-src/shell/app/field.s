;=======================================================================
; Starting the engine on the field that the program was built with.
;=======================================================================

;-----------------------------------------------------------------------
; row_clear: kill every cell of row_bits.
;
; Out:      A       0
; Clobbers: X
; Cost:     10 cycles a byte, and 9
;-----------------------------------------------------------------------
row_clear
        ldx #ROW_BYTES-1
        lda #0
-       sta row_bits,x
        dex
        bpl -
        rts
resident_end

START_LAST      = START_OFFSET+max(START_BYTES, 1)-1
START_COLUMN    = START_OFFSET%ROW_BYTES
END_COLUMN      = (START_LAST%ROW_BYTES)+1

; A large first field may reach into a character engine's memory, so
; it moves out of the way.
START_MOVES     = FULL&(ENGINE != ENGINE_HIRES)&(START_BYTES > 64)
        .if START_MOVES
first_field     = SAVED_COLOURS
        .else
first_field     = start_rows
        .endif

;-----------------------------------------------------------------------
; field_begin: start the engine on the options and field of the build.
;
; The file holds that field from its first live byte to its last. It may
; lie over the shell's variables, so this comes before any is written.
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
        .if START_MOVES
        ldx #0
-       lda start_rows,x
        sta first_field,x
        lda start_rows+256,x
        sta first_field+256,x
        inx
        bne -
        .endif
        jsr engine_init

        .if START_BYTES
        #set_word field_ptr, first_field-START_COLUMN
        lda #START_OFFSET/ROW_BYTES
        sta field_row
        ldy #START_COLUMN
row     jsr row_clear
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
