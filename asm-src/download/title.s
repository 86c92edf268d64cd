;=======================================================================
; The title: a logo, a glider gun that really runs, the credits, and the
; choice of field. The file, the disk and the cartridge all call it.
;
; The screen is in extended colour mode. The logo and the text are holes
; in black glyphs, through which one of three background colours shows, so
; the raster interrupt colours them without touching the cells. That mode
; has only 64 glyphs, so the logo's rows have a font of their own.
;=======================================================================

        .include "c64.s"
        .include "download/memory.s"

TITLE_SCREEN    = TITLE_END     ; and a count for each cell, 1 KB higher
LOGO_FONT       = $f800         ; and three lists of changes, from $fa00

; VIC_MEMORY
SHOW_LOGO       = ((TITLE_SCREEN&$3fff)/64)+((LOGO_FONT&$3fff)/1024)
SHOW_TEXT       = ((TITLE_SCREEN&$3fff)/64)+((font&$3fff)/1024)
EXTENDED_MODE   = $5b           ; VIC_CONTROL

; Bits of a screen code that pick a background, and their registers.
INK_1           = $40
INK_2           = $80
INK_3           = $c0
VIC_INK_1       = VIC_BACKGROUND+1
VIC_INK_2       = VIC_BACKGROUND+2
VIC_INK_3       = VIC_BACKGROUND+3

THIRD_ROW       = 13            ; the third field's
CREDIT_ROW      = 24
CREDIT_FRAMES   = 160
TOP_LINE        = FIRST_LINE-3
BOTTOM_LINE     = FIRST_LINE+(CREDIT_ROW*8)-2 ; in the last cells' last line

        *= TITLE
        .include "download/font.s"
        .assert * == TITLE_ENTRY

;-----------------------------------------------------------------------
; title: show the title until a field is chosen. It can run only once.
;
; In:       A       how many fields there are: 2 or 3
; Out:      X       the chosen one, from 1
; Needs:    MAP_IO, with interrupts masked. It returns so, and with the
;           chips as BASIC had them, but for the screen being off.
; Clobbers: A, Y, pointer, other_pointer, the colour RAM
;-----------------------------------------------------------------------
title
        .block
        sta fields
        lda #BLANK_MODE
        sta VIC_CONTROL
        lda VIC_MEMORY          ; title_leave pulls these
        pha
        lda VIC_BORDER
        pha
        lda VIC_BACKGROUND
        pha
        ldx #vectors_end-vectors
-       lda vectors-1,x
        sta NMI_VECTOR-1,x
        dex
        bne -
        stx VIC_BORDER          ; BLACK
        stx VIC_BACKGROUND
        jsr draw_picture
        jsr draw_logo_font

        lda #CIA_ALL_OFF
        sta CIA1_INTERRUPTS
        lda CIA1_INTERRUPTS
        lda #BANK_C000
        sta CIA2_PORT_A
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

; draw_picture: fill the screen, and clear the counts. Clobbers A, X and Y.
draw_picture
        .block
        ldx #0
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

        ldx fields
        cpx #3
        beq done
        lda #" "
        ldx #SCREEN_COLUMNS-1
-       sta TITLE_SCREEN+(THIRD_ROW*SCREEN_COLUMNS),x
        dex
        bpl -
done    rts
        .bend

;-----------------------------------------------------------------------
; draw_logo_font: copy the font, and lay the logo's pieces over it.
;
; Clobbers: A, X, Y, pointer
;-----------------------------------------------------------------------
draw_logo_font
        .block
        ldx #0
-       lda font,x
        sta LOGO_FONT,x
        lda font+256,x
        sta LOGO_FONT+256,x
        inx
        bne -

        ldx #(pieces_end-pieces)/9
piece   lda #>(LOGO_FONT/2)     ; the code's sixth bit is shifted into it
        sta pointer+1
        jsr next
        asl a
        asl a
        asl a
        rol pointer+1
        sta pointer
        ldy #0
line    jsr next
        eor #$ff
        sta (pointer),y
        iny
        cpy #8
        bne line
        dex
        bne piece
        rts

next    lda pieces
        inc next+1
        bne +
        inc next+2
+       rts
        .bend

;-----------------------------------------------------------------------
; title_interrupt: above the logo, colour it and the choices; below the
; cells, resize their beads, show the credits and look at the keys.
;
; Cost:     68 raster lines above, and up to 3,000 cycles below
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
        jsr shine_logo
        lda #GREY
        sta VIC_INK_1
        sta VIC_INK_2
        sta VIC_INK_3
        ldx choice
        lda #WHITE
        sta VIC_INK_1-1,x
        lda #BOTTOM_LINE
        bne leave               ; always

bottom  lda credit_colour
        sta VIC_INK_3
        lda #EXTENDED_MODE
        sta VIC_CONTROL
        jsr cells_animate
        jsr credits_turn
        jsr keys_read
        bcs title_leave
        lda #TOP_LINE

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

; title_leave: from the interrupt, return from `title`.
title_leave
        lda #BLANK_MODE
        sta VIC_CONTROL
        lda #0
        sta VIC_IRQ_MASK
        lda #RASTER_IRQ
        sta VIC_IRQ_FLAGS
        lda #BANK_0000
        sta CIA2_PORT_A
        lda #NO_ROW
        sta CIA1_PORT_A
-       cmp CIA1_PORT_A         ; or the program would read fire as an edit
        bne -
        lda #CIA_TIMER_A_ON
        sta CIA1_INTERRUPTS
title_stack
        ldx #0                  ; set by `title`
        txs
        pla
        sta VIC_BACKGROUND
        pla
        sta VIC_BORDER
        pla
        sta VIC_MEMORY
        ldx choice
        rts

;-----------------------------------------------------------------------
; shine_logo: roll the light down the logo, and then change to the font.
;
; Each line's colours are set when the beam has passed the logo on the line
; before. That takes a delay, except on a bad line and the next.
;
; Clobbers: A, X, Y
; Cost:     it ends in the row below the logo
;-----------------------------------------------------------------------
shine_logo
        .block
        lda #SHOW_LOGO
        sta VIC_MEMORY
        lda #LIGHT_BLUE
        sta VIC_INK_3
        dec place
        lda place
        lsr a
        and #SHINE_LINES-1
        tay
        ldx #FIRST_LINE-2

line    cpx VIC_RASTER          ; X = the line before, Y = the colours' index
        bcs line
        txa
        inx
        and #%110
        cmp #(FIRST_LINE-1)&%110
        beq paint
        lda #4
        sec
-       sbc #1
        bne -
paint   lda shine_green,y
        sta VIC_INK_1
        lda shine_blue,y
        sta VIC_INK_2
        iny
        cpx #FIRST_LINE+SHINE_LINES-2
        bne line

        inx
-       cpx VIC_RASTER
        bcs -
        lda #SHOW_TEXT
        sta VIC_MEMORY
        rts

place   .byte 0                 ; counts down, in half lines
        .bend

;-----------------------------------------------------------------------
; credits_turn: choose the credit's colour for the next frame, and put up
; the next line while that is black.
;
; Clobbers: A, X, Y
; Cost:     at most 900 cycles
;-----------------------------------------------------------------------
credits_turn
        .block
        dec frames
        bne shown
        lda #CREDIT_FRAMES
        sta frames
        ldy next
        ldx #0
letter  lda credits,y
        beq +
        iny
        .byte SKIP_WORD
+       lda #" "
        sta TITLE_SCREEN+(CREDIT_ROW*SCREEN_COLUMNS)+2,x
        inx
        cpx #SCREEN_COLUMNS-2
        bne letter
        iny
        cpy #credits_end-credits
        bne +
        ldy #0
+       sty next

shown   lda frames
        cmp #CREDIT_FRAMES/2
        bcc +
        lda #CREDIT_FRAMES
        sbc frames
+       lsr a                   ; A = the frames from the nearer change
        lsr a
        cmp #FADE_STEPS
        bcc +
        lda #FADE_STEPS-1
+       tax
        lda fade,x
        sta credit_colour
        rts

frames  .byte 1                 ; until the next line
next    .byte 0                 ; its index in `credits`
        .bend

credit_colour
        .byte BLACK

        .include "download/choose.s"
        .include "download/cells.s"
        .include "download/picture.s"
        .assert * <= TITLE_END, "the title runs into its screen"
