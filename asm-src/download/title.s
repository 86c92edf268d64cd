;=======================================================================
; The title: a logo, a glider gun that really runs, and the choice of field.
;
; The screen is in extended colour mode. The logo and the text are holes
; in black glyphs, through which one of three background colours shows, so
; the raster interrupt colours them without touching the cells.
;=======================================================================

EXTENDED_MODE   = $5b           ; VIC_CONTROL
SCREEN_OFF      = $0b

; Bits of a screen code that pick a background, and their registers.
INK_1           = $40
INK_2           = $80
INK_3           = $c0
VIC_INK_1       = VIC_BACKGROUND+1
VIC_INK_2       = VIC_BACKGROUND+2
VIC_INK_3       = VIC_BACKGROUND+3

LOGO_ROW        = 1
LOGO_LINE       = FIRST_LINE+(LOGO_ROW*8)
BOTTOM_LINE     = FIRST_LINE+(24*8) ; below the last cell

; Low when pressed. With this row of keys selected, joystick 1 works too:
; up reads as the key 1, right as 2 and fire as SPACE.
KEY_ROW         = $7f
PRESSED_1       = $01
PRESSED_2       = $08
PRESSED_FIRE    = $10           ; SPACE in that row
PUSHED_UP       = $01
PUSHED_DOWN     = $02

choice          .byte 0         ; 0 for the first field, 1 for the second
shine_place     .byte 0         ; counts down, in half lines

;-----------------------------------------------------------------------
; title: show the title until a field is chosen, then start its program,
; with the screen and interrupts off. The stack and the colours are then
; as RUN left them, so that a quit can return to BASIC.
;-----------------------------------------------------------------------
title
        .block
        sei
        lda #MAP_IO
        sta CPU_PORT
        lda #SCREEN_OFF
        sta VIC_CONTROL
        lda VIC_BORDER
        pha
        lda VIC_BACKGROUND
        pha
        ldx #vectors_end-vectors
vector  lda vectors-1,x
        sta NMI_VECTOR-1,x
        dex
        bne vector
        stx VIC_BORDER          ; BLACK
        stx VIC_BACKGROUND

glyph   lda glyphs,x
        eor #$ff
        sta TITLE_CHARSET,x
        lda glyphs+256,x
        eor #$ff
        sta TITLE_CHARSET+256,x
        inx
        bne glyph
        ldy #4
from    lda picture,x
screen  sta TITLE_SCREEN,x
        lda #0
colour  sta COLOUR_RAM,x        ; BLACK
count   sta neighbours,x
        inx
        bne from
        inc from+2
        inc screen+2
        inc colour+2
        inc count+2
        dey
        bne from

        lda #KEY_ROW
        sta CIA1_PORT_A
        .assert KEY_ROW == CIA_ALL_OFF
        sta CIA1_INTERRUPTS
        lda CIA1_INTERRUPTS
        lda #BANK_C000
        sta CIA2_PORT_A
        lda #TITLE_MEMORY
        sta VIC_MEMORY
        lda #LIGHT_BLUE
        sta VIC_INK_3
        lda #BOTTOM_LINE
        sta VIC_RASTER
        lda #RASTER_IRQ
        sta VIC_IRQ_FLAGS
        sta VIC_IRQ_MASK
        tsx
        stx title_stack+1
        cli
        jmp cells_run

vectors .word title_return, 0, title_interrupt
vectors_end
        .bend

;-----------------------------------------------------------------------
; title_interrupt: above the logo, colour it and the choices; below the
; cells, resize their beads and look at the keys.
;
; Cost:     68 raster lines above, and about 900 cycles below
;-----------------------------------------------------------------------
title_interrupt
        .block
        pha
        txa
        pha
        tya
        pha
        lda VIC_RASTER
        bmi bottom

        dec shine_place
        lda shine_place
        lsr a
        and #SHINE_LINES-1
        tay
        ldx #LOGO_LINE-2

; Each line's colours are set when the beam has passed the logo on the line
; before. That takes a delay, except on a bad line and the next.
line    cpx VIC_RASTER          ; X = the line before, Y = the colours' index
        bcs line
        txa
        inx
        and #%110
        cmp #(FIRST_LINE-1)&%110
        beq paint
        lda #4
        sec
wait    sbc #1
        bne wait
paint   lda shine_green,y
        sta VIC_INK_1
        lda shine_blue,y
        sta VIC_INK_2
        iny
        cpx #LOGO_LINE+SHINE_LINES-1
        bne line

        lda #GREY
        sta VIC_INK_1
        sta VIC_INK_2
        ldx choice
        lda #WHITE
        sta VIC_INK_1,x
        lda #BOTTOM_LINE
        bne leave               ; always

bottom  lda #EXTENDED_MODE
        sta VIC_CONTROL
        jsr cells_animate
        ldx #0
        lda #PRESSED_1
        bit CIA1_PORT_B
        beq title_leave
        bit CIA1_PORT_A
        .assert PRESSED_1 == PUSHED_UP
        beq choose
        inx
        lda #PRESSED_2
        bit CIA1_PORT_B
        beq title_leave
        lda CIA1_PORT_A
        and CIA1_PORT_B
        and #PUSHED_DOWN
        beq choose
        ldx choice
choose  stx choice
        lda CIA1_PORT_A
        and CIA1_PORT_B
        and #PRESSED_FIRE
        beq title_leave
        lda #LOGO_LINE-3

leave   sta VIC_RASTER
        lda #RASTER_IRQ
        sta VIC_IRQ_FLAGS
        pla
        tay
        pla
        tax
        pla
        .bend
title_return
        rti

;-----------------------------------------------------------------------
; title_leave: from the interrupt, start the program of choice X.
;-----------------------------------------------------------------------
title_leave
        lda #SCREEN_OFF
        sta VIC_CONTROL
        lda #0
        sta VIC_IRQ_MASK
        lda #BANK_0000
        sta CIA2_PORT_A
title_release                   ; or the program would read fire as an edit
        lda CIA1_PORT_A
        cmp #KEY_ROW
        bne title_release
        txa
title_stack
        ldx #0                  ; set by `title`
        txs
        tax
        pla
        sta VIC_BACKGROUND
        pla
        sta VIC_BORDER
        jmp launch

        .include "download/cells.s"
        .include "download/picture.s"
