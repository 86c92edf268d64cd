;=======================================================================
; Making tiles when something reaches them, and freeing idle ones.
;
; A tile is *idle* when it has no cells, halos or marks. It stays until its
; record is wanted: then a hand goes round the bank to find one. So freeing
; takes no time of its own, and the plane is out of room only when a bank
; has no idle tile at all.
;
; Nothing is freed while the engine is stopped, except by engine_tidy. The
; links between neighbours are left alone while the shell has their memory.
;=======================================================================

PLANE_FEW       = 64            ; tiles of a bank that are not worth freeing
PLANE_TRIES     = 8             ; for an idle tile, before a record is used anew

; By direction, in the order of the arrays from PLANE_NORTH: the way to that
; neighbour. The opposite direction is at eor 1.
plane_way_down
        .byte -1, 1             ; and two zeros, which follow
plane_way_across
        .byte 0, 0, -1, 1
PLANE_NORTHWARD = 0
PLANE_SOUTHWARD = 1
PLANE_WESTWARD  = 2
PLANE_EASTWARD  = 3

;-----------------------------------------------------------------------
; plane_grow_west, plane_grow_east: make that neighbour of tile X, for a flush.
;
; Out:      Y       the new tile
;           A       the changes for it, with Z clear
; Keeps:    X, C
; Cost:     plane_grow
;-----------------------------------------------------------------------
plane_grow_west
        ldy #PLANE_WESTWARD
        .byte SKIP_WORD
plane_grow_east
        ldy #PLANE_EASTWARD
        php
        txa
        pha
        tya
        pha
        jsr plane_grow
        pla
        tax
        lda plane_changes_west-PLANE_WESTWARD,x
        sta plane_temp
        pla
        tax
        ldy plane_new
        plp
        lda plane_temp
        rts

;-----------------------------------------------------------------------
; plane_born_above, plane_born_below: a cell has been born in the null tile,
; which stood in above plane_tile or below plane_above. Make the real tile,
; and move the row into it.
;
; Out:      X       the new tile
; Keeps:    A, C
; Cost:     plane_grow, and about 110 cycles
;-----------------------------------------------------------------------
plane_born_above
        ldx plane_tile
        ldy #PLANE_NORTHWARD
        beq plane_born          ; always
plane_born_below
        ldx plane_above
        ldy #PLANE_SOUTHWARD
plane_born
        .block
        php
        pha
        jsr plane_grow
        ldy plane_new           ; it is in the bank in hand
        jsr plane_point
        pla
        pha
        bmi row                 ; its only mark is for row 7, or for row 0
        ldy #0
row     sty plane_temp
        tya
        ora #<PLANE_NULL_CELLS
        tay
        lax (plane_out),y
        lda #0
        sta (plane_out),y
        ldy plane_temp
        txa
        sta (plane_old_cells),y
        ldx plane_new
        pla
        plp
        rts
        .bend

;-----------------------------------------------------------------------
; plane_grow: in a step, make the neighbour of tile X in direction Y.
;
; That may move the cells of plane_tile, so the kernel is pointed at them
; again. Leaves by out_of_room if it cannot be made.
;
; Out:      plane_new  the tile; the bank in hand is selected
; Clobbers: A, X, Y
; Cost:     plane_make, and about 330 cycles
;-----------------------------------------------------------------------
plane_grow
        .block
way     = plane_temp+1
        sty way
        txa
        tay
        jsr in_hand
        ldx way
        lda plane_way_down,x
        pha
        lda plane_way_across,x
        sta way
        lda (plane_columns),y
        ldx #PLANE_X
        jsr step
        pla
        sta way
        lda (plane_rows),y
        ldx #PLANE_Y
        jsr step
        jsr plane_make
        bcc made
        jmp out_of_room

made    jsr in_hand
        ldy plane_tile
        lda (plane_lows),y
        sta plane_tile_y
        lda (plane_highs),y
        eor plane_front
        sta plane_row+1
        sta plane_row_below+1
        rts

in_hand lda plane_to_end+1
        sec
        sbc #>PLANE_COPIES
        jmp plane_select

        ; Along axis X, plane_spot = position A + way.
step    sec
        sbc tiles_origin,x
        clc
        adc way
        sta plane_spot,x
        lda way
        and #$80
        beq high
        lda #$ff
high    adc #0
        sta plane_spot+1,x
        rts
        .bend

;-----------------------------------------------------------------------
; plane_make: make the tile at plane_spot, which does not exist.
;
; Out:      C       set if there is no room; else:
;           Y, plane_new  the tile, whose bank is selected
; Clobbers: A, X, plane_spot
; Cost:     about 2,000 cycles, and plane_reclaim and plane_house
;-----------------------------------------------------------------------
plane_make
        .block
        jsr plane_spot_in_span
        bcc bank
        jsr plane_move_span
        bcs done
        jsr plane_spot_in_span
bank    lda plane_at+PLANE_X
        jsr plane_select
        ldx plane_bank
        lda plane_frees,x
        bne take
        bit plane_running
        bpl take
        jsr plane_reclaim

take    ldx plane_bank
        lda plane_frees,x
        bne reuse
        ldy plane_tops,x
        iny
        cpy #PLANE_RECORDS
        bcc fresh
done    rts

fresh   #plane_hold
        sty plane_tops,x
        jmp record
reuse   #plane_hold
        dec plane_frees,x
        ldy plane_hands,x       ; plane_reclaim may just have freed the next
        iny
free    lda (plane_highs),y
        beq record
        dey
        bne free
        ldy plane_tops,x
        bne free                ; always
record  sty plane_new
        lda plane_at+PLANE_Y
        sta (plane_rows),y
        lda plane_at+PLANE_X
        sta (plane_columns),y
        jsr plane_house
        lda engine_stale
        and #STALE_B
        bne made
        jsr plane_join
made    #plane_release
        .if FULL
        ; In a burst of new tiles the frame interrupt may find the engine held
        ; many times in a row, so the keys are served here too.
        bpl served              ; it may not be abandoned yet
        bit attention
        bpl served
        lsr step_abortable
        jsr serve
        #allow_abort
        .endif
served  ldy plane_new
        clc
        rts
        .bend

;-----------------------------------------------------------------------
; plane_join: link plane_new, of the selected bank, and its neighbours.
;
; Clobbers: A, X, Y, plane_at
; Cost:     plane_seek four times, and 700 cycles
;-----------------------------------------------------------------------
plane_join
        .block
way     = plane_temp+1
bank    = plane_temp+2
        ldy plane_new
        lda (plane_columns),y
        sta plane_at+PLANE_X
        lda (plane_rows),y
        sta plane_at+PLANE_Y
        lda plane_bank
        sta bank
        ldy #PLANE_EASTWARD     ; last come the two in its own bank
join    sty way
        lda plane_at+PLANE_X
        clc
        adc plane_way_across,y
        tax
        lda plane_at+PLANE_Y
        clc
        adc plane_way_down,y
        jsr plane_seek
        pha
        beq own
        jsr plane_way_array     ; the neighbour's link back
        eor #PLANE_BANKS
        jsr plane_get
        lda plane_new
        sta (plane_array),y
own     ldy plane_new
        jsr plane_way_array
        ora bank
        jsr plane_get_piece
        pla
        sta (plane_array),y
        ldy way
        dey
        bpl join
        rts
        .bend

;-----------------------------------------------------------------------
; plane_join_all: link every tile to its neighbours afresh, a column at a time.
;
; Needs:    the engine is stopped, and has its lent memory back
; Clobbers: A, X, Y
; Cost:     55,000 cycles, 500 for each column that has tiles, and 220 a tile
;-----------------------------------------------------------------------
plane_join_all
        .block
by_row  = PLANE_WORK            ; the column's tiles, or 0
firsts  = PLANE_WORK+256        ; by column, a list through plane_queues
column  = plane_temp
way     = plane_temp+1
mask    = plane_temp+2
        ldy #>by_row
        ldx #2
        jsr pages_clear
        sta column
        jsr plane_first_tile
        beq done
list    lax (plane_columns),y
        lda firsts,x
        sta (plane_queues),y
        tya
        sta firsts,x
        jsr plane_next_tile
        bne list

next    lda #$ff
        jsr note
        ldx #PLANE_EASTWARD
        stx way
look    ldx way                 ; from the column whose links that way lead here
        lda column
        sec
        sbc plane_way_across,x
        jsr open
        beq looked
        jsr plane_way_array
        jsr plane_get
link    ldx way
        lda (plane_rows),y
        clc
        adc plane_way_down,x
        tax
        lda by_row,x
        sta (plane_array),y
        lda (plane_queues),y
        tay
        bne link
looked  dec way
        bpl look
        lda #0
        jsr note
        inc column
        bne next
        rts

note    sta mask                ; enter the column's tiles, or take them out
        lda column
        jsr open
        beq done
tile    lax (plane_rows),y
        tya
        and mask
        sta by_row,x
        lda (plane_queues),y
        tay
        bne tile
done    rts

open    tax                     ; Y = the first tile of column A, with Z to match
        ldy firsts,x
        beq done
        jsr plane_select
        tya
        rts
        .bend

; plane_way_array: A = the array of the links in direction plane_temp+1.
plane_way_array
        lda plane_temp+1
        asl a
        asl a
        ora #PLANE_NORTH
        rts

;-----------------------------------------------------------------------
; plane_reclaim: free one idle tile of the selected bank, unless the bank
; has few tiles, or has records to spare and no idle tile is found soon.
;
; Clobbers: A, X, Y
; Cost:     plane_free_idle up to PLANE_TRIES times, or once for each record
;-----------------------------------------------------------------------
plane_reclaim
        .block
tries   = plane_temp+3
        lda plane_tops,x
        cmp #PLANE_FEW
        bcc done
        cmp #PLANE_RECORDS-1
        bcs count
        lda #PLANE_TRIES
count   sta tries
next    ldx plane_bank
        ldy plane_hands,x
        bne back
        ldy plane_tops,x
back    dey
        sty plane_hands,x
        iny
        jsr plane_free_idle
        beq done
        dec tries
        bne next
done    rts
        .bend

;-----------------------------------------------------------------------
; plane_free_idle: free tile Y if it is idle. While the engine is stopped, a
; tile is idle if it is empty.
;
; Out:      Z       set if it has been freed
; Clobbers: A, X, Y, plane_new
; Cost:     about 120 cycles if it has cells; about 1,000 to free it
;-----------------------------------------------------------------------
plane_free_idle
        .block
way     = plane_temp+1
        sty plane_new
        jsr plane_is_alive
        bne busy
        bit plane_running
        bpl free
        ldy #PLANE_LINES-1
back    lda (plane_old_cells),y
        bne busy
        dey
        bpl back
        ldy plane_new
        cpy plane_tile          ; a run may have marks for these two, and it
        beq in_use              ; is quicker not to ask which bank it is in
        cpy plane_above
        beq in_use
        lda plane_bank
        ora #PLANE_QUEUE-PLANE_BANKS ; the last of the halos, back to the marks
work    jsr plane_get_piece
        bne busy
        txa
        axs #PLANE_BANKS
        txa
        bcs work
        bcc free                ; always
in_use  tya
busy    rts

free    #plane_hold
        .if FULL
        lda engine_stale
        and #STALE_B
        bne leave
        .endif
        lda #PLANE_EASTWARD
        sta way
part    ldy plane_new
        jsr plane_way_array
        jsr plane_get
        tay                     ; Y = that neighbour
        beq parted
        ldx way
        lda plane_way_across,x
        clc
        adc plane_bank
        and #PLANE_BANKS-1
        sta plane_temp
        jsr plane_way_array
        eor #PLANE_BANKS
        ora plane_temp
        jsr plane_get_piece
        lda #0
        sta (plane_array),y
parted  dec way
        bpl part

leave   ldy plane_new
        jsr plane_vacate
        ldy plane_new
        lda #0
        sta (plane_highs),y
        ldx plane_bank
        inc plane_frees,x
        #plane_release
        lda #0
        rts
        .bend

;-----------------------------------------------------------------------
; plane_free_all: free every idle tile.
;
; Clobbers: A, X, Y
; Cost:     plane_free_idle for each tile
;-----------------------------------------------------------------------
plane_free_all
        .block
        jsr plane_first_tile
        beq done
tile    jsr plane_free_idle
        jsr plane_next_tile
        bne tile
done    rts
        .bend
