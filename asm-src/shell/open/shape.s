;=======================================================================
; Cold: a file's cells, or the whole plane's, as a shape in SCRATCH_FIELD.
;
; It is a list of *entries* of TILE_BYTES, laid out as the engine's tiles:
; column and row mod 256, and eight rows of cells. The entries of one row of
; tiles lie together, as a *band*. field_ptr is the entry in hand. Every
; routine here clobbers A, X and Y.
;=======================================================================

SHAPE_SPAN      = 2000          ; cells along each side, at most
SHAPE_IS_TALL   = 1             ; a row's number may need two bytes
SHAPE_BYTES     = ENGINE_TILES*TILE_BYTES
ENTRY_COLUMN_AT = tile_column-tile_column
ENTRY_ROW_AT    = tile_row-tile_column
ENTRY_CELLS_AT  = tile_cells-tile_column

; The longest file that S writes: every second cell, and a gap before each row.
SHAPE_BLOCKS    = ((ENGINE_TILES*8*(8+5))/240)+1

shape_end
        .word 0                 ; past the last entry
band_first
        .word 0                 ; each_cell: the first entry of the band,
band_line
        .byte 0                 ; and the line of its tiles

; #point_lands: sets Z, since the point is on the field wherever it is.
point_lands .macro
        lda #0
        .endm

; #shape_from_middle: point = the cell in `walk`, from the middle of the shape.
shape_from_middle .macro
half    = scratch
        ldx #AXIS_Y
axis    lda shape_size+1,x
        lsr a
        sta half
        lda shape_size,x
        ror a
        eor #$ff
        sec
        adc walk,x
        sta point,x
        lda walk+1,x
        sbc half
        sta point+1,x
        dex
        dex
        beq axis
        .endm

; #shape_next_row: the cells that follow are a row lower.
shape_next_row .macro
        .endm

; #shape_must_fit: the brush does, as far as its size can tell.
shape_must_fit .macro
        .endm

; #print_shape_limit: say what a pattern is too large for.
print_shape_limit .macro
        #words "the plane"
        .endm

; #print_shape_width, #print_shape_height: those of #shape_of_field.
print_shape_width .macro
        lda shape_size+AXIS_X
        ldx shape_size+AXIS_X+1
        jsr print_word
        .endm
print_shape_height .macro
        lda shape_size+AXIS_Y
        ldx shape_size+AXIS_Y+1
        jsr print_word
        .endm

; #shape_begin, #shape_add full, #shape_of_field: list_begin; list_add, which
; branches if it has no room; and list_the_field.
shape_begin .macro
        jsr list_begin
        .endm
shape_add .macro
        jsr list_add
        bcs \1
        .endm
shape_of_field .macro
        jsr list_the_field
        .endm

; shape_holds: set C if a shape may be Y + 256 A cells long.
shape_holds
        sty scratch
        sta scratch+1
        lda #<SHAPE_SPAN
        cmp scratch
        lda #>SHAPE_SPAN
        sbc scratch+1
        rts

; list_begin: make the shape one with no cells, in SCRATCH_FIELD.
list_begin
        #set_word shape_end, SCRATCH_FIELD
        sta shape_source+1
; shape_wrap: bring the point into the shape's own coordinates.
shape_wrap
        rts

;-----------------------------------------------------------------------
; list_add: add the cell at the point, which is in no higher row than the last.
;
; Out:      C       set if there is no room for it
; Cost:     about 250 cycles, and 50 for each entry of its band that is passed
;-----------------------------------------------------------------------
list_add
        .block
        ldx #AXIS_Y
        jsr eighth
        sta shape_tile+ENTRY_ROW_AT
        ldx #AXIS_X
        jsr eighth
        sta shape_tile+ENTRY_COLUMN_AT
        #copy_word shape_end, field_ptr
earlier lda field_ptr
        sec
        sbc #TILE_BYTES
        sta field_ptr
        bcs look
        dec field_ptr+1
        lda field_ptr+1
        cmp #>SCRATCH_FIELD
        bcc new
look    ldy #ENTRY_ROW_AT
        lda (field_ptr),y
        cmp shape_tile+ENTRY_ROW_AT
        bne new
        dey
        lda (field_ptr),y
        cmp shape_tile+ENTRY_COLUMN_AT
        bne earlier
        beq cell                ; always

new     jsr shape_append
        bcs done
        ldy #TILE_BYTES-1
copy    lda shape_tile,y
        sta (field_ptr),y
        dey
        bpl copy
cell    lda point+AXIS_X
        and #7
        tax
        lda point+AXIS_Y
        and #7
        clc
        adc #ENTRY_CELLS_AT
        tay
        lda cell_masks,x
        ora (field_ptr),y
        sta (field_ptr),y
done    rts

eighth  lda point+1,x
        sta scratch
        lda point,x
        .rept 3
        lsr scratch
        ror a
        .next
        rts
shape_tile
        .fill TILE_BYTES        ; a new entry, whose cells stay dead
        .bend

; shape_append: point field_ptr at one more entry. Sets C if there is no room.
shape_append
        #copy_word shape_end, field_ptr
        ldx field_ptr
        cpx #<(SCRATCH_FIELD+SHAPE_BYTES)
        sbc #>(SCRATCH_FIELD+SHAPE_BYTES)
        bcs +
        lda #TILE_BYTES
        #add_byte shape_end
+       rts

;-----------------------------------------------------------------------
; each_cell: as each_packed_cell, for a shape of either kind. `walk` counts
; from shape_corner. The routine must keep field_ptr.
;
; Cost:     for a list, 70 cycles a byte, and 150 for each living cell
;-----------------------------------------------------------------------
each_cell
        .block
        ldx shape_source+1
        cpx #>SCRATCH_FIELD
        beq list
        jmp each_packed_cell
list    sta visitor
        sty visitor+1
        #set_word field_ptr, SCRATCH_FIELD
band    jsr is_past
        bcc first
        rts
first   #copy_word field_ptr, band_first
        ldy #ENTRY_ROW_AT
        lda (field_ptr),y
        sta walk_rows           ; here, the band's row of tiles
        lda #0
        sta band_line
line    #copy_word band_first, field_ptr
entry   lda band_line
        clc
        adc #ENTRY_CELLS_AT
        tay
        lda (field_ptr),y
        sta walk_bits
        ldy #$ff
        sty walk_left           ; here, the cell's column in its tile
cell    lda walk_bits
        beq next
        inc walk_left
        asl walk_bits
        bcc cell
        ldy #ENTRY_COLUMN_AT
        lda (field_ptr),y
        ldy walk_left
        ldx #AXIS_X
        jsr place
        lda walk_rows
        ldy band_line
        ldx #AXIS_Y
        jsr place
visitor = *+1                   ; patched above
        jsr $ffff
        jmp cell

next    lda #TILE_BYTES
        #add_byte field_ptr
        jsr is_past
        bcs lower
        ldy #ENTRY_ROW_AT
        lda (field_ptr),y
        cmp walk_rows
        beq entry
lower   inc band_line
        lda band_line
        cmp #8
        bcc line
        jmp band

is_past lda field_ptr
        cmp shape_end
        lda field_ptr+1
        sbc shape_end+1
        rts

        ; Along axis X, walk = cell Y of tile A, less shape_corner, mod 2,048.
place   sta walk,x
        lda #0
        .rept 3
        asl walk,x
        rol a
        .next
        pha
        tya
        ora walk,x
        sec
        sbc shape_corner,x
        sta walk,x
        pla
        sbc shape_corner+1,x
        and #7
        sta walk+1,x
        rts
        .bend

;-----------------------------------------------------------------------
; list_the_field: make all the cells of the plane the shape, in order, with
; shape_size just large enough.
;
; Cost:     about 4,000 cycles a tile, most of it for a comb sort
;-----------------------------------------------------------------------
list_the_field
        .block
first   = scratch               ; of the two entries that are compared
gap     = scratch+2             ; the entries from it to the one at field_ptr
swapped = scratch+3
        jsr list_begin
        jsr engine_first_tile
        bcs sort
tile    jsr shape_append
        lda tile_column         ; so that the entries count from the span's corner
        sec
        sbc tiles_origin
        sta tile_column
        lda tile_row
        sec
        sbc tiles_origin_y
        sta tile_row
        ldy #TILE_BYTES-1
copy    lda tile_column,y
        sta (field_ptr),y
        dey
        bpl copy
        jsr engine_next_tile
        bcc tile

sort    lda #$ff
narrow  sta gap
pass    #set_word field_ptr, SCRATCH_FIELD
        #set_word first, SCRATCH_FIELD
        ldx gap
apart   jsr on
        dex
        bne apart
        stx swapped
pair    jsr each_cell::is_past
        bcs passed
        ldy #ENTRY_COLUMN_AT
        lda (field_ptr),y
        cmp (first),y
        iny
        lda (field_ptr),y
        sbc (first),y
        bcs next
        ldy #TILE_BYTES-1
swap    lax (first),y
        lda (field_ptr),y
        sta (first),y
        txa
        sta (field_ptr),y
        dey
        bpl swap
        sty swapped
next    lda #TILE_BYTES
        #add_byte first
        jsr on
        bcc pair                ; always
on      lda #TILE_BYTES
        #add_byte field_ptr
        rts
passed  lda gap                 ; a quarter and one less, down to 1
        lsr a
        lsr a
        eor #$ff
        clc
        adc gap
        bne narrow
        lda swapped
        bne pass

        ldx #PAIR-1             ; measure the cells
zero    lda #0
        sta shape_corner,x
        sta shape_size,x
        lda #$ff
        sta least,x
        dex
        bpl zero
        lda #<widen
        ldy #>widen
        jsr each_cell
        #with_point "load", least
        #with_point "store", shape_corner
        lda least+1
        bmi done                ; there are no cells
        #with_point "load", shape_size
        #with_point "subtract", least
        #with_point "store", shape_size
done    rts

widen   ldx #AXIS_X
        jsr axis
        ldx #AXIS_Y
axis    lda walk,x
        cmp least,x
        lda walk+1,x
        sbc least+1,x
        bcs most
        lda walk,x
        sta least,x
        lda walk+1,x
        sta least+1,x
most    lda walk,x
        cmp shape_size,x
        lda walk+1,x
        sbc shape_size+1,x
        bcc done
        lda walk,x
        adc #0                  ; C is set
        sta shape_size,x
        lda walk+1,x
        adc #0
        sta shape_size+1,x
        rts
least   .fill PAIR
        .bend
