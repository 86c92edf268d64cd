;=======================================================================
; The two raster interrupts of a frame, and who may set the VIC-II.
;
; The first switches to TEXT_SCREEN and the character ROM for the status
; row. The second, in the lower border, switches back, counts the frame
; and reads the keys. They take about 300 cycles a frame together.
;=======================================================================

LAST_FIELD_LINE = FIRST_LINE+(STATUS_ROW*8)-1
FRAME_LINE      = FIRST_LINE+(SCREEN_ROWS*8)
TICK_FRAMES     = 22-(4*ZOOMS)  ; between redraws of the status row

; An engine that colours the cells under the status row recolours the
; figures too, so the split starts early and paints them over.
REPAINTS        = COLOURED&(STATUS_FITS == 0)
SPLIT_LINE      = LAST_FIELD_LINE-1-(REPAINTS*5)

; view_held
HELD_BY_SPLIT   = $01
HELD_BY_TEXT    = $80

C128_SPEED      = $d030         ; bit 0: 2 MHz

URGENT          = $ff           ; for attention

; VIC_MEMORY for TEXT_SCREEN with each half of the character ROM.
UPPER_CASE      = (TEXT_SCREEN/64)+4
LOWER_CASE      = (TEXT_SCREEN/64)+6
; The zoom's has these bits. With neither, it has SCREEN_2 and the beads.
ON_TEXT_SCREEN  = TEXT_SCREEN/64
IN_BLOCKS       = UPPER_CASE-ON_TEXT_SCREEN

STATUS_COLOUR   = BLUE          ; behind the status row

        #busy_variables
frame_count     *= *+1
text_memory     *= *+1          ; VIC_MEMORY above the status row
        #variables
tick_frames     *= *+1          ; until the next tick
        #rare_variables
irq_x           *= *+1
        #code

; #next_irq line, handler. Clobbers A.
next_irq .macro
        lda #\1
        sta VIC_RASTER
        #set_word IRQ_VECTOR, \2
        .endm

; #push_xy, #pull_xy: both clobber A.
push_xy .macro
        txa
        pha
        tya
        pha
        .endm

pull_xy .macro
        pla
        tay
        pla
        tax
        .endm

;-----------------------------------------------------------------------
; irq_split: show the status row.
;
; The VIC-II fetches the field's last pixels in cycle 55 of their line,
; and stops the CPU in cycle 12 of the next, a bad line. The four writes
; fall between those on PAL and NTSC, wherever the polling loop sees the
; line begin. No sprite may be fetched there: see cursor_show.
;
; Needs:    interrupts are never masked for more than 35 cycles
; Cost:     about 150 cycles
;-----------------------------------------------------------------------
irq_split
        sta split_a
        .if REPAINTS
        .block
        stx irq_x
        ldx #(SCREEN_COLUMNS/4)-1
        lda #WHITE
paint   sta STATUS_COLOURS,x
        sta STATUS_COLOURS+10,x
        sta STATUS_COLOURS+20,x
        sta STATUS_COLOURS+30,x
        dex
        bpl paint
        ldx irq_x
        .bend
        .endif
        lda #LAST_FIELD_LINE-1
split_poll
        cmp VIC_RASTER          ; reads the new line in cycle 1 to 8
        bcs split_poll          ; 2
        .cycles 64, 64
        stx split_x             ; 4
        sty split_y             ; 4
split_next
        #next_irq FRAME_LINE, irq_frame ; 18
        lda #RASTER_IRQ         ; 2
        sta VIC_IRQ_FLAGS       ; 4
        .assert RASTER_IRQ == HELD_BY_SPLIT
        ora view_held           ; 3
        sta view_held           ; 3
        lda #BANK_0000          ; 2
        ldx #LOWER_CASE         ; 2
        ldy #TEXT_MODE          ; 2
split_way
        bit split_fast          ; 4  a jmp while the CPU is fast
split_begin
        sta CIA2_PORT_A         ; 4  in cycle 55 to 62
        stx VIC_MEMORY          ; 4
        sty VIC_CONTROL         ; 4
        stx VIC_BACKGROUND      ; 4  by cycle 11 of the bad line
split_end
        .endcycles
        .assert (LOWER_CASE&$0f) == STATUS_COLOUR
        lda VIC_RASTER
        lsr a
        .assert (LAST_FIELD_LINE&1) == 0
        bcc split_early
split_done
split_x = *+1                   ; all three are patched above
        ldx #0
split_y = *+1
        ldy #0
split_a = *+1
        lda #0
irq_return
        rti

;-----------------------------------------------------------------------
; split_fast: the split's writes for a CPU of 2 MHz or more, which can wait
; for the bad line to begin. The speed may change at any time, so each way
; of splitting notices when it no longer suits, and chooses the other.
;-----------------------------------------------------------------------
split_fast
        ldx #LAST_FIELD_LINE
        jsr tick_done           ; 12 cycles, which at 1 MHz end that line
        cpx VIC_RASTER
        bcc split_late
-       cpx VIC_RASTER
        bcs -
        sta CIA2_PORT_A
        ldx #LOWER_CASE
        stx VIC_MEMORY
        .if ZOOMS               ; a bitmap has no background to keep
        sty VIC_CONTROL
        stx VIC_BACKGROUND
        .else
        stx VIC_BACKGROUND
        sty VIC_CONTROL
        .endif
split_early
        lda #OPCODE_JMP
        .byte SKIP_WORD
split_late
        lda #SKIP_WORD
        sta split_way
        bcc split_done          ; always: all three ways here have C clear

        .if STATUS_FITS
;-----------------------------------------------------------------------
; irq_top: on a C128, go back to 1 MHz before the picture begins.
; irq_bottom: go to 2 MHz after it, and on into irq_frame.
;
; machine_begin puts both into the chain of interrupts.
;-----------------------------------------------------------------------
irq_top pha
        lda #0
        sta C128_SPEED
        lda #RASTER_IRQ
        sta VIC_IRQ_FLAGS
        #next_irq SPLIT_LINE, irq_split
        pla
        rti
irq_bottom
        inc C128_SPEED          ; falls through
        .endif

;-----------------------------------------------------------------------
; irq_frame: end the split, count the frame and read the keys.
;
; During a slow step it goes on to serve the keys on top of the engine's
; stack. A command that needs the field never comes back: see serve.
;
; Cost:     about 150 cycles while no key is held
;-----------------------------------------------------------------------
irq_frame
        .block
        pha
        lda #RASTER_IRQ
        sta VIC_IRQ_FLAGS
        .ifeq STATUS_FITS
        lda status_shown
        beq whole
        .endif
next    #next_irq SPLIT_LINE, irq_split
whole   lda #BLACK
        sta VIC_BACKGROUND
        lda view_held
        and #HELD_BY_TEXT
        sta view_held
        bne text
        #show_engine
count   inc frame_count
        dec tick_frames
        bmi tick

keys    lda CIA1_PORT_A         ; the joystick
        and keys_idle
        cmp #$ff
        bne scan
        inc CIA1_PORT_A         ; to 0
        cmp CIA1_PORT_B         ; every key at once
        sta CIA1_PORT_A
        bne scan
urgent  lda attention
        and step_abortable
        bmi nested
done    pla
        rti

text    jsr view_text
        bne count               ; always

tick    lda #TICK_FRAMES-1
        sta tick_frames
        inc tick_count
        #message_tick
        lda attention
        ora #1
        sta attention
        bne keys                ; always

scan    #push_xy
        jsr keys_scan
        #pull_xy
        jmp urgent

nested  #push_xy
        lda step_abortable
        pha
        lsr step_abortable      ; so that this happens one deep at most
        cli
        jsr serve
        sei
        pla
        sta step_abortable
        #pull_xy
        jmp done
        .bend

;-----------------------------------------------------------------------
; view_update: show what view_control, view_memory and view_bank name:
; at once, or as soon as the status row or a text screen gives way. At a
; pace it is left to irq_frame, so that no frame shows two generations.
;
; Clobbers: A
; Cost:     44 cycles
;-----------------------------------------------------------------------
view_update
        .cycles 44
        php
        sei
        lda view_held
        ora pace
        bne view_waits
        #show_engine
view_waits
        plp
        rts
        .endcycles

;-----------------------------------------------------------------------
; text_hide: show the field again, if a text screen has replaced it.
; view_release: the same where nothing has changed the field's colours.
; view_unhold: the same at once, wherever the beam is.
;
; Clobbers: A, X, Y
; Cost:     up to two frames
;-----------------------------------------------------------------------
text_hide
        bit view_held
        bpl tick_done
        .if COLOURED
        #need "page"
        jsr text_clear
        jsr colours_restore
        .endif
view_release
        jsr frame_wait
view_unhold
        lda #0
        sta view_held
        beq view_update         ; always

; tick_restart: let a whole tick pass before the next. Clobbers A.
tick_restart
        lda #TICK_FRAMES-1
        sta tick_frames
tick_done
        rts

;-----------------------------------------------------------------------
; text_show: show TEXT_SCREEN with A as VIC_MEMORY. Falls through.
;-----------------------------------------------------------------------
text_show
        jsr text_next
        jsr cursor_away

;-----------------------------------------------------------------------
; view_text: show the screen and the characters of text_memory.
;
; Out:      Z       clear
; Clobbers: A
; Cost:     at most 38 cycles
;-----------------------------------------------------------------------
view_text
        .cycles 38
text_control    = *+1           ; the plane starts with it blank
        lda #TEXT_MODE
        sta VIC_CONTROL
        lda text_memory
        sta VIC_MEMORY
        .if ZOOMS
        and #ON_TEXT_SCREEN
        lsr a
        lsr a
        lsr a
        .assert ((ON_TEXT_SCREEN>>3).BANK_8000) == BANK_0000
        ora #BANK_8000
        .else
        lda #BANK_0000
        .endif
        sta CIA2_PORT_A
        rts
        .endcycles

; text_next: have the next frame show text_memory A. Clobbers A.
text_next
        sta text_memory
        lda #HELD_BY_TEXT
        sta view_held
        rts

;-----------------------------------------------------------------------
; frame_wait: wait until the raster enters the lower border.
;
; Clobbers: A
; Cost:     up to a frame
;-----------------------------------------------------------------------
frame_wait
        lda frame_count
-       cmp frame_count
        beq -
        rts

;-----------------------------------------------------------------------
; raster_start, raster_stop: turn the interrupts on or off.
;
; Clobbers: A
; Cost:     raster_start: 39 cycles; raster_stop: 28
;-----------------------------------------------------------------------
raster_start
        #next_irq FRAME_LINE, irq_frame
        lda #RASTER_IRQ
        sta VIC_IRQ_FLAGS
        sta VIC_IRQ_MASK
        cli
        rts

raster_stop
        sei
        lda #0
        sta VIC_IRQ_MASK
raster_slow
        bit C128_SPEED          ; a sta on a C128
        sta VIC_BACKGROUND      ; black, even in mid-split
        lda #RASTER_IRQ
        sta VIC_IRQ_FLAGS
        rts
