;=======================================================================
; The fast engine's memory, and the constants that its parts share.
;=======================================================================

; Two screens. In sparse mode only the centred one is shown, and the
; other holds each changed character's toggle.
CENTRED_SCREEN  = $cc00
CENTRED_CHARSET = $d800
CENTRED         = CENTRED_SCREEN+FIELD_OFFSET
ALIGNED         = FIELD_SCREEN
TOGGLES         = ALIGNED
LINKS           = $c400         ; by screen offset: the row's next change
SHOW_ALIGNED    = CHARS_VIEW
SHOW_CENTRED    = (CENTRED_SCREEN&$3c00>>6).(CENTRED_CHARSET&$3800>>10)

; The toggle of a window's middle, on page 10 x class above + class below.
CLASSES         = 10
LOOKUP          = ENGINE_RAM

; Tables by window; tables/fast.s says what each holds.
ABOVE           = $e000         ; includes LOOKUP's first page
BELOW           = $e100
CENTRE          = $e200
SHIFTED         = $e300
CENTRE_DEAD     = $e400
LOW_DEAD        = $e500
CELLS           = $e600
CELLS_16        = $e700
LOW_CELLS       = $e800
CENTRE_CELLS    = $e900

RUN_INDEX       = $ea00         ; by row mask: its entry in a band's page
RUN_ENTRIES     = $eb00         ; a page for each band
RUNS            = $ef00
RUNS_END        = $fd80

; By 16 x row of the band + toggle: the rows to test on that side of it.
LEFT_MARKS      = $fe00
RIGHT_MARKS     = $fe80

; A band is eight rows, one bit each in a row mask.
BAND_ROWS       = 8
BANDS           = (ROWS+BAND_ROWS-1)/BAND_ROWS
LAST_BAND_MASK  = $ff>>(BANDS*BAND_ROWS-ROWS)
BOUNDARIES      = COLUMNS+1     ; boundary n is on the left of column n
NONE            = $ff           ; in place of a column

; The mode follows the changed characters in every fourth row.
SAMPLE_PHASE    = ROWS > 1
SAMPLE_ROWS     = (ROWS+3-SAMPLE_PHASE)/4
SAMPLE_SIZE     = SAMPLE_ROWS*COLUMNS
        .if FULL
DENSE_PERCENT   = 39            ; from here the next step is dense
        .else
DENSE_PERCENT   = 29
        .endif
SPARSE_PERCENT  = DENSE_PERCENT-6 ; below this the next is sparse again
SWEEP_PERCENT   = 48            ; from here sweeping beats applying
DENSE_AT        = SAMPLE_SIZE*DENSE_PERCENT/100+1
SWEEP_AT        = SAMPLE_SIZE*SWEEP_PERCENT/100+1

MODE_SPARSE     = 0
MODE_ENTERING   = 1             ; dense, and the last step was not
MODE_CENTRED    = 2             ; dense, with that screen shown
MODE_ALIGNED    = $80

code_resumes    = *

lookup_ptr      = chars_left    ; its low byte is 0 while running
last_column     = chars_ptr     ; where the band being tested ends

                *= CHARS_ZP_END
mode            *= *+1
sample          *= *+1
band_low        *= *+BANDS      ; the first and last columns that changed
band_high       *= *+BANDS      ; near each band; NONE and 0 if none did
row_heads       *= *+ROWS       ; each row's leftmost change, or NONE
born            = row_heads     ; dense mode: a column's births
tally           = new_changes   ; and their count; see tally_column
                *= *+1          ; boundary -1 of the first band
masks           *= *+(BANDS*BOUNDARIES) ; rows to test beside each boundary
                .assert * <= $100
work            = masks         ; temporaries of the table builders

                *= RUN_ENTRIES  ; labels for profiles and monitors
run_entries     *= RUNS
runs            *= RUNS_END
dead_row        *= *+COLUMNS    ; what lies beyond a dead edge
row_buffer      *= *+COLUMNS+2
cell_changes    *= *+18         ; by neighbours, + 9 if alive: $ff or 0
seam_mask       *= *+1          ; $ff on a torus, 0 with dead edges
built_for       *= *+1          ; the edges_wrap that the code is set for
living          *= *+2          ; dense mode: the population
sweeps          *= *+1          ; dense mode: pairs of steps so far
edge_windows    *= *+3
                .assert * <= LEFT_MARKS

                *= code_resumes

; Code that serves six rows steps X through their offsets.
GROUP_ROWS      = 6
GROUPS          = (ROWS+GROUP_ROWS-1)/GROUP_ROWS

; #band_rows "name", band: expands #name n for each row of the band.
band_rows .macro
        .if \2+1 == BANDS
        #for_each "@1", \2*BAND_ROWS, ROWS
        .else
        #for_each "@1", \2*BAND_ROWS, \2+1*BAND_ROWS
        .endif
        .endm

; #last_row_of group: loads X with the offset of its last row.
last_row_of .macro
        .if \1+1*GROUP_ROWS <= ROWS
        ldx #GROUP_ROWS-1*SCREEN_COLUMNS
        .else
        ldx #ROWS-1-(\1*GROUP_ROWS)*SCREEN_COLUMNS
        .endif
        .endm

; #row_up: moves X up a row, and clears C if there is none. Clobbers A.
row_up .macro
        txa
        axs #SCREEN_COLUMNS
        .endm
