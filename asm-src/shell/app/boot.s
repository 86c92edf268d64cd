;=======================================================================
; Taking the machine over from BASIC.
;
; This runs once, and may lie in lent memory or in the history, so it
; uses neither. If it does, RUN can no longer start the program again.
;=======================================================================

;-----------------------------------------------------------------------
; shell_start: take the machine, and give the engine the first field. Goes
; on at shell_begin.
;-----------------------------------------------------------------------
shell_start
        .block
        jsr cpu_check
        sei
        cld
        ldx #0
park    lda $00,x
        cpx #SAVED_ZP_SPLIT
        bcs high
        sta saved_zp_low,x
        bcc parked              ; always
high    sta saved_zp,x
parked  inx
        bne park
        dex
        lda VIC_BORDER          ; command_quit pulls these
        pha
        lda VIC_BACKGROUND
        pha
        lda KERNAL_NMI
        pha
        lda KERNAL_NMI+1
        pha
        #set_word KERNAL_NMI, irq_return
        #set_word NMI_VECTOR, irq_return
        lda #MAP_IO
        sta CPU_PORT

        lda #CIA_ALL_OFF
        sta CIA1_INTERRUPTS
        lda CIA1_INTERRUPTS
        stx CIA1_PORT_A         ; X is $ff
        stx CIA2_TIMER_A        ; a count of 0, for generation 0
        stx CIA2_TIMER_A+1
        stx CIA2_TIMER_B
        stx CIA2_TIMER_B+1
        lda #TIMER_LOAD
        sta CIA2_CONTROL_A
        lda #TIMER_CHAIN
        sta CIA2_CONTROL_B
        lda #$ff-TIMER_GAP
        sta CIA2_TIMER_A

        jsr variables_begin
        jsr title_show
        .if COLLECTED
        jsr arrival_take
        .endif
        jsr field_begin
        #with_rule rule_choose, rule_birth
        tsx
        stx stack_base
        jsr field_loaded
        .if COLLECTED
        jsr arrival_lay
        .endif
        jsr raster_start
        jsr status_update
        .if STATUS_FITS&(START_SPEED != 0)
        lda #MESSAGE_TICKS+5    ; the engine has yet to start
        jsr say_for
        .screen TEXT_END
        lda #START_SPEED
        jsr print_byte
        jsr print
        .screen " a second; ", KEY_INK, "7", BRIGHT_INK, " is flat out, "
        .screen KEY_INK, "H", BRIGHT_INK, " helps", TEXT_END
        .endif
        .if COLLECTED
        jsr arrival_say
        .endif
        .if PACKS_KERNEL
        ldx #0                  ; it will be unpacked over where it lies
aside   .for page=0, page<KERNEL_PACKED_BYTES, page=page+256
        lda kernel_packed+page,x
        sta LENT_B+page,x
        .next
        inx
        bne aside
        #set_word unpack_from, LENT_B
        #set_word unpack_to, KERNEL_AT
        .else
        lda #<KEPT_LIMIT
        cmp #<program_end
        lda #>KEPT_LIMIT
        sbc #>program_end
        bcs begin
        .endif
        #set_word program_entry+1, load_again
begin   jmp shell_begin
        .bend

;-----------------------------------------------------------------------
; variables_begin: give the shell's variables their first values.
;
; Clobbers: A, X, Y
; Cost:     about 5,500 cycles
;-----------------------------------------------------------------------
variables_begin
        .block
        lda #0
        #fill_bytes births, ENGINE_ZP-births
        stx tick_count
        #fill_bytes BUSY, BUSY_BYTES
        .if SPARE_ZP < SPARE_ZP_END
        #fill_bytes SPARE_ZP, SPARE_ZP_END-SPARE_ZP
        .endif
        #fill_bytes matrix_before, 8 ; keys held now, such as RETURN, are not pressed
        #fill_bytes VARIABLES, VARIABLE_BYTES

        ldx #$ff
        .ifdef cached_row
        .assert NO_ROW == $ff
        stx cached_row
        .endif
        stx random_state
        lda #START_SPEED
        sta run_speed
        lda #LOWER_CASE
        sta text_memory
        lda #DEFAULT_DENSITY
        sta density
        lda #50
        ldx KERNAL_IS_PAL
        bne rate
        lda #60
rate    sta frame_rate
        .if COLLECTED
        #copy_bytes first_neighbours, neighbours, 2*NAME_LENGTH
        jsr cartridge_there
        bne drive
        lda #SHELF_DEVICE
        bne device              ; always
        .endif
drive   lda saved_zp+KERNAL_DEVICE
        cmp #FIRST_DRIVE
        bcs device
        lda #FIRST_DRIVE
device  sta drive_device
        jsr parts_forget
        jmp cursor_centre
        .bend

;-----------------------------------------------------------------------
; title_show: put the title up, and keep the engine's view off it.
;
; It is in the colour of the cells because engine_init paints it so.
;
; Clobbers: A, X, Y
; Cost:     at most 9,000 cycles
;-----------------------------------------------------------------------
title_show
        lda #HELD_BY_TEXT
        sta view_held
        jsr text_clear
        .if OPEN_FIELD
        lda #BLANK_MODE         ; no bad lines: the largest fields start in time
        sta text_control
        .else
        lda #TEXT_MODE
        .endif
        sta VIC_CONTROL         ; clears bit 8 of the interrupt's line too
        lda #LOWER_CASE
        sta VIC_MEMORY
        lda #BLACK
        sta VIC_BACKGROUND
        lda #EDGE_COLOUR
        sta VIC_BORDER
        .ifeq STATUS_FITS
        jsr print
        .screen INK+CELL_COLOUR, AT_ROW+10, TAB+14, "green64 Life"
        .screen AT_ROW+13, TAB+12, "Press H for help", TEXT_END
        .endif
        rts

        .if COLLECTED
; #two_names "previous", "next": as in `neighbours`.
two_names .macro
        .text "@1"
        .fill (first_neighbours+NAME_LENGTH)-*
        .text "@2"
        .fill (first_neighbours+(2*NAME_LENGTH))-*
        .endm

; Those of the pattern that the field starts with.
first_neighbours
        .if DOWNLOAD_FIELD == 1
        #two_names "80 replicator", "80 new gun"
        .endif
        .if DOWNLOAD_FIELD == 2
        #two_names "320 p52 gun", "320 spacefiller"
        .endif
        .if DOWNLOAD_FIELD == 3
        #two_names "plane simkin gun", "plane acorn"
        .endif

        .include "shell/app/arrival.s"
        .endif
