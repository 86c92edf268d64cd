;=======================================================================
; How variables are declared, and the few that have no owner.
;
; A file declares its own after one or more of these, and before #code.
;
;   #zero_page       pointers, and what the interrupts need to be quick
;   #busy_variables  those that very many instructions name. They take the top
;                    of the zero page, if the engine leaves that. The KERNAL has
;                    it back while the drive is open, so nothing may use them then
;   #variables       most others. They take the zero page that the engine
;                    has to spare, if any
;   #rare_variables  those that few instructions name. They take no zero page
;   #cold_variables  the busiest of a cold part's, in the zero page that the engine
;                    lends, if it does. They have no first value
;
; Any file may read them. Only that one writes them, unless their comment
; says "an argument". boot.s gives all but the cold ones their first values,
; which are zero unless it says otherwise. A cold part's other variables are
; plain data in that part. Both kinds last only until the engine starts.
;
; A "pair" is two little-endian words, x then y, so that one routine
; serves both axes with X = AXIS_X or AXIS_Y.
;=======================================================================

AXIS_X          = 0
AXIS_Y          = 2
PAIR            = 4             ; bytes

BUSY_BYTES      = 39
BUSY            = $100-BUSY_BYTES

; The places that variables may have.
IN_MEMORY       = 0
IN_LOW_PAGE     = 1
IN_HIGH_PAGE    = 2
IN_LENT_PAGE    = 3
IN_SPARE        = 4
IN_CORNER       = 5
IN_CODE         = 6             ; none: code is being assembled

zero_page .segment
        #variables_in IN_LOW_PAGE
        .endm

busy_variables .segment
        #variables_in IN_HIGH_PAGE*(ENGINE_ZP_END <= BUSY)
        .endm

variables .segment
        #variables_in IN_SPARE*(SPARE_ZP < SPARE_ZP_END)
        .endm

rare_variables .segment
        #variables_in IN_MEMORY
        .endm

cold_variables .segment
        #variables_in IN_LENT_PAGE*(LENT_ZP < LENT_ZP_END)
        .endm

; #corner_variables address: for a buffer in one of the corners below.
corner_variables .segment
        #variables_in IN_CORNER
                *= \1
        .endm

; #variables_in place, #code: go on where the last lines for that place ended.
variables_in .segment
        #place_switch IN_MEMORY, \1, "memory"
        #place_switch IN_LOW_PAGE, \1, "zero_page"
        #place_switch IN_HIGH_PAGE, \1, "busy"
        #place_switch IN_LENT_PAGE, \1, "cold"
        #place_switch IN_SPARE, \1, "spare"
        #place_switch IN_CODE, \1, "code"
place_now       .var \1
                *= place_next
        .endm

place_switch .segment
        .if place_now == \1
@3_next         .var *
        .endif
        .if (\2) == \1
place_next      .var @3_next
        .endif
        .endm

code    .segment
        #variables_in IN_CODE
        .endm

; #variables_end: after the last file.
variables_end .segment
VARIABLE_BYTES  = memory_next-VARIABLES
        .assert VARIABLE_BYTES < 256, "the shell has more than a page of variables"
        .assert zero_page_next <= ENGINE_ZP, "the shell's zero page is full"
        .assert busy_next <= $100, "there are too many busy variables"
        .assert cold_next <= min(LENT_ZP_END, KERNAL_ZP), "there are too many cold variables"
        .assert spare_next <= SPARE_ZP_END, "there are too many variables: make some rare"
        .endm

; #optional_range "NAME": empty unless the engine has defined it.
optional_range .segment
        .ifndef @1
@1              = 0
@1_END          = 0
        .endif
        .endm
        #optional_range "SHELL_PAGE"
        #optional_range "SPARE_ZP"
        #optional_range "LENT_ZP"
; The rest are in the engine's SHELL_PAGE if they fit, and else in the program.
IN_PROGRAM      = VARIABLE_BYTES > (SHELL_PAGE_END-SHELL_PAGE)
program_next    .var *
                *= SHELL_PAGE+(IN_PROGRAM*(*-SHELL_PAGE))
VARIABLES       = *
                *= program_next+(IN_PROGRAM*VARIABLE_BYTES)
memory_next     .var VARIABLES
busy_next       .var BUSY
cold_next       .var LENT_ZP
spare_next      .var SPARE_ZP
code_next       .var *
place_now       .var IN_CODE
zero_page_next  .var SHELL_ZP+4 ; after gen_cycles, which follows the counts

; Buffers in the corners of memory that the KERNAL leaves alone.
KEY_QUEUE_SIZE  = 16
key_queue       = SHELL_SPARE   ; keys.s
digits          = key_queue+KEY_QUEUE_SIZE ; number.s: ten, the lowest first
MATRIX_CORNER   = digits+10     ; keys.s: 16 bytes
        .assert MATRIX_CORNER+16 <= KERNAL_SPARE_END
SHIP_CORNER     = TEXT_SCREEN+SCREEN_CELLS ; ship.s: 16 bytes
attract_samples = STACK         ; attract.s; the stack never comes so low
        .ifeq OPEN_FIELD
visit_cells     = STACK         ; visit.s, during an O: a packed row
        .endif
        .if ZOOMS
ZOOM_SPRITE     = STACK         ; cursor.s, while the engine is stopped
BEADS           = STACK+$80     ; the zoom's two glyphs
bit_counts      = LENT_B_END    ; whole.s, while it is stopped
        .else
bit_counts      = STACK
        .endif
notes           = BASIC_INPUT   ; notes.s
HEADER_CORNER   = NMI_VECTOR-16 ; records.s
SAVED_ZP_SPLIT  = $40           ; BASIC's zero page waits in two places
saved_zp_low    = SPRITE_SHAPES+$40
saved_zp        = TAPE_BUFFER-SAVED_ZP_SPLIT

; Any file may write these: signals, and the arguments of routines.
        #zero_page
attention       *= *+1          ; not 0: leave the flat-out loop; bit 7:
                                ; even in the middle of a slow step
text_source     *= *+2          ; the byte before the next to print
text_column     *= *+1
text_ink        *= *+1

; Each routine gives its own names to these. A key can print a number at
; any time while step_abortable is set, so nothing is kept here then.
scratch         *= *+7
point           *= *+PAIR       ; the cell to work on
        #code
number          = scratch       ; four bytes, for number.s to work on
divisor         = scratch+4

        #variables
status_due      *= *+1          ; not 0: `serve` is to redraw the status row
        #code
