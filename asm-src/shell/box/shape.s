;=======================================================================
; Cold: a file's cells, or a whole box's, as a shape in SCRATCH_FIELD.
;
; It is packed rows, as the field's are. A file's rows begin at the first that
; has a cell, and each wraps round as on a torus. Every routine here clobbers
; A, X and Y.
;=======================================================================

SHAPE_BLOCKS    = (((WIDTH+1)*HEIGHT)/240)+2 ; the longest file that S writes

SHAPE_IS_TALL   = 0             ; 1 if a row's number may need two bytes

shape_holds     = field_holds
shape_wrap      = point_wrap    ; brings the point into the shape's own coordinates
each_cell       = each_packed_cell

; #point_lands: brings the point onto the field, and clears Z if it lies
; beyond a dead edge.
point_lands .macro
        jsr point_wrap
        lda edges_wrap
        eor #1
        beq done
        lda point_outside
done
        .endm

; #shape_from_middle: point = the cell in `walk`, from the middle of the shape.
shape_from_middle .macro
half_width = scratch
        lda walk+AXIS_X
        sec
        sbc shape_corner+AXIS_X
        tay
        lda walk+AXIS_X+1
        sbc shape_corner+AXIS_X+1
        bcs column
        tax
        tya
        adc #<WIDTH
        tay
        txa
        adc #>WIDTH
column  tax
        lda shape_size+AXIS_X+1
        lsr a
        lda shape_size+AXIS_X
        ror a
        sta half_width
        tya
        sec
        sbc half_width
        sta point+AXIS_X
        txa
        sbc #0
        sta point+AXIS_X+1

        lda shape_size+AXIS_Y
        lsr a
        eor #$ff
        sec
        adc walk+AXIS_Y
        sta point+AXIS_Y
        lda #0
        sbc #0
        sta point+AXIS_Y+1
        .endm

; #shape_next_row: the cells that follow are a row lower.
shape_next_row .macro
        lda field_row
        cmp #HEIGHT-1
        bcs last                ; no cell is added below it
        jsr scratch_next
        jsr scratch_copy
last
        .endm

; #shape_must_fit: leaves by `resume` if the brush is larger than the field.
shape_must_fit .macro
        lda brush_turns
        and #1
        asl a
        tax                     ; the brush's axis that lies across
        lda #<WIDTH
        cmp shape_size,x
        lda #>WIDTH
        sbc shape_size+1,x
        bcc large
        txa
        eor #AXIS_Y
        tax
        lda #HEIGHT
        cmp shape_size,x
        lda #0
        sbc shape_size+1,x
        bcs fits
large   jsr say
        .screen ERROR_INK, "Too large for this field", TEXT_END
        jmp resume

fits
        .endm

; #print_shape_limit: say what a pattern is too large for.
print_shape_limit .macro
        lda #"x"&$1f
        jsr print_size
        .endm

; #print_shape_width, #print_shape_height: those of #shape_of_field.
print_shape_width .macro
        jsr print_width
        .endm
print_shape_height .macro
        jsr print_height
        .endm

; #shape_begin: makes the shape one with no cells, in SCRATCH_FIELD. Each row
; is cleared as it is reached, so row_bits must stay empty until the last.
shape_begin .macro
        jsr row_clear
        jsr shape_scratch
        jsr scratch_copy
        .endm

; #shape_add full: adds the cell at the point, which is in the row in hand. A
; box always has room for it.
shape_add .macro
        jsr point_wrap
        jsr point_bit
        ora (field_ptr),y
        sta (field_ptr),y
        .endm

; #shape_of_field: makes the whole field the shape.
shape_of_field .macro
        jsr shape_scratch
-       jsr row_get
        jsr scratch_copy
        jsr scratch_next
        bcc -
        .endm

;-----------------------------------------------------------------------
; shape_scratch: make all of SCRATCH_FIELD the shape, and point field_ptr
; and field_row at its first row.
;
; Out:      A       0
;-----------------------------------------------------------------------
shape_scratch
        lda #>SCRATCH_FIELD
        sta shape_source+1
        sta field_ptr+1
        lda #ROW_BYTES
        sta shape_bytes
        lda #HEIGHT
        sta shape_size+AXIS_Y
        lda #<SCRATCH_FIELD     ; which is 0
        sta shape_source
        sta field_ptr
        sta field_row
        rts

;-----------------------------------------------------------------------
; scratch_copy: copy row_bits to field_ptr.
; scratch_next: advance field_ptr and field_row by one row.
;
; Out:      C       scratch_next: set when that was the last row
; Clobbers: A, Y
;-----------------------------------------------------------------------
scratch_copy
        ldy #ROW_BYTES-1
-       lda row_bits,y
        sta (field_ptr),y
        dey
        bpl -
        rts
scratch_next
        lda #ROW_BYTES
        #add_byte field_ptr
        jmp row_next
