;=======================================================================
; From nothing to an empty plane, and from stopped to running and back.
;=======================================================================

;-----------------------------------------------------------------------
; engine_init: see docs/internals/engines.md.
; engine_clear: kill every cell, and forget the gliders that have escaped.
; The window stays, and the span is put round the place where it began.
;
; Clobbers: A, X, Y
; Cost:     about 75,000 cycles
;-----------------------------------------------------------------------
engine_init
        .block
        lda #0
        ldx #ENGINE_ZP_END-ENGINE_ZP
zero    sta ENGINE_ZP-1,x
        dex
        bne zero
        dec plane_bank          ; none is selected
        lda #(EDGE_COLOUR<<4).EDGE_COLOUR
        ldx #SCREEN_COLUMNS
edge    sta SCREEN+(COLUMNS*ROWS)-1,x
        dex
        bne edge
        lda #BITMAP_MODE
        sta view_control
        lda #PLANE_VIEW
        sta view_memory
        lda #PLANE_PLAIN
        .if FULL
        lda #PLANE_HOT
        .endif
        sta plane_colour
        .bend
engine_clear
        .block
        lda #PLANE_VACANT
        ldx #(COLUMNS*ROWS)/4
vacant
        .for quarter=0, quarter<4, quarter+=1
        sta SCREEN-1+(quarter*((COLUMNS*ROWS)/4)),x
        .next
        dex
        bne vacant
        ldy #>PLANE_BITMAP
        ldx #PLANE_BITMAP_PAGES
        jsr pages_clear
        sta escaped
        sta escaped+1
        sta escaped+2
        sta plane_rover
        ldx #COLUMNS-1
        stx plane_rover_column
        ldx #(3*PLANE_BANKS)-1  ; plane_tops, plane_frees and plane_hands
pool    sta plane_tops,x
        dex
        bpl pool

        ldx #PLANE_BANKS-1      ; plane_evict must find no record that is unused
bank    txa
        jsr plane_select
        ldy #PLANE_RECORDS-1
        lda #0
record  sta (plane_highs),y
        dey
        bne record
        lda #>PLANE_NULL_CELLS
        sta (plane_highs),y
        lda #<PLANE_NULL_CELLS
        sta (plane_lows),y
        ldx plane_bank
        dex
        bpl bank
        ldx #3
        lda #0
origin  sta tiles_origin+PLANE_X,x
        sta tiles_origin+PLANE_Y,x
        dex
        bpl origin
        jsr plane_span_round
        .bend                   ; falls through

;-----------------------------------------------------------------------
; plane_show_first: make PLANE_BITMAP the front, of a stopped engine.
;
; Clobbers: A, X
;-----------------------------------------------------------------------
plane_show_first
        lda #0
        ldx #PLANE_LINES        ; an abandoned step may have left a birth there
-       sta PLANE_NULL_CELLS-1,x
        dex
        bne -
        sta plane_front
        sta plane_running
        lda #BANK_C000
        sta view_bank
        jmp view_update

;-----------------------------------------------------------------------
; engine_start: see docs/internals/engines.md.
;
; The back starts as a copy of the front, and every row with a cell is
; marked. So the first step computes everything, and the second only what
; the first has changed. Leaves by out_of_room if a tile cannot be made.
;
; Clobbers: A, X, Y
; Cost:     engine_prepare, 100,000 cycles, and 800 for each tile that has cells
;-----------------------------------------------------------------------
engine_start
        .block
        jsr engine_prepare
        ldy #>PLANE_WORK
        ldx #PLANE_WORK_PAGES
        jsr pages_clear
        ldy #>PLANE_BITMAP_2
        ldx #PLANE_BITMAP_PAGES
        jsr pages_clear
        ldx #(2*PLANE_BANKS)-1
empty   sta plane_heads,x
        dex
        bpl empty
        sta plane_above
        sta plane_changes_west
        sta plane_changes_east
        tax
screen
        .for page=0, page<4, page+=1
        lda SCREEN+(page*256),x ; with the null tile's cells
        sta PLANE_SCREEN_2+(page*256),x
        .next
        inx
        bne screen
        inx
        stx plane_row_below     ; the other two pointers' low bytes stay 0
        .if ENGINE_RETIRES
        lda #PLANE_PATIENCE
        sta plane_patience
        jsr plane_retire_afresh
        .endif
        lda #COLUMNS-1
        sta plane_rover_column
        lda #PLANE_END
        sta plane_to_end
        lda #$80
        sta plane_running

        jsr plane_first_tile
        beq halos
tile    jsr plane_is_alive
        beq next
        lda #0
        sta plane_changes
row     lda (plane_cells),y     ; from its last row with cells
        sta (plane_old_cells),y
        cmp #1
        rol plane_changes
        cmp #$80
        rol plane_changes_west
        lsr a
        rol plane_changes_east
        dey
        bpl row
        ldy plane_walk_tile
        lda plane_changes
        jsr plane_flush
next    jsr plane_walk_on
        bne tile

halos   lda #PLANE_WEST_HALO    ; those of parity 1 are the same
        jsr copy_halos
        lda #PLANE_EAST_HALO
        .if FULL
        jsr copy_halos
        lda plane_tops          ; the first review counts every tile
        cmp #$40
        bcc few
        lda #$3f
few     asl a
        asl a
        jmp plane_wait
        .endif
copy_halos
        ora #PLANE_BANKS-1
piece   tax
        #plane_point_at plane_cells, 0
        #plane_point_at plane_old_cells, PLANE_BANKS
        txa
        and #PLANE_BANKS-1
        tay
        lda plane_tops,y
        tay
        beq copied
halo    lda (plane_cells),y
        sta (plane_old_cells),y
        dey
        bne halo
copied  txa
        dex
        and #PLANE_BANKS-1
        beq done
        txa
        bne piece               ; always
done    rts
        .bend

        .if FULL
;-----------------------------------------------------------------------
; engine_stop: see docs/internals/engines.md.
;
; Clobbers: A, X, Y
; Cost:     200 cycles a tile after an odd number of steps; else about 150
;           in all, or 12 if it is stopped already
;-----------------------------------------------------------------------
engine_stop
        .block
        bit plane_running
        bmi running
        rts
running lda plane_front
        beq null
        jsr plane_first_tile
        beq null
tile    jsr plane_point
row     lda (plane_cells),y
        sta (plane_old_cells),y
        dey
        bpl row
        jsr plane_next_tile
        bne tile
null    jmp plane_show_first
        .bend
        .endif

;-----------------------------------------------------------------------
; engine_prepare: see docs/internals/engines.md.
;
; Clobbers: A, X, Y
; Cost:     110,000 cycles for STALE_A; plane_join_all for STALE_B
;-----------------------------------------------------------------------
engine_prepare
        .block
        lda engine_stale
        and #STALE_A
        beq links
        ldx #0
entry   jsr plane_fill_tables
        inx
        bne entry
        jsr plane_make_copies
links   lda engine_stale
        and #STALE_B
        beq fresh
        jsr plane_join_all
fresh   lda #0
        sta engine_stale
        rts
        .bend

;-----------------------------------------------------------------------
; plane_fill_tables: fill entry X of each table.
;
; Needs:    the entries below X, as those by marks follow from that of X/2
; Clobbers: A, Y
; Cost:     about 160 cycles
;-----------------------------------------------------------------------
plane_fill_tables
        .block
        #sliced_sums
        eor #SLICED_FLIP
        sta PLANE_TWOS,x
        lda sliced_odd
        sta PLANE_ODD,x
        #sliced_twos_with PLANE_WEST_SIDE
        sta PLANE_TWOS_WEST,x
        #sliced_twos_with PLANE_EAST_SIDE
        sta PLANE_TWOS_EAST,x

        txa
        lsr a
        tay
        lda #1<<3               ; a mark in row 0 needs lines up to 2
        cpx #2
        bcc stop
        lda PLANE_STOP,y
        asl a
stop    sta PLANE_STOP,x

        txa
        beq done
        ldy #$ff                ; Y = the first row that is marked
first   iny
        lsr a
        bcc first
        tya
        asl a
        cpy #2
        bcs own
        adc #<plane_entries_above
        bne entry               ; always, since it is odd
own     adc #<(plane_entries-(2*2)-1) ; C is set
entry   sta PLANE_ENTRY,x
done    rts
        .bend
