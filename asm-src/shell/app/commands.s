;=======================================================================
; From a key to its command, and the commands that steer the run.
;
; A light command leaves the field alone, so it can run in the middle of
; a step and return to it. Every other one abandons any step under way,
; and ends at `resume`. As engine_stop may take most of a tenth of a
; second, a command answers first, and calls it only to reach the cells.
;=======================================================================

; #command key, routine, part: the cold part that the routine is in, or
; RESIDENT. With KEEPS_SEEKING added, it does not end a G or an O.
command .macro
        .byte \1
        .rta \2
        .byte \3
        .endm
COMMAND_SIZE    = 4
KEEPS_SEEKING   = $80

        #variables
command_key     *= *+1
command_last    *= *+1          ; the last that left the main loop
stack_base      *= *+1
        #code

commands
        #command "+", command_faster, RESIDENT
        #command "-", command_slower, RESIDENT
        #command "a", command_attract, RESIDENT
        .ifeq STATUS_FITS
        #command "i", command_figures, RESIDENT
        .endif
        #command KEY_F3, command_drive, RESIDENT
COMMAND_PAUSE   = *-commands
        #command " ", command_pause, RESIDENT
COMMAND_SPEED   = *-commands
        #command 0, command_speed, RESIDENT
        .if ZOOMS
COMMAND_STEER   = *-commands
        #command 0, command_steer, RESIDENT
        .endif
COMMAND_UNKNOWN = *-commands
        #command 0, command_unknown, RESIDENT

FIRST_STOPPING  = *-commands
COMMAND_RUN     = *-commands
        #command 0, command_run, RESIDENT
        #command "h", command_help, PART_menus+KEEPS_SEEKING
        #command "/", command_help, PART_menus+KEEPS_SEEKING
        #command KEY_F1, command_help, PART_menus+KEEPS_SEEKING
COMMAND_QUIT    = *-commands
        #command KEY_STOP, command_quit, RESIDENT

; These wait in the queue until a single step is over.
FIRST_WAITING   = *-commands
COMMAND_NOTHING = *-commands
        #command 0, command_nothing, RESIDENT
COMMAND_LEG     = *-commands
        #command 0, command_nothing, KEEPS_SEEKING
COMMAND_RESEED  = *-commands
        #command 0, command_turnover, RESIDENT
        .if OPEN_FIELD
COMMAND_NO_ROOM = *-commands
        #command 0, command_no_room, RESIDENT
        .endif
COMMAND_PERIOD  = *-commands
        #command 0, period_report, RESIDENT
        #command "g", command_goto, RESIDENT
        #command KEY_SHIFT_N, command_earlier, KEEPS_SEEKING
        #command "o", command_period, RESIDENT
COMMAND_STEP    = *-commands
        #command "n", command_step, RESIDENT
        #command "c", command_colour, KEEPS_SEEKING
        #command "r", command_random, RESIDENT
COMMAND_SAVE    = *-commands
        #command "s", command_save, PART_files
        #command "l", command_load, PART_files
        #command KEY_SHIFT_L, command_take, PART_files
        .if COLLECTED
        #command ".", command_next, PART_disk
        #command KEY_COMMA, command_next, PART_disk
        .endif
        .if ENGINE_SWITCHES
        #command "u", command_rule, PART_rules
        .else
        #command "u", command_fixed, RESIDENT
        .endif
        .if COLLECTED
        #command "w", command_field, PART_switch
        .endif
        #command "e", command_edges, RESIDENT
        .if ZOOMS
        #command "z", command_zoom, KEEPS_SEEKING
        #command KEY_SHIFT_Z, command_zoom_size, RESIDENT
        .endif
        .if OPEN_FIELD
COMMAND_WINDOW  = *-commands
        #command 0, live_pan_window, KEEPS_SEEKING
        .endif
COMMAND_TOGGLE  = *-commands
        #command KEY_RETURN, command_toggle, RESIDENT
        #command "t", command_turn, RESIDENT
        #command "f", command_flip, RESIDENT
        #command KEY_BACK, brush_drop, RESIDENT

; These pause first.
FIRST_EDITING   = *-commands
COMMAND_MOVE    = *-commands
        #command 0, command_move, RESIDENT
        #command KEY_HOME, cursor_home, RESIDENT
        #command "d", command_draw, RESIDENT
        #command "x", command_erase, RESIDENT
        #command KEY_CLEAR, command_clear, RESIDENT
        #command "b", back_in_view, RESIDENT
        #command KEY_DELETE, undo_in_view, RESIDENT
        #command KEY_SHIFT_DELETE, command_redo, RESIDENT
        .if SELECTS
        #command "m", command_mark, PART_select
        #command KEY_SHIFT_M, command_mark, PART_select
        .else
        #command "m", command_elsewhere, RESIDENT
        #command KEY_SHIFT_M, command_elsewhere, RESIDENT
        .endif
        #command "p", command_patterns, PART_menus
COMMAND_STICK   = *-commands
        #command 0, command_stick, PART_menus
COMMANDS_END    = *-commands

;-----------------------------------------------------------------------
; serve: obey the queued keys, and redraw the status row if that is due.
; Returns only if every command was a light one.
;
; Clobbers: A, X, Y
; Cost:     30 cycles when there is nothing to do
;-----------------------------------------------------------------------
serve
        .block
        bit attention
        bpl queue
        lsr attention           ; it is urgent until here
queue   ldx key_head
        cpx key_tail
        bne key
status  lda status_due
        beq command_nothing
        jmp status_update

key     lda key_queue,x
        sta command_key
        jsr command_find
        cpy #FIRST_WAITING
        bcc obey
        bit run_mode
        bvs status
obey    jsr key_wait
        cpy #FIRST_STOPPING
        bcs command_stopped
        jsr command_call
        jmp serve
        .bend

;-----------------------------------------------------------------------
; command_stopped: leave the main loop, run command Y, and resume.
; command_again: the same for the last such command, from any depth of it.
;-----------------------------------------------------------------------
command_again
        ldy command_last
command_stopped
        .block
        ldx stack_base
        txs
        lsr step_abortable
        sty command_last
        .if ZOOMS
        jsr live_stop
        .endif
        lda commands+3,y
        bmi seeks
        jsr seek_end
seeks   lda command_last
        cmp #FIRST_EDITING
        bcc stop
        jsr editor_enter
stop    jsr notes_end
        jsr pace_stop
        jsr brush_hide
        ldy command_last
        lda commands+3,y
        and #$ff-KEEPS_SEEKING
        beq call
        tax
        jsr part_unpack
call    ldy command_last
        jsr command_call
        jmp resume
        .bend

;-----------------------------------------------------------------------
; command_call: run command Y, with its key in A.
;
; Cost:     at most 26 cycles
;-----------------------------------------------------------------------
command_call
        .cycles 26
        lda commands+2,y
        pha
        lda commands+1,y
        pha
        lda command_key
command_nothing
        rts
        .endcycles

;-----------------------------------------------------------------------
; command_find: Y = the command for key A.
;
; Cost:     at most 19 cycles for each command, and 60
;-----------------------------------------------------------------------
command_find
        .block
        .if ZOOMS
        ldx run_mode
        bne any
        ldx zoomed
        beq any
        ldy #COMMAND_STEER
        cmp #KEY_SHIFT_Z
        bcs done                ; or a move, as no other key is higher
        .endif
any     ldy #COMMAND_MOVE
        cmp #KEY_MOVE
        bcs done
        ldy #COMMAND_SPEED
        cmp #"1"
        bcc search
        cmp #"1"+FLAT_OUT+1
        bcc done
search  ldy #COMMANDS_END-COMMAND_SIZE
next    cmp commands,y
        beq found
        dey
        dey
        dey
        dey
        bne next
        cmp commands
        beq found
        ldy #COMMAND_UNKNOWN

found   ldx run_mode            ; which decides what SPACE, N and STOP do
        bmi paused
        bne done
        cpy #COMMAND_STEP
        beq pause
        cpy #COMMAND_QUIT
        bne done
        ldx seeking
        beq done
pause   ldy #COMMAND_PAUSE
done    rts
paused  cpy #COMMAND_PAUSE
        bne done
        ldy #COMMAND_RUN
        rts
        .bend
        .assert COMMANDS_END <= 256

;-----------------------------------------------------------------------
; The commands. Each may clobber A, X and Y.
;-----------------------------------------------------------------------

; command_pause: pause when this generation is whole. Pressed again before
; that, it lets the field run on.
command_pause
        lda run_mode
        eor #MODE_STEPPING
        jsr mode_set
        jsr notes_end
        jmp status_update

; command_run, command_step: run the paused field, or one generation of it
; or of the brush.
command_run
        jsr brush_lay
        jmp mode_run
command_step
        .if SELECTS
        lda brush_held
        and #$ff-BRUSH_MARK
        beq +
        #need "select"
        jmp brush_advance
+       jsr brush_drop
        .else
        lda brush_held
        bne command_elsewhere
        .endif
        jmp mode_step

        .ifeq SELECTS
; command_elsewhere: say that this build has no room for that.
command_elsewhere
        #message "Only"
        jmp print_big_fields
        .endif

        .if OPEN_FIELD
; command_steer: live_steer, and move the window if the view is at its side.
command_steer
        jsr live_steer
        lda live_blocked
        bne +
        rts
+       ldy #COMMAND_WINDOW
        jmp command_stopped
        .else
        .if ZOOMS
command_steer   = live_steer
        .endif
        .endif

; command_colour: switch between colour and plain green.
command_colour
        .block
        lda colour_on
        eor #$80
        sta colour_on
        bpl green
        #message "In colour"
        bcs paint               ; always
green   #message "Plain green"
paint   jsr engine_stop
        jmp engine_paint_plain
        .bend

; command_edges: switch between a torus and dead edges.
command_edges
        .if ENGINE_SWITCHES_EDGES
        jsr edges_switch
        jmp rule_say
        .endif

        .ifeq ENGINE_SWITCHES
; command_fixed: say that this engine cannot switch.
command_fixed
        #message "This build runs only "
        jmp print_rule
        .endif

; back_in_view, undo_in_view: those commands, after which a window shows some
; of the cells.
        .ifeq OPEN_FIELD
back_in_view    = command_back
undo_in_view    = command_undo
        .else
back_in_view
        jsr command_back
        jmp cells_recall
undo_in_view
        jsr command_undo
        jmp cells_recall

; out_of_room: see docs/internals/engines.md.
; command_no_room: stay on the last true generation, and say why.
out_of_room
        ldy #COMMAND_NO_ROOM
        jmp command_stopped
command_no_room
        lda attract_on
        beq +
        jmp attract_reseed
+       jsr mode_pause
        lda #$ff                ; until a key, in effect
        jsr say_for
        .screen ERROR_INK, "Out of room after generation ", TEXT_END
        #copy_bytes generation, number, 4
        jmp print_number
        .endif

; command_unknown: point a lost user to the help.
command_unknown
        jsr say
        .screen PLAIN_INK, "Press ", TEXT_END
        jmp print_help_key
