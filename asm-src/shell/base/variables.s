;=======================================================================
; The full shell's variables. Those from SHELL_RAM on start as zero.
;
; A "pair" is two little-endian words, x then y, so that one routine
; serves both axes with X = AXIS_X or AXIS_Y.
;=======================================================================

AXIS_X          = 0
AXIS_Y          = 2
PAIR            = 4             ; bytes

KEY_QUEUE_SIZE  = 16
ENTRY_SIZE      = 56            ; holds the longest RLE header
RLE_FLAGS       = 10            ; see rle_header.s
NOTE_SIZE       = SCREEN_COLUMNS+1

; run_mode
MODE_RUNNING    = $00
MODE_STEPPING   = $40           ; to pause after this generation
MODE_PAUSED     = $80

SHELL_BYTES     = 318
        .if HISTORY_RAM < ENGINE_RAM
SHELL_END       = HISTORY_RAM
        .else
SHELL_END       = ENGINE_RAM
        .endif
SHELL_RAM       = SHELL_END-SHELL_BYTES

; BASIC's and the KERNAL's zero page waits in two places.
SAVED_ZP_SPLIT  = $40
saved_zp_low    = SPRITE_SHAPES+$40
saved_zp        = TAPE_BUFFER-SAVED_ZP_SPLIT

; A file's name and comment.
notes           = BASIC_INPUT
        .assert (2*NOTE_SIZE) <= BASIC_INPUT_SIZE

; How many bits are set in 0 to 127. The stack never comes down this far.
bit_counts      = STACK

shell_code      = *

                *= SHELL_ZP
generation      *= *+4
gen_cycles      *= *+4          ; 0 until the field as edited has run
FIGURE_BYTES    = *-births      ; all that the status row shows of them
attention       *= *+1          ; not 0: leave the flat-out loop; bit 7:
                                ; even in the middle of a slow step
frame_count     *= *+1
pace            *= *+1          ; the run_speed in force; 0 while stopped
text_source     *= *+2          ; the byte before the next to print
text_line       *= *+2          ; the start of the row in TEXT_SCREEN
text_colours    *= *+2          ; and in COLOUR_RAM
text_row        *= *+1
text_column     *= *+1
text_ink        *= *+1
number          *= *+4          ; for number.s to work on
divisor         *= *+1
walk_source     *= *+2          ; the packed cells of each_cell
random_state    *= *+2
                .assert * <= ENGINE_ZP

; From rule_birth to field_edits is a header's state; see history.s.
                *= FIELD_STATE
field_edges     *= *+1          ; a copy of edges_wrap
field_density   *= *+1          ; not 0: the field is the fill of this
field_seed      *= *+2          ; density and seed
field_drawn     *= *+1          ; 1: it is as it was drawn by hand
field_edits     *= *+1          ; not 0: it has changed since it last ran
HEADER_STATE    = *-rule_birth
key_queue       *= *+KEY_QUEUE_SIZE
digits          *= *+10         ; the lowest first
rle_flags       *= *+RLE_FLAGS
line_length     *= *+1          ; of line_text
block_room      *= *+1
                .assert * <= KERNAL_SPARE_END

                *= SHELL_RAM
; run.s, commands.s
stack_base      *= *+1
run_mode        *= *+1
run_speed       *= *+1          ; generations a second, 0 for flat out
frame_rate      *= *+1          ; frames a second, rounded
pace_frame      *= *+1          ; the last frame added to pace_credit
pace_credit     *= *+1
pace_shown      *= *+1          ; frame_count when the last step ended
command_key     *= *+1
command_last    *= *+1          ; the last that left the main loop
colour_ticks    *= *+1          ; tick_count and the low byte of generation
colour_generation *= *+1        ; when the ramp last moved
count_frame     = colour_ticks  ; with no ramp: frame_count at the last count,
look_frame      = colour_generation ; and when figures_tick last ran

; figures.s. The first five are a copy of the zero page's from `births`.
counted_births  *= *+2
counted_deaths  *= *+2
counted_population *= *+2
counted_generation *= *+4
counted_cycles  *= *+4
count_tick      *= *+1          ; tick_count when the last count began
count_wait      *= *+1          ; the ticks from then to the next
count_undrawn   *= *+1          ; 1: the row has yet to show it
first_step      *= *+1          ; bit 7: engine_start was at most a step ago
ending          *= *+1          ; how the field has ended, or 0
ending_number   *= *+4          ; the generation at which it did, or the period

; raster.s, status.s
irq_x           *= *+1
irq_y           *= *+1
text_memory     *= *+1          ; VIC_MEMORY above the status row
tick_frames     *= *+1          ; until the next tick
tick_count      *= *+1
message_ticks   *= *+1          ; until the figures replace a message
status_due      *= *+1
notes_left      *= *+1          ; messages to follow this one; see files.s
status_shown    *= *+1          ; these three matter only where the
status_wanted   *= *+1          ; status row covers part of the field
status_in_way   *= *+1
status_terse    *= *+1          ; bit 7: the long form was too wide
rate_tenths     *= *+3          ; generations in ten seconds
rate_frame      *= *+1          ; frame_count and generation when the
rate_generation *= *+2          ; next measurement began
rate_stale      *= *+1          ; 1: a pause or a new speed came since
digit_count     *= *+1

; keys.s
key_head        *= *+1          ; the next to take
key_tail        *= *+1          ; the next free place
key_seen        *= *+1          ; not 0 once any key has been pressed
keys_idle       *= *+1          ; $ff when nothing is held
matrix_now      *= *+8          ; a bit is clear for each key held
matrix_before   *= *+8
matrix_changes  *= *+1
joystick        *= *+1          ; a bit is set for each switch closed
repeat_key      *= *+1
repeat_place    *= *+1          ; its place in the matrix
repeat_frames   *= *+1

; goal.s, period.s, attract.s
seeking         *= *+1
was_seeking     *= *+1          ; when the last command left the main loop
goal            *= *+4
period_age      *= *+2          ; generations since the one that is hashed
period_row      *= *+1
period_rows     *= *+1
period_tries    *= *+1
period_mode     *= *+1          ; run_mode before the search
attract_on      *= *+1
attract_phase   *= *+1          ; generations until the next sample
attract_place   *= *+1

; history.s, undo.s
history_top     *= *+2
history_oldest  *= *+1          ; the first page that still holds records
history_passed  *= *+1
history_lost    *= *+1
redo_top        *= *+2          ; the top before an undo; high byte 0 if none
stroke_open     *= *+1          ; 1: its header is kept; $80: keep no cells
span_end        *= *+1
record_showing  *= *+1
record_kind     *= *+1
record_generation *= *+4
record_state    *= *+HEADER_STATE
RECORD_BYTES    = *-record_generation
record_density  = record_state+(field_density-rule_birth)
drawing_unsaved *= *+1          ; 1: a drawing that no file has

; The pairs. cells.s reaches each by its distance from `point`.
point           *= *+PAIR       ; the cell to work on
cursor          *= *+PAIR
walk            *= *+PAIR       ; the cell that each_cell has reached
shape_size      *= *+PAIR       ; of the brush, or of a file's cells,
shape_corner    *= *+PAIR       ; and where they begin in their rows
rle_at          *= *+PAIR       ; where the next run starts
rle_high        *= *+PAIR       ; past the living cells
rle_box         *= *+PAIR       ; the size in the header
rle_position    *= *+PAIR       ; from #CXRLE
rle_low         *= *+PAIR       ; the first of the living cells
grid_size       *= *+PAIR       ; from a rule's :T or :P, or 0

; cells.s, fill.s
point_outside   *= *+1
walk_rows       *= *+1
walk_left       *= *+1
walk_bits       *= *+1
cached_row      *= *+1          ; the row in row_bits, or NO_ROW
cell_ink        *= *+1          ; $ff alive, 0 dead
cell_mask       *= *+1
density         *= *+1          ; of the last random fill, in 256ths

; editor.s, zoom.s, patterns.s, brush.s
editing         *= *+1          ; the status row shows the cursor's place
pen_down        *= *+1
pen_ink         *= *+1
zoomed          *= *+1
zoom_corner     *= *+3          ; in eights of cells, by AXIS_X and AXIS_Y
brush_held      *= *+1
brush_shown     *= *+1          ; its cells are inverted on the field
brush_pattern   *= *+1
brush_turns     *= *+1          ; quarter turns clockwise,
brush_flipped   *= *+1          ; after flipping left and right
shape_source    *= *+2          ; its packed rows
shape_bytes     *= *+1          ; in each

; menu.s, rule.s, drive.s, files.s
menu_count      *= *+1
menu_index      *= *+1          ; $ff until a row is chosen
entry           *= *+ENTRY_SIZE ; a line typed or read
entry_length    *= *+1
entry_fresh     *= *+1          ; typing replaces it
new_rule        *= *+4          ; as rule_birth and rule_survival
new_edges       *= *+1
rule_start      *= *+1          ; in entry
drive_device    *= *+1
files_skipped   *= *+1          ; on earlier pages of the directory
file_ended      *= *+1
drive_code      *= *+1          ; its last status, in BCD
fail_words      *= *+1          ; what a failure leaves behind; see menu.s
spare_name      *= *+1          ; the last character of a replacement's name
line_text       *= *+ENTRY_SIZE ; the start of a file's line, as it is
disk_blocks     *= *+2          ; from a line of the directory
rle_purpose     *= *+1          ; of rle_write
                .assert * <= SHELL_END

                *= shell_code
