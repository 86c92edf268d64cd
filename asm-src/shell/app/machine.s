;=======================================================================
; Finding out, once, what kind of machine this is.
;=======================================================================

ULTIMATE_SPEED  = $d031         ; reads $ff on a C64 and on a C128
OPCODE_STA      = $8d
PAL_LINES       = 312
NTSC_LINES      = 263
TOP_LINE        = FIRST_LINE-2  ; early enough for the first bad line

; #patch_word place, value: change the two operands of a #set_word.
patch_word .macro
        lda #<\2
        sta \1+1
        lda #>\2
        sta \1+6
        .endm

;-----------------------------------------------------------------------
; machine_begin: tell PAL from NTSC, and on a C128 use 2 MHz in the border.
;
; The KERNAL tells them apart by a race against the beam, which a fast CPU
; wins. So this looks for the last line of the frame.
;
; Out:      KERNAL_IS_PAL, and interrupts off
; Clobbers: A, X
; Cost:     up to a frame and a fifth
;-----------------------------------------------------------------------
machine_begin
        .block
        sei
top     bit VIC_CONTROL         ; bit 7 is bit 8 of the line
        bmi top
low     bit VIC_CONTROL
        bpl low
last    tax                     ; X = the latest line that had that bit
        lda VIC_RASTER
        bit VIC_CONTROL
        bmi last
        lda #1
        cpx #<((PAL_LINES+NTSC_LINES)/2)
        bcs known
        lda #<(NTSC_FRAMES-1)
        sta rate_measure::frames_low
        lda #>(NTSC_FRAMES-1)
        sta rate_measure::frames_high
        lda #0
known   sta KERNAL_IS_PAL

        .if STATUS_FITS
        lda #$ff
        cmp C128_SPEED
        beq done
        cmp ULTIMATE_SPEED
        bne done                ; its turbo is the user's business
        lda #OPCODE_STA
        sta raster_slow
        #patch_word split_next+5, irq_bottom
        lda #TOP_LINE
        sta irq_frame::next+1
        #patch_word irq_frame::next+5, irq_top
        .endif
done    rts
        .bend
