;=======================================================================
; From a key to its command, and the commands that steer the run.
;
; A light command leaves the field alone, so it can run in the middle of
; a step and return to it. Every other one abandons any step under way,
; and ends at `resume`. As engine_stop may take most of a tenth of a
; second, a command answers first, and calls it only to reach the cells.
;=======================================================================

; #command key, routine
command .macro
        .byte \1
        .rta \2
        .endm
COMMAND_SIZE    = 3

commands
        #command "+", command_faster
        #command "-", command_slower
        #command "a", command_attract
        .ifeq STATUS_FITS
        #command "i", command_figures
        .endif
        #command KEY_F3, command_drive
COMMAND_PAUSE   = *-commands
        #command " ", command_pause
COMMAND_SPEED   = *-commands
        #command 0, command_speed
COMMAND_UNKNOWN = *-commands
        #command 0, command_unknown

FIRST_STOPPING  = *-commands
COMMAND_RUN     = *-commands
        #command 0, command_run
        #command "h", command_help
        #command "/", command_help
        #command KEY_F1, command_help
COMMAND_QUIT    = *-commands
        #command KEY_STOP, command_quit

; These wait in the queue until a single step is over.
FIRST_WAITING   = *-commands
COMMAND_NOTHING = *-commands
        #command 0, command_nothing
COMMAND_RESEED  = *-commands
        #command 0, attract_reseed
COMMAND_PERIOD  = *-commands
        #command 0, period_report
        #command "g", command_goto
        #command KEY_SHIFT_N, command_earlier
        #command "o", command_period
COMMAND_STEP    = *-commands
        #command "n", command_step
        .if COLOURED.ENGINE_COLOURS_LATE
        #command "c", command_colour
        .endif
        #command "r", command_random
COMMAND_SAVE    = *-commands
        #command "s", command_save
        #command "l", command_load
        #command KEY_SHIFT_L, command_take
COMMAND_RULE    = *-commands
        #command "u", command_rule
        #command "e", command_edges
        #command KEY_RETURN, command_toggle
        #command "t", command_turn
        #command "f", command_flip
        #command KEY_BACK, brush_drop

; These pause first.
FIRST_EDITING   = *-commands
COMMAND_MOVE    = *-commands
        #command 0, command_move
        #command KEY_HOME, cursor_centre
        #command "d", command_draw
        #command "x", command_erase
        #command KEY_CLEAR, command_clear
        #command "b", command_back
        #command KEY_DELETE, command_undo
        #command KEY_SHIFT_DELETE, command_redo
        #command "p", command_patterns
        .if ZOOMS
        #command "z", command_zoom
        .endif
COMMANDS_END    = *-commands

speeds  .byte 1, 2, 5, 10, 25, 50, 0
FLAT_OUT        = *-speeds-1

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
;-----------------------------------------------------------------------
command_stopped
        .block
        ldx stack_base
        txs
        sty command_last
        lda seeking             ; any such command ends a G or an O
        sta was_seeking
        beq edit
        lda #MODE_PAUSED
        sta run_mode
edit    cpy #FIRST_EDITING
        bcc stop
        jsr editor_enter
stop    lda #0
        sta step_abortable
        sta message_ticks
        sta notes_left
        sta pace
        sta seeking
        jsr brush_hide
        ldy command_last
        jsr command_call
        jmp resume
        .bend

;-----------------------------------------------------------------------
; command_call: run command Y, with its key in A.
;
; Cost:     24 cycles
;-----------------------------------------------------------------------
command_call
        lda commands+2,y
        pha
        lda commands+1,y
        pha
        lda command_key
command_nothing
        rts

;-----------------------------------------------------------------------
; command_find: Y = the command for key A.
;
; Cost:     at most 680 cycles
;-----------------------------------------------------------------------
command_find
        .block
        ldy #COMMAND_MOVE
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
        bpl next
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
        .assert COMMANDS_END <= 128

;-----------------------------------------------------------------------
; The commands. Each may clobber A, X and Y.
;-----------------------------------------------------------------------

; command_pause: pause once this generation is whole, or after all do not.
command_pause
        lda run_mode
        eor #MODE_STEPPING
        sta run_mode
        lda #0
        sta message_ticks
        sta notes_left
        jmp status_update

; command_run, command_step: run the paused field, or one generation of it.
command_run
        lda #MODE_RUNNING
        .byte SKIP_WORD
command_step
        lda #MODE_STEPPING
        pha
        jsr brush_lay
        pla
        sta run_mode
        rts

; command_faster, command_slower: go to the next speed.
command_faster
        jsr speed_index
        cpx #FLAT_OUT
        beq speed_set
        inx
        bne speed_set           ; always

command_slower
        jsr speed_index
        txa
        beq speed_set
        dex
        bpl speed_set           ; always

; command_speed: go to the speed of digit A. speed_set: to speed X.
command_speed
        and #$0f
        tax
        dex
speed_set
        .block
        lda speeds,x
        sta run_speed
        bit run_mode
        bmi tell
        jsr run_clocks
tell    #message "Speed: "
        lda run_speed
        beq flat
        jsr print_byte
        #words " a second"
        rts
flat    #words "flat out"
        rts
        .bend

; speed_index: X = the place of run_speed in speeds.
speed_index
        ldx #FLAT_OUT
        lda run_speed
-       cmp speeds,x
        beq +
        dex
        bne -
+       rts

; command_figures: show or hide the status row over the field.
        .ifeq STATUS_FITS
command_figures
        lda status_wanted
        eor #1
        sta status_wanted
        lda #0
        sta message_ticks
        sta count_wait
        jmp status_update
        .endif

; command_drive: go to the next drive, and name it.
command_drive
        jsr drive_next
        #message "Drive "
        jmp print_drive

; command_unknown: point a lost user to the help.
; print_help_key: print the end of that. Sets C.
command_unknown
        jsr say
        .screen PLAIN_INK, "Press ", TEXT_END
print_help_key
        jsr print
        .screen KEY_INK, "H", PLAIN_INK, " for help", TEXT_END
        rts
