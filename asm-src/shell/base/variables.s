;=======================================================================
; How variables are declared, and the few that have no owner.
;
; A file declares its own between #variables (or #zero_page) and #code.
; Any file may read them, and only that one writes them; boot.s gives them
; their first values, which are zero unless it says otherwise. What a cold
; part needs only until the engine starts is plain data in that part.
;
; A "pair" is two little-endian words, x then y, so that one routine
; serves both axes with X = AXIS_X or AXIS_Y.
;=======================================================================

AXIS_X          = 0
AXIS_Y          = 2
PAIR            = 4             ; bytes

; #busy_variables is for those that many instructions name. They take the
; top of the zero page, if the engine leaves that. The KERNAL has it back
; while the drive is open, so no routine may use them then.
BUSY_BYTES      = 39
BUSY_FITS       = ENGINE_ZP_END <= ($100-BUSY_BYTES)
VARIABLE_BYTES  = 222-(BUSY_FITS*BUSY_BYTES)

variables .segment
code_next       .var *
section         .var 0
                *= variable_next
        .endm

zero_page .segment
code_next       .var *
section         .var 1
                *= zero_page_next
        .endm

busy_variables .segment
code_next       .var *
section         .var 2
                *= busy_next
        .endm

code    .segment
        .if section == 2
busy_next       .var *
        .assert * <= (BUSY+BUSY_BYTES), "there are too many busy variables"
        .endif
        .if section == 1
zero_page_next  .var *
        .assert * <= ENGINE_ZP, "the shell's zero page is full"
        .endif
        .if section == 0
variable_next   .var *
        .assert * <= VARIABLES_END, "raise VARIABLE_BYTES by ", *-VARIABLES_END
        .endif
                *= code_next
        .endm

        .ifdef SHELL_PAGE
VARIABLES       = SHELL_PAGE
        .else
VARIABLES       = *
                *= *+VARIABLE_BYTES
        .endif
VARIABLES_END   = VARIABLES+VARIABLE_BYTES
        .if BUSY_FITS
BUSY            = $100-BUSY_BYTES
variable_next   .var VARIABLES
        .else
BUSY            = VARIABLES
variable_next   .var VARIABLES+BUSY_BYTES
        .endif
busy_next       .var BUSY
zero_page_next  .var SHELL_ZP+4 ; after gen_cycles, which follows the counts

; Buffers in the corners of memory that the KERNAL leaves alone.
KEY_QUEUE_SIZE  = 16
key_queue       = SHELL_SPARE   ; keys.s
digits          = key_queue+KEY_QUEUE_SIZE ; number.s: ten, the lowest first
        .assert digits+10 <= KERNAL_SPARE_END
attract_samples = STACK         ; attract.s; the stack never comes so low
        .if ZOOMS
ZOOM_SPRITE     = STACK         ; cursor.s, while the engine is stopped
BEADS           = STACK+$80     ; the zoom's two glyphs
bit_counts      = SCRATCH_FIELD+(SCREEN_CELLS*8) ; whole.s, while it is stopped
        .else
bit_counts      = STACK
        .endif
notes           = BASIC_INPUT   ; notes.s
witness         = SPRITE_SHAPES+$80 ; a packed row; see cells_compare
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
        #code
number          = scratch       ; four bytes, for number.s to work on
divisor         = scratch+4

        #variables
point           *= *+PAIR       ; the cell to work on
status_due      *= *+1          ; not 0: `serve` is to redraw the status row
        #code
