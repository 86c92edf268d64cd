;=======================================================================
; The plane's memory, and the terms that its sources use.
;
; tile     8x8 cells: eight bytes, lines 0 to 7. One that does not exist is
;          empty, and so are the columns of cells on both sides of it
; record   what is known of a tile: a byte in each of 16 arrays
; bank     a quarter of the tiles, by column mod 4. A tile's number counts
;          within its bank, and number 0 is the *null tile*, which stands
;          for any that does not exist
; front    the bitmap on show, which a step reads
; back     the other one. It holds the generation before the front's, and
;          a step turns it into the generation after
; parity   0 when the front is PLANE_BITMAP, and 1 when it is the other
; changed  a byte that differs from itself two generations earlier
; marks    a byte of a tile: bit n says that row n changed, or a cell beside it
; halo     a byte of a tile: bit n is the cell just west, or east, of row n
; run      the rows of one column that a step reads in one go
; place    one of the 960 characters of the bitmaps. A tile in the window
;          has its cells in the place where they belong
; lodger   a tile outside the window. It has any place, black on black
; span     the square of PLANE_SPAN tiles from tiles_origin, which holds
;          every tile. It moves when a tile is needed outside it
;=======================================================================

PLANE_BANKS     = 4
PLANE_SPAN      = 255
PLANE_LINES     = 8

; The records of a bank, with the null tile's. The full build has as many as
; fit beside the shell. There is a place for every tile even in a bare one.
        .if FULL
PLANE_RECORDS   = 152
        .else
PLANE_RECORDS   = 240
        .endif
ENGINE_TILES    = PLANE_BANKS*(PLANE_RECORDS-1)
        .assert ENGINE_TILES < (COLUMNS*ROWS)

; The two pictures lie alike in their banks, so one write flips them.
PLANE_BITMAP    = $e000         ; the front whenever the engine is stopped
PLANE_BITMAP_2  = $a000
PLANE_SCREEN_2  = $8000
PLANE_OTHER     = >(PLANE_BITMAP:PLANE_BITMAP_2) ; eor mask between their pages
PLANE_VIEW      = $08           ; VIC_MEMORY: screen +$0000, bitmap +$2000
PLANE_BITMAP_PAGES = (COLUMNS*ROWS*PLANE_LINES)/256
PLANE_NULL_CELLS = SCREEN+SCREEN_CELLS ; and at the same place in the other

; A place's byte of the screen: the colour of living cells, then of dead ones.
PLANE_VACANT    = DARK_GREY<<4  ; its cells are all dead
PLANE_LODGED    = 0
PLANE_PLAIN     = CELL_COLOUR<<4
PLANE_HOT       = YELLOW<<4

;-----------------------------------------------------------------------
; The arrays. Each is four *pieces*, one for each bank, and a piece's number
; is its array's plus the bank. Where there are two, the first is for parity 0.
;-----------------------------------------------------------------------
; The *work* arrays, which engine_start derives.
PLANE_MARKS     = 0*PLANE_BANKS ; those that a step of that parity uses up
PLANE_WEST_HALO = 2*PLANE_BANKS
PLANE_EAST_HALO = 4*PLANE_BANKS
PLANE_QUEUE     = 6*PLANE_BANKS ; the next tile that has those marks
; The *kept* arrays, which hold the field even while the engine is stopped.
PLANE_NORTH     = 8*PLANE_BANKS ; the four neighbours, or 0
PLANE_SOUTH     = 9*PLANE_BANKS
PLANE_WEST      = 10*PLANE_BANKS
PLANE_EAST      = 11*PLANE_BANKS
PLANE_HIGH      = 12*PLANE_BANKS ; its cells in PLANE_BITMAP; 0 if it is free
PLANE_LOW       = 13*PLANE_BANKS
PLANE_COLUMN    = 14*PLANE_BANKS ; its position in tiles, mod 256
PLANE_ROW       = 15*PLANE_BANKS
PLANE_PIECES    = 16*PLANE_BANKS
PLANE_WORK_PIECES = PLANE_NORTH

; The work arrays lie together, with the tables after them. The kept arrays fill
; the gaps after SCREEN, before the second bitmap and after both bitmaps, and
; the rest lie before the copies of banks.s. Each PLANE_KEPT_n_END is a piece's number.
PLANE_WORK_PAGES = ((PLANE_WORK_PIECES*PLANE_RECORDS)+255)/256
PLANE_TABLE_PAGES = 6
PLANE_COPY_PAGES = (2*PLANE_BANKS)+2
PLANE_DERIVED   = (PLANE_WORK_PAGES+PLANE_TABLE_PAGES)*256
        .if FULL
PLANE_COPIES    = PLANE_SCREEN_2-(PLANE_COPY_PAGES*256)
PLANE_WORK      = PLANE_SCREEN_2+$400
PLANE_KEPT_2    = PLANE_WORK+PLANE_DERIVED
ENGINE_RAM      = PLANE_KEPT_5
        .else
PLANE_WORK      = PLANE_SCREEN_2-PLANE_DERIVED
PLANE_KEPT_2    = PLANE_SCREEN_2+$400
ENGINE_RAM      = PLANE_WORK
        .assert PLANE_KEPT_2_END == PLANE_PIECES
        .endif
PLANE_TABLES    = PLANE_WORK+(PLANE_WORK_PAGES*256)
PLANE_KEPT_1    = SCREEN+$400
PLANE_KEPT_3    = PLANE_BITMAP_2+(PLANE_BITMAP_PAGES*256)
PLANE_KEPT_4    = PLANE_BITMAP+(PLANE_BITMAP_PAGES*256)
PLANE_KEPT_1_END = PLANE_WORK_PIECES+((IO_AREA-PLANE_KEPT_1)/PLANE_RECORDS)
PLANE_KEPT_2_END = min(PLANE_KEPT_1_END+((PLANE_BITMAP_2-PLANE_KEPT_2)/PLANE_RECORDS), PLANE_PIECES)
PLANE_KEPT_3_END = min(PLANE_KEPT_2_END+((SCREEN-PLANE_KEPT_3)/PLANE_RECORDS), PLANE_PIECES)
PLANE_KEPT_4_END = min(PLANE_KEPT_3_END+((SPRITE_SHAPES-PLANE_KEPT_4)/PLANE_RECORDS), PLANE_PIECES)
PLANE_KEPT_5    = PLANE_COPIES-((PLANE_PIECES-PLANE_KEPT_4_END)*PLANE_RECORDS)

HISTORY_RAM     = IO_AREA
HISTORY_END     = PLANE_BITMAP
LENT_A          = PLANE_COPIES+256 ; with the second screen, work arrays and tables
LENT_A_END      = PLANE_KEPT_2
LENT_B          = PLANE_KEPT_1  ; the links between neighbours
LENT_B_END      = PLANE_KEPT_1+((PLANE_HIGH-PLANE_NORTH)*PLANE_RECORDS)
SCRATCH_FIELD   = PLANE_BITMAP_2 ; to PLANE_KEPT_3
PLANE_HINTS     = PLANE_KEPT_3-$400 ; see places.s. The shell may overwrite them
        .if FULL
        .assert (SCRATCH_FIELD+(ENGINE_TILES*TILE_BYTES)) <= PLANE_HINTS
        .endif

plane_piece_in .segment
        .if (\2 >= \3)&(\2 < \4)
@1      = \5+((\2-\3)*PLANE_RECORDS)
        .endif
        .endm

; #plane_piece "name", number: names the address of that piece.
plane_piece .segment
        #plane_piece_in "@1", \2, 0, PLANE_WORK_PIECES, PLANE_WORK
        #plane_piece_in "@1", \2, PLANE_WORK_PIECES, PLANE_KEPT_1_END, PLANE_KEPT_1
        #plane_piece_in "@1", \2, PLANE_KEPT_1_END, PLANE_KEPT_2_END, PLANE_KEPT_2
        #plane_piece_in "@1", \2, PLANE_KEPT_2_END, PLANE_KEPT_3_END, PLANE_KEPT_3
        #plane_piece_in "@1", \2, PLANE_KEPT_3_END, PLANE_KEPT_4_END, PLANE_KEPT_4
        #plane_piece_in "@1", \2, PLANE_KEPT_4_END, PLANE_PIECES, PLANE_KEPT_5
        .endm

;-----------------------------------------------------------------------
; Tables, which engine_prepare builds.
;-----------------------------------------------------------------------
; By a byte of cells, its sums (see sliced.s): with dead cells on both sides,
; and the twos with a living cell to the west, or to the east.
PLANE_ODD       = PLANE_TABLES
PLANE_TWOS      = PLANE_TABLES+$100
PLANE_TWOS_WEST = PLANE_TABLES+$200
PLANE_TWOS_EAST = PLANE_TABLES+$300

; By a tile's marks: the bit of the first line that its run need not read,
; if that is in the tile; and the low byte of its vector in plane_entries.
PLANE_STOP      = PLANE_TABLES+$400
PLANE_ENTRY     = PLANE_STOP+$100

;-----------------------------------------------------------------------
; The zero page.
;-----------------------------------------------------------------------
; What belongs to an axis is in a group, which X = PLANE_X or PLANE_Y picks.
PLANE_X         = 0
PLANE_Y         = 17

plane_resume    = *
                *= ENGINE_ZP
; Only a running engine needs these.
LENT_ZP         = *
sliced_zp       *= *+SLICED_BYTES
plane_patience  *= *+1          ; retire.s: generations until the next look
plane_scratch   *= *+16         ; retire.s and review.s each name these
LENT_ZP_END     = *

; The interface: see docs/internals/engines.md.
ESCAPED_BYTES   = 3
escaped         *= *+ESCAPED_BYTES
tile_column     *= *+1
tile_row        *= *+1
tile_cells      *= *+PLANE_LINES
TILE_BYTES      = *-tile_column

; span.s. The two positions are signed and in tiles; the rest count from
; tiles_origin.
tiles_origin    *= *+4
window_corner   *= *+4
plane_gap       *= *+2          ; window_corner, or a large number if it is far
plane_inside    *= *+1          ; the first tile of the span that is not before
plane_beyond    *= *+1          ; the window, and the first that is after it
plane_spot      *= *+2          ; signed: the tile to find or make
plane_at        *= *+1          ; the same as PLANE_COLUMN or PLANE_ROW has it
plane_least     *= *+1          ; the bounds of the tiles
plane_most      *= *+1
                .assert * == (tiles_origin+PLANE_Y)
                *= *+PLANE_Y
tiles_origin_y  = tiles_origin+PLANE_Y
window_corner_y = window_corner+PLANE_Y

; step.s and start.s
plane_front     *= *+1          ; eor mask from PLANE_BITMAP to the front
plane_running   *= *+1          ; bit 7: the back and the work arrays are valid
plane_heads     *= *+(2*PLANE_BANKS) ; of the queues, by parity and bank

; records.s. With a tile in Y, these pointers address its record.
plane_bank      *= *+1          ; the one that is selected
plane_highs     *= *+2
plane_lows      *= *+2
plane_columns   *= *+2
plane_rows      *= *+2
plane_queues    *= *+2          ; those of parity 0
plane_array     *= *+2          ; any other, for a moment
plane_cells     *= *+2          ; a tile's cells in the front,
plane_old_cells *= *+2          ; and in the back
plane_walk_bank *= *+1          ; where plane_next_tile has got to
plane_walk_tile *= *+1

; pool.s, by bank
plane_tops      *= *+PLANE_BANKS ; the highest record that has been used
plane_frees     *= *+PLANE_BANKS ; how many below that are free
plane_hands     *= *+PLANE_BANKS ; the last that was tried for freeing
plane_new       *= *+1          ; the tile being made, freed or moved

; places.s
plane_place     *= *+2          ; its byte of SCREEN
plane_rover     *= *+1          ; how many rows had no vacancy,
plane_rover_column *= *+1       ; and the first place of the next to look at
plane_across    *= *+1          ; from plane_outside
plane_down      *= *+1
plane_colour    *= *+1          ; of a new tile in the window

; The kernel. With Y = the low byte of a tile's address plus a row:
plane_row       *= *+2          ; that row of the front,
plane_row_below *= *+2          ; the one below it,
plane_out       *= *+2          ; and that row of the back
plane_to_end    *= *+2          ; the `end` of the bank in hand; see banks.s
plane_queued    *= *+1          ; the tile that was last taken from the queue
plane_tile      *= *+1          ; the tile being read,
plane_above     *= *+1          ; and the one before it
plane_marks     *= *+1          ; those of the last tile that had any
plane_stop      *= *+1          ; the bit of the line at which the run ends
plane_west      *= *+1          ; the tile's western halo, OR plane_stop
plane_east      *= *+1          ; its eastern halo
plane_any       *= *+1          ; the OR of those two
plane_row_7     *= *+1          ; the last row of the tile above
plane_above_y   *= *+1          ; Y for that row,
plane_tile_y    *= *+1          ; and for the first row of plane_tile
plane_changes   *= *+1          ; marks that are not yet flushed: for the tile,
plane_changes_west *= *+1       ; and for its neighbours
plane_changes_east *= *+1

plane_temp      *= *+4          ; for a routine that calls none that uses it

; retire.s
plane_floors    *= *+4          ; by way, the lead at which a search last failed

ENGINE_ZP_END   = *
                *= plane_resume

; #plane_hold, #plane_release: between these the shell cannot abandon the
; engine, so the kept arrays may be inconsistent. They nest, and clobber C.
; The release sets N if the shell may abandon it again.
plane_hold .macro
        .if FULL
        lsr step_abortable
        .endif
        .endm

plane_release .macro
        .if FULL
        asl step_abortable
        .endif
        .endm
