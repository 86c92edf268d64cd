;=======================================================================
; Cold: the *shape*, a pattern that is not on the field. It is the packed rows
; of a pattern of the library, or a file's cells in SCRATCH_FIELD.
;=======================================================================

        #cold_variables
shape_size      *= *+PAIR       ; an argument: its size
walk            *= *+PAIR       ; an argument of a visitor: the cell that is reached
        #code

shape_source
        .word 0                 ; an argument: its packed rows,
shape_bytes
        .byte 0                 ; an argument: the bytes in each,
shape_corner
        .fill PAIR              ; an argument: where it begins in its rows
walk_rows
        .byte 0                 ; the rows, the bytes of this row, and the
walk_left
        .byte 0                 ; cells of this byte that are still to come
walk_bits
        .byte 0

; #with_point "operation", pair: calls point_OPERATION with that pair.
with_point .macro
        lda #<\2
        ldy #>\2
        jsr point_@1
        .endm

;-----------------------------------------------------------------------
; point_load, point_store, point_add, point_subtract: between the point
; and the pair at address A, Y.
;
; Clobbers: A, Y, scratch
; Cost:     at most 180 cycles
;-----------------------------------------------------------------------
other_pair      = scratch

point_load
        jsr pair_open
-       lda (other_pair),y
        sta point,y
        iny
        cpy #PAIR
        bne -
        rts

point_store
        jsr pair_open
-       lda point,y
        sta (other_pair),y
        iny
        cpy #PAIR
        bne -
        rts

point_add
        .block
        jsr pair_open
        jsr axis
axis    clc
        jsr byte
byte    lda point,y
        adc (other_pair),y
        sta point,y
        iny
        rts
        .bend

point_subtract
        .block
        jsr pair_open
        jsr axis
axis    sec
        jsr byte
byte    lda point,y
        sbc (other_pair),y
        sta point,y
        iny
        rts
        .bend

pair_open
        sta other_pair
        sty other_pair+1
        ldy #0
        rts

;-----------------------------------------------------------------------
; each_packed_cell: call a routine for each living cell of the shape, row by
; row, with the cell's place in `walk`.
;
; In:       A, Y    the routine, low and high; it may clobber A, X and Y
; Cost:     about 55 cycles a byte, and 25 a cell up to its last living one
;-----------------------------------------------------------------------
each_packed_cell
        .block
        sta visitor
        sty visitor+1
        #copy_word shape_source, source
        lda shape_size+AXIS_Y
        sta walk_rows
        lda #0
        sta walk+AXIS_Y
        sta walk+AXIS_Y+1
row     lda shape_bytes
        sta walk_left
        lda #0
        sta walk+AXIS_X
        sta walk+AXIS_X+1
source  = *+1                   ; patched above
eight   lda $ffff
        sta walk_bits
        #inc_word source
cell    asl walk_bits
        bcc dead
visitor = *+1                   ; patched above
        jsr $ffff
dead    lda walk_bits
        beq rest
        inc walk+AXIS_X
        bne cell                ; always
rest    lda walk+AXIS_X
        ora #7
        tax
        inx
        stx walk+AXIS_X
        bne same
        inc walk+AXIS_X+1
same    dec walk_left
        bne eight
        inc walk+AXIS_Y
        dec walk_rows
        bne row
        rts
        .bend

        #field_part "shape"
