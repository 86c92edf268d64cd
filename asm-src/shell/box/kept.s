;=======================================================================
; A box's cells as bytes in the ring: keeping, restoring and comparing them.
;
; Only the bytes with cells are kept. Each eight bytes of a row are
; followed by a *mask*, with a bit set for each of them that is there. A
; row with no cells has no masks either: each eight rows are followed by a
; mask of those that are there. Reading goes backwards, so a mask comes
; first, with its last member in bit 0. Every routine here clobbers A, X,
; Y, row_bits and field_row.
;=======================================================================

MOST_MASKS      = (HEIGHT*((ROW_BYTES+7)/8))+((HEIGHT+7)/8)
LARGEST_CELLS   = (HEIGHT*ROW_BYTES)+MOST_MASKS

        #variables
rows_mask       *= *+1
bytes_mask      *= *+1
witness_row     *= *+1
empty_rows_too  *= *+1          ; bit 7: cells_compare is on its second pass
        #code

; point_push, point_pop: one cell's place, in POINT_BYTES.
POINT_BYTES     = 2+(WIDTH > 256)
point_push
        .if WIDTH > 256
        lda point+AXIS_X+1
        jsr ring_push
        .endif
        lda point+AXIS_X
        jsr ring_push
        lda point+AXIS_Y
        jmp ring_push

point_pop
        jsr ring_pop
        sta point+AXIS_Y
        jsr ring_pop
        sta point+AXIS_X
        .if WIDTH > 256
        jsr ring_pop
        .else
        lda #0
        .endif
        sta point+AXIS_X+1
        rts

;-----------------------------------------------------------------------
; cells_keep: push the field on show. It gives up once that has filled the
; whole ring, since such a record is never kept.
;
; Cost:     for each row engine_get_row and 11 cycles a byte; if it has cells
;           25 a byte, and ring_push for those that are kept
;-----------------------------------------------------------------------
cells_keep
        .block
        lda #0
        sta field_row
row     jsr row_get
        ldx #ROW_BYTES
any     lda row_bits-1,x
        bne found
        dex
        bne any
found   cmp #1
        rol rows_mask
        tay
        beq next
        ldx #0

byte    lda row_bits,x          ; X = the byte
        cmp #1
        rol bytes_mask
        tay
        beq empty
        jsr ring_push
empty   inx
        .if ROW_BYTES&7
        cpx #ROW_BYTES
        beq mask
        .endif
        txa
        and #7
        bne byte
mask    lda bytes_mask
        jsr ring_push
        cpx #ROW_BYTES
        bne byte

next    jsr row_next
        bcs rows
        and #7
        bne row
        jsr rows
        .if LARGEST_CELLS > RING_BYTES
        jsr ring_pushed
        cpx #RING_PAGES
        bcc row
        rts
        .else
        jmp row
        .endif
rows    lda rows_mask
        jmp ring_push
        .bend

;-----------------------------------------------------------------------
; row_pop_last: pop the last row to row_bits. row_pop: the one above field_row.
;
; Out:      field_row
;           C       set if it has cells
;-----------------------------------------------------------------------
row_pop_last
        lda #HEIGHT
        sta field_row
        bne row_pop_mask        ; always
row_pop
        lda field_row
        and #7
        bne row_pop_cells
row_pop_mask
        jsr ring_pop
        sta rows_mask
row_pop_cells
        .block
        dec field_row
        jsr row_clear
        lsr rows_mask
        bcc done
        ldx #ROW_BYTES
mask    jsr ring_pop
        sta bytes_mask
byte    lsr bytes_mask
        bcc empty
        jsr ring_pop
        sta row_bits-1,x
empty   dex
        txa
        and #7
        bne byte
        txa
        bne mask
        sec
done    rts
        .bend

; cells_restore: pop a field, and show it.
cells_restore
        jsr cells_renew
        jsr row_pop_last
-       jsr row_put
        lda field_row
        beq +
        jsr row_pop
        jmp -
+       rts

;-----------------------------------------------------------------------
; cells_compare: is the field on show the one that is about to be popped?
;
; Where it is not, the kept row that differs becomes the *witness*, which
; nearly always tells the next generations apart too. A row with cells is
; the better witness, so the empty ones are compared in a second pass.
;
; In:       C       clear for the first pass, and set for the second
; Out:      Z       set if this pass found no difference
; Cost:     witness_same for each row that is compared
;-----------------------------------------------------------------------
cells_compare
        .block
        ror empty_rows_too
        jsr row_pop_last
row     ror a
        eor empty_rows_too
        bpl next
        jsr witness_keep
        jsr witness_same
        bne done
next    lda field_row
        beq done
        jsr row_pop
        jmp row
done    rts
        .bend

; witness_take: make the middle row of the field on show the witness.
witness_take
        lda #HEIGHT/2
        sta field_row
        jsr row_get
witness_keep
        lda field_row
        sta witness_row
        #copy_bytes row_bits, witness, ROW_BYTES
        rts

;-----------------------------------------------------------------------
; witness_same: has the field on show the witness's cells in that row?
;
; Out:      Z       set if so
; Cost:     engine_get_row, and at most 15 cycles a byte
;-----------------------------------------------------------------------
witness_same
        ldy witness_row
        jsr engine_get_row
        ldx #ROW_BYTES
-       lda row_bits-1,x
        cmp witness-1,x
        bne +
        dex
        bne -
+       rts
