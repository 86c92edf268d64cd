;=======================================================================
; A box's cells as bytes in the ring: keeping, restoring and comparing them.
;
; Only the bytes with cells are kept. Each eight bytes of a row are
; followed by a *mask*, with a bit set for each of them that is there. A
; row with no cells has no masks either: each eight rows are followed by a
; mask of those that are there. Reading goes backwards, so a mask comes
; first, with its last member in bit 0.
;
; In a large field, a row whose masks would save nothing is kept *plain*, and
; each eight rows have a second mask for that. Every routine here clobbers A, X,
; Y, row_bits and field_row.
;=======================================================================

ROW_MASKS       = (ROW_BYTES+7)/8
PLAIN_ROWS      = ZOOMS
ROWS_MASKS      = ((HEIGHT+7)/8)*(1+PLAIN_ROWS)
MOST_MASKS      = (HEIGHT*ROW_MASKS)+ROWS_MASKS
LARGEST_CELLS   = (HEIGHT*(ROW_BYTES+((1-PLAIN_ROWS)*ROW_MASKS)))+ROWS_MASKS

        #variables
rows_mask       *= *+1
bytes_mask      *= *+1
        .if PLAIN_ROWS
plain_mask      *= *+1
        .endif
empty_rows_too  *= *+1          ; bit 7: cells_compare is on its second pass
        #rare_variables
witness         *= *+ROW_BYTES  ; a packed row; see cells_compare
witness_row     *= *+1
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
; cells_keep: push the field on show.
;
; Cost:     for each row engine_row_any, or engine_get_row and 15 cycles a
;           byte; if it has cells, up to 25 more, and ring_push for those kept
;-----------------------------------------------------------------------
cells_keep
        .block
        lda #0
        sta field_row
row
        .ifdef engine_row_any
        ldy field_row
        jsr engine_row_any
        tay
        beq counted
        .endif
        jsr row_get
        ldy #0                  ; Y = the bytes that have cells
        ldx #ROW_BYTES
count   lda row_bits-1,x
        beq +
        iny
+       dex
        bne count
counted cpy #1
        rol rows_mask
        .if PLAIN_ROWS
        cpy #max(ROW_BYTES-ROW_MASKS, 1)
        bcc masked
        rol plain_mask
plain   lda row_bits,x          ; X is 0
        jsr ring_push
        inx
        cpx #ROW_BYTES
        bne plain
        beq next                ; always
masked  rol plain_mask
        .endif
        tya
        beq next
byte    lda row_bits,x          ; X = the byte, from 0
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
        jmp row
rows
        .if PLAIN_ROWS
        lda plain_mask
        jsr ring_push
        .endif
        lda rows_mask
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
        .if PLAIN_ROWS
        jsr ring_pop
        sta plain_mask
        .endif
row_pop_cells
        .block
        dec field_row
        jsr row_clear
        .if PLAIN_ROWS
        lsr plain_mask
        ror a                   ; bit 7: it is plain
        .endif
        lsr rows_mask
        bcc done
        ldx #ROW_BYTES
        .if PLAIN_ROWS
        tay
        bpl mask
plain   jsr ring_pop
        sta row_bits-1,x
        dex
        bne plain
        beq whole               ; always
        .endif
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
whole   sec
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
