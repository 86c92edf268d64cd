;=======================================================================
; Whole packed fields: the one the program starts with, and handing one
; to the engine.
;=======================================================================

; #at_least address: sets C if field_ptr >= address. Clobbers A.
at_least .macro
        lda field_ptr
        cmp #<\1
        lda field_ptr+1
        sbc #>\1
        .endm

;-----------------------------------------------------------------------
; field_begin: start the engine on the options and field of the build.
;
; The file holds only the rows from the first live one to the last, and
; a large field reaches past CODE_END. So they are moved to EDITED_FIELD
; before any variable there is written.
;
; Out:      EDITED_FIELD  generation 0, which the stopped engine shows
; Clobbers: A, X, Y, the engine's zero page
; Needs:    MAP_IO, interrupts off
; Cost:     about 60 cycles a byte of the field, engine_init, field_put
;-----------------------------------------------------------------------
field_begin
        .block
source  = ENGINE_ZP
        ; From the last byte down, as the two ranges may overlap.
        #set_word field_ptr, EDITED_FIELD+FIELD_BYTES
        #set_word source, start_rows+START_BYTES
        ldy #0
next    lda field_ptr
        bne same
        dec field_ptr+1
same    dec field_ptr
        #at_least EDITED_FIELD+START_OFFSET+START_BYTES
        bcs empty
        #at_least EDITED_FIELD+START_OFFSET
        bcc empty
        lda source
        bne fetch
        dec source+1
fetch   dec source
        lda (source),y
        bcs store               ; always
empty   tya
store   sta (field_ptr),y
        #at_least EDITED_FIELD+1
        bcs next

        #set_word rule_birth, RULE_BIRTH
        #set_word rule_survival, RULE_SURVIVAL
        lda #WRAP
        sta edges_wrap
        lda #CELL_COLOUR
        sta birth_colour
        lda #EDGE_COLOUR
        sta VIC_BORDER
        lda #BLACK
        sta VIC_BACKGROUND
        lda #0
        sta step_abortable
        jsr engine_init
        #set_word field_ptr, EDITED_FIELD
        .bend                   ; falls through

;-----------------------------------------------------------------------
; field_put: show a packed field in place of the engine's.
;
; In:       field_ptr  the packed field
; Clobbers: A, X, Y, field_ptr, field_row, row_bits
; Needs:    the engine is stopped
; Cost:     HEIGHT x (engine_put_row + 15 x ROW_BYTES + 35) cycles
;-----------------------------------------------------------------------
field_put
        .block
        lda #0
        sta field_row
row     ldy #ROW_BYTES-1
copy    lda (field_ptr),y
        sta row_bits,y
        dey
        bpl copy
        ldy field_row
        jsr engine_put_row
        jsr field_next_row
        bcc row
        rts
        .bend

;-----------------------------------------------------------------------
; field_next_row: advance field_ptr and field_row by one row.
;
; Out:      C       set when that was the last row
; Clobbers: A
; Cost:     29 cycles, 33 into a new page
;-----------------------------------------------------------------------
field_next_row
        .block
        lda field_ptr
        clc
        adc #ROW_BYTES
        sta field_ptr
        bcc same
        inc field_ptr+1
same    inc field_row
        lda field_row
        cmp #HEIGHT
        rts
        .bend
