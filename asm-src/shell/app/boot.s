;=======================================================================
; Taking the machine over from BASIC.
;
; All of this, and field_begin, has run before the shell's variables are
; written. So in the largest builds it lies where they will be.
;=======================================================================

        .assert resident_end <= SHELL_RAM, "the program runs into its variables"

;-----------------------------------------------------------------------
; shell_start: take the machine, and give the engine the first field. Goes
; on at shell_begin.
;-----------------------------------------------------------------------
shell_start
        .block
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
        lda #$ff-TIMER_GAP
        sta CIA2_TIMER_A
        stx CIA2_TIMER_A+1
        stx CIA2_TIMER_B
        stx CIA2_TIMER_B+1
        lda #TIMER_CHAIN
        sta CIA2_CONTROL_B
        lda #TIMER_RESTART
        sta CIA2_CONTROL_A

        jsr shell_zp_clear
        jsr title_show
        jsr field_begin
        jmp shell_begin
        .bend

;-----------------------------------------------------------------------
; shell_zp_clear: zero the counts and the shell's part of the zero page,
; and build bit_counts.
;
; Clobbers: A, X, Y
; Cost:     at most 3,200 cycles
;-----------------------------------------------------------------------
shell_zp_clear
        .block
        lda #0
        ldx #ENGINE_ZP-births
-       sta births-1,x
        dex
        bne -
        stx bit_counts
-       txa
        lsr a
        tay
        lda bit_counts,y
        adc #0
        sta bit_counts,x
        inx
        bpl -
        rts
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
        lda #TEXT_MODE          ; clears bit 8 of the interrupt's line too
        sta VIC_CONTROL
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
