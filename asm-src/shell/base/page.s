;=======================================================================
; Cold: a page of text in place of the field, with menu.s for its lists.
;=======================================================================

;-----------------------------------------------------------------------
; text_page: show an empty text screen in place of the field, headed by
; the text that follows the jsr. `resume` brings the field back.
;
; The colours under the heading are put aside first, so that it shows
; without waiting for the rest.
;
; Clobbers: A, X, Y
; Cost:     text_clear, colours_save and print
;-----------------------------------------------------------------------
text_page
        #take_text
        .if ZOOMS
        jsr text_darken         ; the zoom has no glyph for a blank
        .endif
        jsr text_clear
        .if COLOURED
        lda view_held
        pha
        ldx #SCREEN_COLUMNS
        ldy #0
        jsr colours_save
        .endif
        lda #LOWER_CASE
        jsr text_show
        lda #TITLE_INK
        sta text_ink
        jsr print_on
        .if COLOURED
        ldx #SCREEN_QUARTER
        ldy #SCREEN_COLUMNS
        pla
        jsr colours_save
        .endif
        jmp text_return

        .if COLOURED
low_colour      = scratch
first_offset    = scratch+1

; #pack_colours half, #unpack_colours half: two quarters of the colour
; RAM at X, to or from a byte. Both clobber A.
pack_colours .macro
        lda COLOUR_RAM+(2*\1*SCREEN_QUARTER)-1,x
        and #$0f                ; the high nibble floats
        sta low_colour
        lda COLOUR_RAM+(((2*\1)+1)*SCREEN_QUARTER)-1,x
        asl a
        asl a
        asl a
        asl a
        ora low_colour
        sta saved_colours+(\1*SCREEN_QUARTER)-1,x
        .endm

unpack_colours .macro
        lda saved_colours+(\1*SCREEN_QUARTER)-1,x
        sta COLOUR_RAM+(2*\1*SCREEN_QUARTER)-1,x
        lsr a
        lsr a
        lsr a
        lsr a
        sta COLOUR_RAM+(((2*\1)+1)*SCREEN_QUARTER)-1,x
        .endm

;-----------------------------------------------------------------------
; colours_save: pack the colour RAM into saved_colours, from offset Y up to
; offset X of each quarter. Does nothing if A, a view_held, has a text up.
;
; Clobbers: A, X, scratch
; Cost:     at most 72 cycles an offset
;-----------------------------------------------------------------------
colours_save
        asl a
        bcs +
        sty first_offset
-       #pack_colours 0
        #pack_colours 1
        dex
        cpx first_offset
        bne -
+       rts

;-----------------------------------------------------------------------
; colours_restore: undo colours_save.
;
; Clobbers: A, X
; Cost:     at most 13,000 cycles
;-----------------------------------------------------------------------
colours_restore
        ldx #SCREEN_QUARTER
-       #unpack_colours 0
        #unpack_colours 1
        dex
        bne -
        rts
        .endif

        .include "shell/base/menu.s"

        .if COLOURED
saved_colours   *= *+(SCREEN_CELLS/2) ; last, so that it is not unpacked
        .endif
