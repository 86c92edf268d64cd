;=======================================================================
; The fast engine's memory, and the constants that its parts share.
;=======================================================================

; Each screen code is a *window*: four columns of two cells, with the top
; row in its low nibble. A step computes two columns, its *own*; the other
; two are a *copy* of a neighbour's own, shifted right by one bit. At one
; end of a row, that neighbour is at the other end, across the *seam*.
;
;       column           0    1    2    3
;       bits            $22  $88  $11  $44
;       aligned screen  x+1   x   x-1  x-2     the copy is from the left
;       centred screen  x-1   x   x+1  x+2     the copy is from the right
;
; Here x is the left cell of the character at that place. The screens are
; mirror images, so one table serves both: the next state of columns 2
; and 1 of a window is columns 0 and 1 of that place on the other screen.
COLUMN_0        = $22
COLUMN_1        = $88
COLUMN_2        = $11
OWN             = COLUMN_0.COLUMN_1
COPIED          = OWN>>1
TOP_ROW         = $0f
BOTTOM_ROW      = $f0

CENTRED_SCREEN  = $c400
CENTRED_CHARSET = $d800
ALIGNED         = SCREEN+FIELD_OFFSET
CENTRED         = CENTRED_SCREEN+FIELD_OFFSET
SHOW_ALIGNED    = CHARS_VIEW
SHOW_CENTRED    = ((CENTRED_SCREEN&$3c00)>>6).((CENTRED_CHARSET&$3800)>>10)
LAST_COLUMN     = COLUMNS-1
LAST_ROW        = ROWS-1

; What the shell may use. The centred screen is hidden while stopped.
SCRATCH_FIELD   = CENTRED_SCREEN
HISTORY_RAM     = $c800
HISTORY_END     = $cd00
SHELL_PAGE      = HISTORY_END   ; for its rare variables
SHELL_PAGE_END  = SHELL_PAGE+256
LENT_CLASSES    = 3             ; in LENT_A, whose pages can be built by themselves
LENT_A          = LOOKUP
LENT_A_END      = LOOKUP+(LENT_CLASSES*CLASSES*256)
LENT_B          = LENT_A_END
LENT_B_END      = SCREEN

; Tables by window.
ENGINE_RAM      = $5c00
ABOVE           = $ce00         ; LOOKUP's first page + 10 x class of bottom row
BELOW           = $cf00         ; the class of its top row
MIDDLE          = $e000         ; its columns 2 and 1, moved to 0 and 1
CLASSES         = 10
LOOKUP          = $5c00         ; MIDDLE a generation later, on page
                                ; ABOVE[window above] + BELOW[window below]
                .assert LOOKUP+(CLASSES*CLASSES*256) <= SCREEN

; The two directions of a step.
TO_CENTRED      = 0
TO_ALIGNED      = 1

; Sparse mode cuts the field into *bands*. For each direction, a band has a
; row of *masks*, in which bit n+1 asks for a test in the band's row n.
; Mask i lies between columns i-1 and i, and counts for both. Two more
; masks lie before mask 0, so code that uses them adds BIAS to a column.
; A step clears its *due* masks as it goes, and marks the *next* step's.
BAND_ROWS       = 6
BANDS           = (ROWS+BAND_ROWS-1)/BAND_ROWS
FIRST_ROW_BIT   = 1<<1
LAST_ROW_BIT    = 1<<BAND_ROWS
ALL_ROWS        = (2*LAST_ROW_BIT)-FIRST_ROW_BIT
BIAS            = 2
MASKS_PER_BAND  = BIAS+SCREEN_COLUMNS+1
NONE            = $fe           ; no column; as a mask, it ends a search

; engine_start builds these in the shell's text screen, of which only the
; last row is in use while the engine runs.
CELLS           = TEXT_SCREEN   ; by window: how many of its cells live
MASKS           = TEXT_SCREEN+$100 ; a page for each direction
DEAD_ROW        = MASKS+256-SCREEN_COLUMNS-1 ; what lies past a dead edge
MARKS           = TEXT_SCREEN+$300 ; see build_marks
                .assert MASKS+(BANDS*MASKS_PER_BAND) <= DEAD_ROW

; The code that unroll.s writes: a page for each band in each direction,
; and then their chains.
BAND_PAGES      = $e100
CHAINS          = BAND_PAGES+(2*BANDS*256)
CHAINS_END      = SPRITE_SHAPES
COLOUR_BYTES    = 154+((COLUMNS < SCREEN_COLUMNS)*16) ; of colour.s, at most
        .if FULL
COLOURS_HIGH    = (chains_stop+COLOUR_BYTES) <= edge_site_low ; colour.s fits after them
        .else
COLOURS_HIGH    = 0
        .endif

; weights.s and tables/screen.s end the shell's page, if its variables leave room.
TABLES_BYTES    = 143
TABLES_AT       = SHELL_PAGE_END-TABLES_BYTES
        .if FULL
TABLES_HIGH     = (SHELL_PAGE+VARIABLE_BYTES) <= TABLES_AT
        .else
TABLES_HIGH     = 0
        .endif

; The operands that reach beyond the top or the bottom edge, the sweeps' and
; then the chains': where each is, and its value on a torus.
SWEEP_SITES     = 4*SWEEPS
EDGE_SITES      = SWEEP_SITES+8 ; at most
edge_site_low   = CHAINS_END-(4*EDGE_SITES)-1
edge_site_high  = edge_site_low+EDGE_SITES
edge_wrapped_low = edge_site_high+EDGE_SITES
edge_wrapped_high = edge_wrapped_low+EDGE_SITES
edge_sites      = CHAINS_END-1  ; how many there are

; Dense mode starts when enough has changed in one row of each band.
SAMPLE_ROW      = 2
SAMPLE_ROWS     = (ROWS+BAND_ROWS-1-SAMPLE_ROW)/BAND_ROWS
DENSE_PERCENT   = 36
DENSE_AT        = ((SAMPLE_ROWS*COLUMNS*DENSE_PERCENT)/100)+1
SWEEPS          = (ROWS > (SAMPLE_ROW+1))&(COLUMNS > 1) ; else always sparse

; `mode` is SHOW_ALIGNED or SHOW_CENTRED, with these bits.
MODE_NOT_SPARSE = $80
MODE_CENTRED    = $40           ; that screen is on show
MODE_ASLEEP     = $01           ; period 1 or 2: a step only flips screens
MODE_FLIP       = MODE_CENTRED.(SHOW_ALIGNED:SHOW_CENTRED)
MODE_VIEW_BITS  = $1e
                .assert (SHOW_ALIGNED.SHOW_CENTRED.MODE_VIEW_BITS) == MODE_VIEW_BITS

; Its zero page ends just below the shell's busy variables, and spares the rest.
SPARE_ZP        = chars_ptr+2
SPARE_ZP_END    = $6a

layout_resumes  = *

                *= SPARE_ZP_END
lookup_ptr      *= *+2          ; its low byte is 0 while running
sample          *= *+1          ; changes in the sample rows; 0 between steps
last_run        *= *+1          ; the column after a band's latest run
        .assert * <= SLOTS, "chains.s names these, so they must not look like slots"
row_pointers    *= *+(2*SCREEN_ROWS) ; dense mode: each row's place in LOOKUP
LENT_ZP         = row_pointers
LENT_ZP_END     = *
mode            *= *+1
painted_with    *= *+1          ; the birth_colour of the empty characters
seam_mask       *= *+1          ; OWN on a torus, 0 with dead edges
sweep_credit    *= *+1          ; dense mode ends when this runs out
probe_column    *= *+1
paint_pass      *= *+1          ; see paint_some
paint_colour    *= *+1
centred_cells   *= *+2          ; the living cells of the centred screen
centred_counted *= *+1          ; 1 if that is up to date, SUMS_FINAL if all
                                ; three sums will stay so, else 0
ramp_tick       *= *+1          ; tick_count and the low byte of generation
ramp_generation *= *+1          ; when birth_colour last moved

; The *bounds*, by direction x BANDS + band: the lowest and highest column,
; with BIAS, whose change may have marked the band; or NONE and 0.
band_low        *= *+(2*BANDS)
band_high       *= *+(2*BANDS)

work            *= *+24         ; temporaries of any one routine
ENGINE_ZP_END   = *

SLOTS           = $80           ; over row_pointers, at start-up: see chains.s
SLOTS_END       = LENT_ZP_END

                *= BAND_PAGES   ; labels for profiles and monitors
band_pages      *= CHAINS
chains          *= layout_resumes

; #direction name: sets the variables that describe a step TO_CENTRED or
; TO_ALIGNED, for the macros that unroll one.
direction .macro
step_dir .var \1
next_masks .var MASKS+((1-\1)*256)
due_bands .var \1*BANDS
next_bands .var (1-\1)*BANDS
        .if \1 == TO_CENTRED
old_screen .var ALIGNED
new_screen .var CENTRED
copy_from .var 1                ; the neighbour that a new window copies
seam_column .var LAST_COLUMN    ; the column that copies across the seam
        .else
old_screen .var CENTRED
new_screen .var ALIGNED
copy_from .var -1
seam_column .var 0
        .endif
        .endm

; #window_table table, weights, base: calls build_table.
window_table .macro
        lda #\3
        ldx #\2-window_weights
        ldy #>\1
        jsr build_table
        .endm

; #show_view: flips to the screen in A. The full build leaves that to the
; frame interrupt: a flip in mid-row would draw old codes in the new charset.
show_view .macro
        .if FULL
        sta view_memory
        .else
        sta VIC_MEMORY
        .endif
        .endm
