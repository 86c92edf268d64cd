;=======================================================================
; Cold: the brush's next generation, under the rule in force.
;
; Its cells are drawn in a grid with a margin of two, and gathered from there
; as a box with a margin of one. The box is the same on both sides of the
; cursor, so the brush moves as it would on the field. Each routine here
; clobbers A, X and Y.
;=======================================================================

GRID_SIDE       = 64
LONGEST_REACH   = (GRID_SIDE-5)/2

; For each eight columns, a byte for each row. It lies past any cell of a shape
; that is small enough, but a box's empty rows may reach it.
grid            = SCRATCH_FIELD+$0200+(ZOOMS*$1600)

reach   .fill PAIR              ; from the cursor to the furthest cell, in the low bytes
grid_ptr        = scratch

;-----------------------------------------------------------------------
; brush_advance: make the brush a generation older. Leaves by `resume` if it
; is too large for that.
;
; Cost:     about 300 cycles for each cell of its box
;-----------------------------------------------------------------------
brush_advance
        .block
        lda #0
        sta reach+AXIS_X
        sta reach+AXIS_Y
        lda #<measure
        ldy #>measure
        jsr each_cell
        ldx #AXIS_Y
box     lda reach,x
        asl a
        adc #2
        sta box_last,x
        cmp field_size,x
        lda #0
        sta box_last+1,x
        sbc field_size+1,x
        bcs large
        dex
        dex
        beq box
        lda #0
        tax
clear   sta grid,x
        sta grid+256,x
        inx
        bne clear
        lda #<draw
        ldy #>draw
        jsr each_cell

        lda #<cell_next
        ldy #>cell_next
        jsr shape_gather
        beq dead
        lda brush_held
        and #BRUSH_LIFTED
        ora #BRUSH_FILE
        jmp brush_hold
dead    #message "That has died out"
        jmp brush_drop

measure jsr shape_point
        ldx #AXIS_Y
axis    jsr point_absolute
        lda point+1,x
        bne large
        lda point,x
        cmp #LONGEST_REACH+1
        bcs large
        cmp reach,x
        bcc nearer
        sta reach,x
nearer  dex
        dex
        beq axis
        rts
large   jmp box_too_large

draw    jsr shape_point
        lda point+AXIS_Y
        clc
        adc reach+AXIS_Y
        cmp box_last+AXIS_Y
        bcs drawn               ; no cell, but `grid` showing in an empty row
        tay
        iny
        iny
        lda point+AXIS_X
        clc
        adc reach+AXIS_X
        clc
        adc #2
        jsr grid_column
        ora (grid_ptr),y
        sta (grid_ptr),y
drawn   rts
        .bend

; grid_column: point grid_ptr at the bytes of column A. A = its bit. Keeps Y.
grid_column
        pha
        and #7
        tax
        pla
        and #GRID_SIDE-8
        asl a
        asl a
        asl a
        sta grid_ptr
        lda #>grid
        adc #0
        sta grid_ptr+1
        lda cell_masks,x
        rts

;-----------------------------------------------------------------------
; cell_next: clear Z if the cell at `walk` lives in the next generation.
;
; Needs:    the last call was for the cell to its left, if it has one
;-----------------------------------------------------------------------
cell_next
        .block
        lda walk+AXIS_X
        bne third
        jsr column
        lda #1
        jsr column
third   lda walk+AXIS_X
        clc
        adc #2
        jsr column

        lda nine+1
        and #1
        tay                     ; Y = the living neighbours
        lda nine
        and #$ff-MIDDLE_BIT
count   lsr a
        bcc counted
        iny
counted cmp #0
        bne count
        ldx #BIRTH_PART
        lda nine
        and #MIDDLE_BIT
        beq part
        ldx #SURVIVAL_PART
part    cpy #8
        bcc rule
        inx
rule    tya
        and #7
        eor #7
        tay
        lda cell_masks,y
        and rule_birth,x
        rts

; Shifts three cells of column A into `nine`.
column  jsr grid_column
        sta mask
        ldy walk+AXIS_Y
        ldx #3
cell    lda (grid_ptr),y
        and mask
        cmp #1
        rol nine
        rol nine+1
        iny
        dex
        bne cell
        rts

MIDDLE_BIT      = $10
nine    .word 0                 ; the cell and its neighbours, in the low nine bits
mask    .byte 0
        .bend
