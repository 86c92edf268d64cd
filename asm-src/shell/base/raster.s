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

URGENT          = $ff           ; for attention

; VIC_MEMORY for TEXT_SCREEN with each half of the character ROM.
UPPER_CASE      = (TEXT_SCREEN/64)+4
LOWER_CASE      = (TEXT_SCREEN/64)+6

        #zero_page
frame_count     *= *+1
        #code
        #variables
irq_x           *= *+1
irq_y           *= *+1
text_memory     *= *+1          ; VIC_MEMORY above the status row
tick_frames     *= *+1          ; until the next tick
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
        pha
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
        stx irq_x               ; 4
        sty irq_y               ; 4
        #next_irq FRAME_LINE, irq_frame ; 18
        lda #RASTER_IRQ         ; 2
        sta VIC_IRQ_FLAGS       ; 4
        .assert RASTER_IRQ == HELD_BY_SPLIT
        ora view_held           ; 3
        sta view_held           ; 3
        nop                     ; 2
        nop                     ; 2
        lda #BANK_0000          ; 2
        ldx #LOWER_CASE         ; 2
        ldy #TEXT_MODE          ; 2
split_begin
        sta CIA2_PORT_A         ; 4  in cycle 55 to 62
        stx VIC_MEMORY          ; 4
        sty VIC_CONTROL         ; 4
        sty VIC_BACKGROUND      ; 4  by cycle 11 of the bad line
split_end
        .endcycles
        .assert (TEXT_MODE&$0f) == EDGE_COLOUR
        ldx irq_x
        ldy irq_y
        pla
irq_return
        rti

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
        #next_irq SPLIT_LINE, irq_split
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
        lda #0
        sta CIA1_PORT_A
        lda #$ff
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
        sta text_memory
        jsr cursor_away
        lda #HELD_BY_TEXT
        sta view_held

;-----------------------------------------------------------------------
; view_text: show TEXT_SCREEN with the characters of text_memory.
;
; Out:      Z       clear
; Clobbers: A
; Cost:     26 cycles
;-----------------------------------------------------------------------
view_text
        .cycles 26, 26
        lda #TEXT_MODE
        sta VIC_CONTROL
        lda text_memory
        sta VIC_MEMORY
        lda #BANK_0000
        sta CIA2_PORT_A
        rts
        .endcycles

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
; Cost:     raster_start: 39 cycles; raster_stop: 24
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
        sta VIC_BACKGROUND      ; black, even in mid-split
        lda #RASTER_IRQ
        sta VIC_IRQ_FLAGS
        rts
