;=======================================================================
; Starting the shell, and handing the machine back to BASIC.
;=======================================================================

TITLE_FRAMES    = 32            ; counted from the end of engine_init

;-----------------------------------------------------------------------
; shell_begin: after boot.s, start the engine and show generation 0.
;
; The title is up meanwhile. Where there is no status row to name the
; help key, it stays until TITLE_FRAMES have passed or a key is pressed.
;-----------------------------------------------------------------------
shell_begin
        .if PACKS_KERNEL
        jsr unpack
        .endif
        jsr engine_prepare
        .if COLOURED
        jsr history_run
        jsr title_end           ; engine_start may use the text screen
        jsr run_begin
        .else
        jsr run_begin
        jsr title_end
        .endif

        jsr pace_start
        jmp run_shown

;-----------------------------------------------------------------------
; title_end: show the field, once any title has been up for long enough.
;
; Clobbers: A
;-----------------------------------------------------------------------
title_end
        .ifeq STATUS_FITS
        lda frame_count
        cmp #TITLE_FRAMES
        bcs title_over
        lda key_seen
        beq title_end
title_over
        .endif
        .if OPEN_FIELD
        lda #TEXT_MODE
        sta text_control
        jmp view_unhold         ; this frame stays blank in any case
        .else
        jmp view_release
        .endif

;-----------------------------------------------------------------------
; command_quit: drop the brush, or else leave the zoom, or else return to BASIC.
;
; The same key leaves every list, so it is easily pressed once too often.
; It asks before it throws a drawing away.
;-----------------------------------------------------------------------
command_quit
        .block
        lda brush_held
        beq drawn
        jmp brush_drop

drawn
        .if ZOOMS
        lda zoomed
        beq whole
        jmp zoom_out
        .endif
whole   jsr drawing_unsaved
        beq quit
        jsr say_unsaved
        jsr print
        .screen KEY_INK, "STOP", BRIGHT_INK, " again quits", TEXT_END
        jsr say_answered
        cmp #KEY_STOP
        beq quit
        cmp #"s"
        bne stay
        ldy #COMMAND_SAVE
        jmp command_stopped
stay    rts

quit    jsr raster_stop
        lda #UPPER_CASE
        jsr text_show
        ldx stack_base
        txs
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
        txa                     ; BASIC may read on from a typed SYS
        #fill_bytes BASIC_INPUT, BASIC_INPUT_SIZE
        lda #MAP_BASIC
        sta CPU_PORT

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
return  rts
        .if COLLECTED
        .word PROGRAM_ENTRY     ; W makes that a jmp, to the loader
        .endif
        .bend

; say_unsaved: begin the question before a drawing is lost. Clobbers A and Y.
say_unsaved
        #message "Not saved: a drawing. "
        rts

; load_again: what RUN does once the start-up code has been overwritten.
load_again
        lda #<+
        ldy #>+
        jmp BASIC_PRINT
+       .null "load it again"
