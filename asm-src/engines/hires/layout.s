;=======================================================================
; The hires engine's memory, and the terms that its sources use.
;
; tile     the 8x8 cells of one character: eight bytes, lines 0 to 7
; front    the bitmap on show, which a step reads
; back     the other one. It holds the generation before the front's, and
;          a step turns it into the generation after
; changed  a byte that differs from itself two generations earlier
; marks    a byte for each tile: bit n asks for five rows to be read from
;          line n down, because the middle one is next to a change
; due      the marks that this step uses up. It writes the other set
; run      the rows of one column that a step reads in one go
; slot     a tile's position in its column, from 1 to ROWS
; seam     the gap between slot ROWS and slot 1. It is the screen's top
;          and bottom edge, unless engine_start has moved it on a torus
;=======================================================================

HIRES_SWEEPS    = (COLUMNS > 3)&(ROWS > 1) ; on less, runs are always quicker
HIRES_TILES     = COLUMNS*ROWS
HIRES_TILE_BYTES = 8
HIRES_ROW_BYTES = SCREEN_COLUMNS*HIRES_TILE_BYTES
HIRES_LAST_COLUMN = COLUMNS-1

; The two pictures lie alike in their banks, so one write flips them.
HIRES_BITMAP    = BITMAP        ; the front whenever the engine is stopped
HIRES_BITMAP_2  = $a000
HIRES_SCREEN_2  = SCREEN_2
HIRES_OTHER     = >(HIRES_BITMAP:HIRES_BITMAP_2) ; eor mask between their pages
HIRES_VIEW      = $08           ; VIC_MEMORY: screen +$0000, bitmap +$2000
HIRES_ORIGIN    = FIELD_OFFSET*HIRES_TILE_BYTES
HIRES_LAST_ROW  = (SCREEN_ROWS-1)*HIRES_ROW_BYTES ; of tiles; it begins a page

ENGINE_RAM      = $8000
SCRATCH_FIELD   = HIRES_BITMAP_2
LENT_A          = ENGINE_RAM    ; engine_prepare rebuilds these tables,
LENT_A_END      = HIRES_BITMAP_2
LENT_B          = $c400         ; and every engine_start derives these
LENT_B_END      = $d000-128     ; the rest is for the shell's bit_counts
LENT_ZP         = HIRES_COLUMN_0 ; and these
LENT_ZP_END     = HIRES_COLUMN_0+HIRES_HANDLES

; The history begins after the program (see kernel.s), and goes on beneath I/O.
; A field that leaves the last row of tiles free adds a page of each bitmap.
        .if STATUS_FITS
history_gaps .macro
        #history_gap ENGINE_RAM, HIRES_BITMAP_2+HIRES_LAST_ROW
        #history_gap HIRES_BITMAP_2+HIRES_LAST_ROW+256, IO_AREA
        #history_gap HIRES_BITMAP, HIRES_BITMAP+HIRES_LAST_ROW
        .endm
HISTORY_END     = HIRES_BITMAP+HIRES_LAST_ROW+256
        .else
history_gaps .macro
        #history_gap ENGINE_RAM, IO_AREA
        .endm
HISTORY_END     = HIRES_BITMAP
        .endif
HISTORY_HAS_GAPS = 1

;-----------------------------------------------------------------------
; Tables by tile. A tile's number is 32 x (column mod 8) + slot, so a
; group of eight columns fills a page of each, and code reaches a group
; by having its pages patched in. Slot 0 lies above the seam.
;-----------------------------------------------------------------------
HIRES_STRIDE    = 32
HIRES_GROUPS    = (COLUMNS+7)/8
HIRES_GROUP_BITS = %111         ; of a page

; The two sets of marks.
HIRES_MARKS     = $8800
HIRES_MARKS_2   = $9800
HIRES_OTHER_SET = >(HIRES_MARKS:HIRES_MARKS_2)

; The address of the tile to the west, in HIRES_BITMAP_2. Bit 7 of the
; high byte is clear in a side column whose neighbour beyond the edge needs
; a page of its own, and the whole byte is 0 beyond the seam. Low bytes
; repeat every 32 columns, so the fifth group uses the first's.
HIRES_TILE_HIGH = $9000
HIRES_TILE_LOW  = $c400
HIRES_LOW_BITS  = %11
HIRES_STATES    = $c800         ; see states.s
        .assert ((HIRES_MARKS.HIRES_MARKS_2.HIRES_TILE_HIGH.HIRES_STATES)&$7ff) == 0
        .assert (HIRES_TILE_LOW&$3ff) == 0

; These are the same for every group.
HIRES_ABOVE     = $cd00         ; hires_out_0's page, less hires_out's
HIRES_BAND_BIT  = $8f00         ; the tile's bit in its column's bands

; Tables by a tile's marks. Lines 8 to 11 are in the tile below.
HIRES_BITS      = $9d00         ; how many are set, in any byte
HIRES_RUN_END   = $9e00         ; the last line to read
HIRES_RUN_SPAN  = $9f00         ; that, eor the first
HIRES_RUN_ENTRY = $9700         ; the low byte of its hires_entries vector

; So that a step need not search for marks, each column has a zero-page
; byte whose bits say which *bands* of HIRES_BAND slots hold any. A column's
; *handle* is the address of its byte in the set being written. The two
; sets are $80 apart, so with either handle in X, `HIRES_DUE,x` wraps to the
; byte in the other set. A byte that is not zero ends each set.
HIRES_BAND      = (ROWS+7)/8
HIRES_BANDS     = (ROWS+HIRES_BAND-1)/HIRES_BAND
HIRES_COLUMN_0  = ENGINE_ZP
HIRES_DUE       = $80
HIRES_HANDLES   = SCREEN_COLUMNS+1 ; in a set, at most
ENGINE_ZP_END   = HIRES_COLUMN_0+HIRES_DUE+HIRES_HANDLES

; Tables by a column's bands.
HIRES_SCAN_END  = $ce00         ; the last slot to search
HIRES_SCAN_SPAN = $cf00         ; that, eor the first

; A table by handle: see states.s. One set lies over the cursor's shape.
HIRES_COLUMN_STATES = SPRITE_SHAPES-HIRES_COLUMN_0

; The gap after the second bitmap is for the shell's variables.
SHELL_PAGE      = HIRES_BITMAP_2+HIRES_LAST_ROW+(STATUS_FITS*256)+((1-STATUS_FITS)*HIRES_ROW_BYTES)
SHELL_PAGE_END  = SCREEN

;-----------------------------------------------------------------------
; Tables by a byte of cells: the sum of each cell and the two beside it,
; as two bit planes. There is one for each state of the two cells that
; lie just outside the byte.
;-----------------------------------------------------------------------
HIRES_SUMS      = $8400
HIRES_SUMS_WEST = $8600
HIRES_SUMS_EAST = $8d00
HIRES_SUMS_BOTH = $9500
HIRES_ODD       = $000          ; the planes, within a table
HIRES_TWOS      = $100          ; eor SLICED_FLIP

; Only bit 0 of a western neighbour is read, and bit 7 of an eastern one.
; Beyond a dead edge, three pages of tables with that bit clear stand in.
HIRES_NO_WEST   = HIRES_TILE_LOW ; multiples of 8
HIRES_NO_EAST   = HIRES_BITS    ; small numbers, and the first is 0
        .assert HIRES_RUN_END == (HIRES_NO_EAST+$100)
        .assert HIRES_RUN_SPAN == (HIRES_NO_EAST+$200)

;-----------------------------------------------------------------------
; Offsets from the tile to the west, where HIRES_TILE_LOW points.
;-----------------------------------------------------------------------
HIRES_WEST      = 0
HIRES_CENTRE    = HIRES_TILE_BYTES
HIRES_EAST      = 2*HIRES_TILE_BYTES
HIRES_WEST_WRAPPED = HIRES_CENTRE+(HIRES_LAST_COLUMN*HIRES_TILE_BYTES)
HIRES_EAST_WRAPPED = HIRES_CENTRE-(HIRES_LAST_COLUMN*HIRES_TILE_BYTES)
HIRES_OUT       = HIRES_CENTRE-1 ; the line above
HIRES_OUT_0     = HIRES_CENTRE+7-HIRES_ROW_BYTES ; the same, from line 0
HIRES_OUT_0_WRAPPED = HIRES_OUT_0+(ROWS*HIRES_ROW_BYTES) ; in the top row

hires_resume    = *
                *= HIRES_COLUMN_0+HIRES_HANDLES
; These two last from one start to the next.
hires_front     *= *+1          ; eor mask from HIRES_BITMAP_2 to the front
hires_top_slot  *= *+1          ; the slot of the screen's top row

; The edges, as engine_start found them. The page of a neighbour beyond
; a side is (the tile's own page AND hires_wrap) + that side's variable.
hires_wrap      *= *+1          ; $ff for a torus, 0 for dead edges
hires_west_page *= *+1
hires_east_page *= *+1

; With Y = HIRES_TILE_LOW + line, these address one row of the front,
hires_west      *= *+2
hires_centre    *= *+2
hires_east      *= *+2
; and these the back's row above it: at lines 1 to 7, and at line 0.
hires_out       *= *+2
hires_out_0     *= *+2

; The last four rows read, by line mod 4, and their sums.
hires_cells     *= *+4
sliced_zp       *= *+SLICED_BYTES
hires_temp      = sliced_temp

; Runs.
hires_handles   *= *+1          ; one less than the first column's handle
hires_column    *= *+1          ; the handle
hires_kind      *= *+1          ; the entry of hires_kinds that is patched in,
hires_due_page  *= *+1          ; and the page of due marks that it names
hires_side_page *= *+1          ; hires_west_page or hires_east_page
hires_tile      *= *+1
hires_last_tile *= *+1          ; of the column's search
hires_after_seam *= *+1         ; the same after crossing the seam; usually 0
hires_last_y    *= *+1          ; of the run
hires_saved_y   *= *+1
hires_marks     *= *+1          ; not yet flushed: for this column,
hires_marks_west *= *+1         ; and for its neighbours
hires_marks_east *= *+1
hires_unchanged *= *+1          ; bit 7: this step has flushed no marks

; Sweeps: see crowding.s.
hires_sweeping  *= *+1          ; bit 7: compute every byte, without marks
hires_countdown *= *+1          ; busy steps until the marks are counted
hires_credit    *= *+1          ; sweeping ends when this runs out
hires_probe_column *= *+1
hires_probe_slot *= *+1
hires_first_step *= *+1         ; $ff until there has been a sweep, then 0

; Counts: see counts.s and review.s.
hires_totals    *= *+6
hires_states_void *= *+1        ; bit 7: HIRES_STATES is invalid

; Outside the kernel for runs. With Y = a slot, these three address a
; column's entries in the tables by tile.
hires_lows      *= *+2
hires_highs     *= *+2
hires_states    *= *+2
hires_first     *= *+2          ; two general pointers
hires_second    *= *+2
hires_tally     *= *+2
hires_scratch   *= *+10         ; each routine names its own
                .assert * <= (HIRES_COLUMN_0+HIRES_DUE)
                *= hires_resume
