;=======================================================================
; Starting the shell, and handing the machine back to BASIC.
;=======================================================================

TITLE_LAPS      = 20            ; of the timer: 1,310,000 cycles
DEFAULT_DENSITY = 256*35/100

;-----------------------------------------------------------------------
; shell_begin: set up the rest, and show generation 0.
;
; The title is up meanwhile. Where there is no status row to name the
; help key, it stays until TITLE_LAPS have passed or a key is pressed.
;-----------------------------------------------------------------------
shell_begin
        jsr variables_begin
        jsr raster_start
        jsr field_is_new
        .if COLOURED
        jsr field_remember
        jsr title_end           ; engine_start may use the text screen
        jsr run_begin
        .else
        jsr run_begin
        jsr title_end
        .endif

        lda #$ff                ; a count of 0, for generation 0
        sta CIA2_TIMER_A
        lda #TIMER_LOAD
        sta CIA2_CONTROL_A
        lda #$ff-TIMER_GAP
        sta CIA2_TIMER_A
        lda #TIMER_CHAIN
        sta CIA2_CONTROL_B
        .ifeq START_BYTES       ; it ends in its first step, so figures_tick
        lda #$c0                ; must not take generation 0 for that
        sta first_step
        .endif
        jsr run_clocks
        jsr figures_refresh
        .if STATUS_FITS&(START_SPEED != 0)
        jsr say
        .screen TEXT_END
        lda #START_SPEED
        jsr print_byte
        jsr print
        .screen " a second; ", KEY_INK, "7", BRIGHT_INK, " is flat out, "
        .screen KEY_INK, "H", BRIGHT_INK, " helps", TEXT_END
        lda #MESSAGE_TICKS+2
        sta message_ticks
        .endif
        jmp run_shown

;-----------------------------------------------------------------------
; title_end: show the field, once any title has been up for long enough.
;
; Clobbers: A
;-----------------------------------------------------------------------
title_end
        .ifeq STATUS_FITS
        lda CIA2_TIMER_B
        cmp #256-TITLE_LAPS
        bcc title_over
        lda key_seen
        beq title_end
title_over
        .endif
        jmp view_release

;-----------------------------------------------------------------------
; variables_begin: give the shell's variables their first values.
;
; Needs:    called straight from shell_begin, for stack_base
; Clobbers: A, X, Y
; Cost:     about 3,500 cycles
;-----------------------------------------------------------------------
variables_begin
        .block
        lda #0                  ; matrix_before too: keys that are held
        ldx #SHELL_BYTES/2      ; now, such as RETURN, are not pressed
zero    sta SHELL_RAM-1,x
        sta SHELL_RAM+(SHELL_BYTES/2)-1,x
        dex
        bne zero
        sta field_density
        lda #EDITED
        sta field_edits
        lda #>HISTORY_RAM
        sta history_top+1
        sta history_oldest
        ldx #NO_ROW
        stx cached_row
        stx random_state

        tsx
        inx
        inx
        stx stack_base
        lda #START_SPEED
        sta run_speed
        lda #LOWER_CASE
        sta text_memory
        .if COLOURED
        lda #AFTER_GREEN
        sta colour_after+CELL_COLOUR
        .endif
        lda #DEFAULT_DENSITY
        sta density
        lda #50
        ldx KERNAL_IS_PAL
        bne rate
        lda #60
rate    sta frame_rate
        lda saved_zp+KERNAL_DEVICE
        cmp #FIRST_DRIVE
        bcs device
        lda #FIRST_DRIVE
device  sta drive_device
        jmp cursor_centre
        .bend

;-----------------------------------------------------------------------
; command_quit: drop the brush if there is one; else return to BASIC.
;
; The same key leaves every list, so it is easily pressed once too often.
; It asks before it throws a drawing away.
;-----------------------------------------------------------------------
command_quit
        .block
        lda brush_held
        beq drawn
        jmp brush_drop

drawn   lda drawing_unsaved
        beq quit
        jsr say
        .screen "Not saved: a drawing. ", KEY_INK, "STOP", BRIGHT_INK
        .screen " again quits", TEXT_END
        jsr say_answered
        cmp #KEY_STOP
        beq quit
        cmp #"s"
        bne stay
        ldy #COMMAND_SAVE
        jmp command_stopped
stay    rts

quit    jsr raster_stop
        jsr cursor_hide
        lda #UPPER_CASE
        sta text_memory
        jsr view_text
        ldx #2
restore lda saved_zp,x
        cpx #SAVED_ZP_SPLIT
        bcs restored
        lda saved_zp_low,x
restored
        sta $00,x
        inx
        bne restore
        stx KERNAL_KEY_COUNT
        stx CIA2_CONTROL_B
        .if (start_rows+START_BYTES) > SHELL_RAM
        stx BASIC_START+1       ; the start-up is gone: make RUN do nothing
        .endif
        txa                     ; BASIC may read on from a typed SYS
        ldx #BASIC_INPUT_SIZE
-       sta BASIC_INPUT-1,x
        dex
        bne -
        lda #MAP_BASIC
        sta CPU_PORT

        ldx stack_base
        txs
        pla
        sta KERNAL_NMI+1
        pla
        sta KERNAL_NMI
        pla
        sta VIC_BACKGROUND
        pla
        sta VIC_BORDER
        lda #PETSCII_CLEAR
        jsr CHROUT
        lda #$7f                ; where the KERNAL looks for RUN/STOP
        sta CIA1_PORT_A
        lda CIA1_INTERRUPTS
        lda #CIA_TIMER_A_ON
        sta CIA1_INTERRUPTS
        cli
        rts
        .bend
