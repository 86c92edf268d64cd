;=======================================================================
; Retiring gliders that nothing can reach again. B3/S23 only.
;
; Coordinates are mirrored so that the gliders in question fly south-east.
; A cell's *diagonal* is then x + y. Under B3/S23 the highest diagonal of any
; pattern grows by at most 1 in two generations, and a glider's lowest grows
; by just that. So take the cells that lie beyond PLANE_CLEARANCE empty
; diagonals. If they are all gliders flying south-east, apart from each other,
; then they fly on for ever, and the rest goes on as if they were not there.
;
; They are retired once they have passed the window, unless nothing else is
; left. docs/internals/engine-plane.md has the proof.
;=======================================================================

PLANE_CLEARANCE = 5
PLANE_APART     = 5             ; no other cell is this near a glider's anchor
PLANE_FLOCK     = 30            ; the most cells that can be retired together
PLANE_PATIENCE  = 32            ; generations from one look to the next

; A search looks at a *band* of tiles round the leading one, and counts
; diagonals from the band's first tile. Earlier tiles reach diagonal 6.
PLANE_BAND      = 7             ; diagonals of tiles
PLANE_BAND_BACK = 2             ; pairs of them before the leading tile
PLANE_KNOWN     = 7             ; the first diagonal that is wholly in the band
PLANE_DIAGONALS = 64

; A search borrows the marks of parity 0, which are all zero before a step of
; parity 1, and zeroes them again. Every look comes before such a step.
        .assert (PLANE_PATIENCE&1) == 0
        #plane_piece "plane_borrowed", PLANE_MARKS
PLANE_BORROWED  = PLANE_DIAGONALS+(4*PLANE_FLOCK)

; By diagonal: bit 7 if it has a cell, and the bits of plane_passed that
; some such cell lacks.
plane_diagonals = plane_borrowed

; The flock's cells: their mirrored positions, mod 256, and their tiles.
plane_flock_x   = plane_diagonals+PLANE_DIAGONALS
plane_flock_y   = plane_flock_x+PLANE_FLOCK
plane_flock_columns = plane_flock_y+PLANE_FLOCK
plane_flock_tiles = plane_flock_columns+PLANE_FLOCK

; A *way* is one of the four in which a glider flies. By way, the two sides
; of the window that it passes.
plane_way_sides
        .byte PLANE_TO_SOUTH.PLANE_TO_EAST, PLANE_TO_SOUTH.PLANE_TO_WEST
        .byte PLANE_TO_NORTH.PLANE_TO_EAST, PLANE_TO_NORTH.PLANE_TO_WEST
; By way, the masks that mirror a coordinate.
plane_way_flips_down
        .byte 0, 0, $ff, $ff
plane_way_flips_across
        .byte 0, $ff, 0, $ff

; Every phase of a glider has the *anchor*: the middle of the last column of
; its 3x3 box. By the other cells of that box, their bit in a phase.
plane_box_bits
        .byte $80, $40, $20, 0
        .byte $10, $08, $00, 0
        .byte $04, $02, $01
plane_phases
        .byte %01000111, %10101010, %00110011, %10001110

plane_retire_resume = *
                *= plane_scratch
plane_leads     *= *+4          ; by way, half the highest diagonal of a marked
                                ; tile that has passed the window
plane_way       *= *+1
plane_flip_across *= *+1
plane_flip_down *= *+1
plane_passed    *= *+1          ; the way's sides
plane_band      *= *+1          ; half the diagonal of the band's first tiles
plane_others    *= *+1          ; not 0: there are cells before the band
plane_cut       *= *+1          ; the lowest diagonal of the cells to retire
plane_flock     *= *+1          ; how many of them there are
plane_listing   *= *+1          ; bit 7: list cells; else note their diagonals
plane_note      *= *+1          ; for the cells of the tile in hand
plane_corner    *= *+1          ; the diagonal of that tile's first cell
                .assert * <= ENGINE_ZP_END
                *= plane_retire_resume

;-----------------------------------------------------------------------
; plane_retire_afresh: forget the searches that failed.
;
; Clobbers: A, X
;-----------------------------------------------------------------------
plane_retire_afresh
        lda #PLANE_BAND_BACK    ; so that no band begins below 0
        ldx #3
-       sta plane_floors,x
        dex
        bpl -
        rts

;-----------------------------------------------------------------------
; plane_retire: before a step, retire what gliders can be.
;
; It searches a way only if a marked tile has passed the window on that way,
; further than when the last search failed.
;
; Clobbers: A, X, Y
; Cost:     130 cycles for each marked tile, 200 more if it is outside the
;           window, and plane_search
;-----------------------------------------------------------------------
plane_retire
        .block
sides   = plane_note
        lda #PLANE_PATIENCE
        sta plane_patience
        lda #0
        sta plane_rover         ; places may have been left since it passed
        ldx #3
clear   sta plane_leads,x
        dex
        bpl clear

        lda #PLANE_BANKS-1
bank    jsr plane_select
        lda plane_front
        beq parity
        lda #PLANE_BANKS
parity  ora plane_bank
        tax
        ldy plane_heads,x
        beq queue_done
        ora #PLANE_QUEUE
        jsr plane_get_piece
tile    jsr plane_outside
        beq next
        sta sides
        ldx #3
way     lda plane_way_sides,x
        and sides
        beq behind
        lda plane_down
        eor plane_way_flips_down,x
        sta plane_temp
        lda plane_across
        eor plane_way_flips_across,x
        clc
        adc plane_temp
        ror a
        cmp plane_leads,x
        bcc behind
        sta plane_leads,x
behind  dex
        bpl way
next    lda (plane_array),y
        tay
        bne tile
queue_done
        ldx plane_bank
        dex
        txa
        bpl bank

        ldx #3
search  stx plane_way
        lda plane_floors,x
        cmp plane_leads,x
        bcs searched
        jsr plane_search
        lda #0
        ldx #PLANE_BORROWED
zero    sta plane_borrowed-1,x
        dex
        bne zero
searched
        ldx plane_way
        dex
        bpl search
        rts
        .bend

;-----------------------------------------------------------------------
; plane_search: retire the leading gliders of way X, flock by flock.
;
; Clobbers: A, X, Y
; Cost:     plane_band_cells once, and again for each flock
;-----------------------------------------------------------------------
plane_search
        .block
lacking = plane_temp
empties = plane_temp+1
        lda plane_leads,x
        sta plane_floors,x      ; unless this succeeds
        sec
        sbc #PLANE_BAND_BACK
        sta plane_band
        lda plane_way_flips_across,x
        sta plane_flip_across
        lda plane_way_flips_down,x
        sta plane_flip_down
        lda plane_way_sides,x
        sta plane_passed
        lda #0
        sta plane_others
        sta plane_listing
        jsr plane_band_cells
        bcs done

        ldx #PLANE_DIAGONALS    ; X goes down the diagonals
flock   lda #0
        sta lacking
cells   ldy #PLANE_CLEARANCE
lower   dex
        cpx #PLANE_KNOWN
        bcc done
        lda plane_diagonals,x
        beq empty
        stx plane_cut
        ora lacking
        sta lacking
        bne cells               ; always
empty   bit lacking
        bpl lower
        dey
        bne lower

        lda lacking             ; all of them must have passed the same side
        eor #$ff
        and plane_passed
        beq done
        lda plane_others
rest    ora plane_diagonals,x
        dex
        bpl rest
        tax
        beq done                ; the last cells stay, to be watched

        lda #0
        sta plane_flock
        dec plane_listing
        jsr plane_band_cells
        bcs done
        jsr plane_are_gliders
        bne done
        jsr plane_erase_flock
        ldx plane_way
        lda #PLANE_BAND_BACK
        sta plane_floors,x
        ldx plane_cut
        bne flock               ; always
done    rts
        .bend

;-----------------------------------------------------------------------
; plane_band_cells: go through the cells of the band. As plane_listing says,
; note each in plane_diagonals, or list those from plane_cut on.
;
; Out:      C       set if a cell lies beyond the band, or the list is full
; Clobbers: A, X, Y
; Cost:     70 cycles for each tile there is, and about 700 for one in the band
;-----------------------------------------------------------------------
plane_band_cells
        .block
line    = plane_temp+1
bits    = plane_temp+2
across  = plane_temp+3          ; the cell's mirrored column in its tile
        jsr plane_first_tile
tile    lda (plane_rows),y
        sec
        sbc tiles_origin+PLANE_Y
        eor plane_flip_down
        sta plane_temp
        lda (plane_columns),y
        sec
        sbc tiles_origin+PLANE_X
        eor plane_flip_across
        clc
        adc plane_temp
        tax                     ; X = the tile's diagonal, mod 256
        ror a
        cmp plane_band
        bcs reached
        lda plane_others
        bne next
        jsr plane_is_alive
        sta plane_others
next    jsr plane_next_tile
        bne tile
        clc
        rts

reached sta bits
        stx plane_corner
        jsr plane_is_alive
        beq next
        sty line
        lda bits
        sec
        sbc plane_band
        cmp #(PLANE_BAND+1)/2
        bcs ahead
        lsr plane_corner
        rol a
        cmp #PLANE_BAND
        bcc in_band
ahead   ldx plane_way           ; no use looking until a glider is past this
        lda bits
        sta plane_floors,x
        rts                     ; C is set

in_band asl a
        asl a
        asl a
        sta plane_corner
        ldy plane_walk_tile
        jsr plane_outside
        eor #$ff
        sta plane_note

row     ldy line
        lda (plane_cells),y
        sta bits
        ldx #PLANE_LINES        ; X = the cell's column in its tile
cell    lda bits
        beq row_done
        dex
        lsr bits
        bcc cell
        txa
        eor plane_flip_across
        and #PLANE_LINES-1
        sta across
        lda line
        eor plane_flip_down
        and #PLANE_LINES-1
        sta plane_temp
        clc
        adc across
        adc plane_corner
        tay                     ; Y = its diagonal
        bit plane_listing
        bmi list
        lda plane_diagonals,y
        ora plane_note
        sta plane_diagonals,y
        bne cell                ; always
row_done
        dec line
        bpl row
        bmi next                ; always

list    cpy plane_cut
        bcc cell
        txa
        pha
        ldx plane_flock
        cpx #PLANE_FLOCK
        bcs full
        inc plane_flock
        lda plane_walk_tile
        sta plane_flock_tiles,x
        tay
        lda (plane_rows),y
        eor plane_flip_down
        asl a
        asl a
        asl a
        ora plane_temp
        sta plane_flock_y,x
        lda (plane_columns),y
        sta plane_flock_columns,x
        eor plane_flip_across
        asl a
        asl a
        asl a
        ora across
        sta plane_flock_x,x
        pla
        tax
        jmp cell
full    pla
        rts                     ; C is set
        .bend

;-----------------------------------------------------------------------
; plane_are_gliders: are the listed cells all gliders that fly south-east,
; and far enough apart never to touch?
;
; Each is tried as an anchor. It is one if the cells near it are a phase.
;
; Out:      Z       set if so
; Clobbers: A, X, Y
; Cost:     at most 90 cycles for each pair of cells
;-----------------------------------------------------------------------
plane_are_gliders
        .block
left    = plane_temp            ; cells that no glider has accounted for
phase   = plane_temp+1
across  = plane_temp+2
other   = plane_temp+3
        ldx plane_flock         ; X = the anchor
        stx left
anchor  dex
        bmi done
        lda #0
        sta phase
        ldy plane_flock         ; Y = the other cell
cell    dey
        bmi match
        lda plane_flock_columns,y ; cells 256 apart only seem near
        sec
        sbc plane_flock_columns,x
        clc
        adc #1
        cmp #3
        bcs cell
        lda plane_flock_x,y
        adc #PLANE_APART+1      ; C is clear, and the sbc takes the 1 off
        clc
        sbc plane_flock_x,x
        cmp #(2*PLANE_APART)+1
        bcs cell
        sta across
        lda plane_flock_y,y
        adc #PLANE_APART+1
        clc
        sbc plane_flock_y,x
        cmp #(2*PLANE_APART)+1
        bcs cell

        sbc #PLANE_APART-2      ; C is clear: A = its row of the box
        cmp #3
        bcs anchor
        asl a
        asl a
        sta other
        lda across
        sbc #PLANE_APART-3      ; C is clear: A = its column
        cmp #3
        bcs anchor
        ora other
        sty other
        tay
        lda plane_box_bits,y
        ora phase
        sta phase
        ldy other
        bpl cell                ; always

match   lda phase
        ldy #3
compare cmp plane_phases,y
        beq glider
        dey
        bpl compare
        bmi anchor              ; always
glider  lda left
        sbc #GLIDER_CELLS       ; C is set
        sta left
        bcs anchor              ; always
done    lda left
        rts
        .bend

;-----------------------------------------------------------------------
; plane_erase_flock: take the listed cells out of the front, and count them.
;
; Each is flushed as a change, so the next two steps clear the back too.
;
; Clobbers: A, X, Y
; Cost:     about 400 cycles a cell
;-----------------------------------------------------------------------
plane_erase_flock
        .block
in_glider = plane_note
mark    = plane_corner
        #plane_hold
glider  lda #GLIDER_CELLS
        sta in_glider
cell    dec plane_flock
        ldx plane_flock
        lda plane_flock_columns,x
        jsr plane_select
        ldx plane_flock
        ldy plane_flock_tiles,x
        jsr plane_point
        lda plane_flock_y,x
        eor plane_flip_down
        and #PLANE_LINES-1
        tay                     ; Y = its row
        eor #PLANE_LINES-1
        tax
        lda cell_masks,x
        sta mark
        ldx plane_flock
        lda plane_flock_x,x
        eor plane_flip_across
        and #PLANE_LINES-1
        tax                     ; X = its column
        lda cell_masks,x
        eor (plane_cells),y
        sta (plane_cells),y
        lda mark
        cpx #PLANE_LINES-1
        bne west
        sta plane_changes_east
west    cpx #0
        bne flush
        sta plane_changes_west
flush   ldx plane_flock
        ldy plane_flock_tiles,x
        jsr plane_flush
        .if FULL
        lda population
        bne fewer
        dec population+1
fewer   dec population
        .endif
        dec in_glider
        bne cell

        ldx #256-ESCAPED_BYTES
count   inc escaped+ESCAPED_BYTES,x ; the index wraps round the zero page
        bne counted
        inx
        bne count
counted lda plane_flock
        bne glider
        .if FULL
        jsr gliders_left
        .endif
        #plane_release
        rts
        .bend
