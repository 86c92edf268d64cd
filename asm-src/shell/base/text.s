;=======================================================================
; Printing on TEXT_SCREEN, in the ROM's upper and lower case.
;
; A text is screen codes below $80 mixed with the controls below, up to
; TEXT_END. Printing needs no variable outside the zero page.
;=======================================================================

TAB             = $80           ; + column: spaces up to that column
INK             = $b0           ; + colour
AT_ROW          = $c0           ; + row: to the start of that row
NEW_LINE        = $fe
TEXT_END        = $ff

STATUS_ROW      = SCREEN_ROWS-1
BLANK           = $20

TITLE_INK       = INK+LIGHT_GREEN
KEY_INK         = INK+YELLOW
PLAIN_INK       = INK+LIGHT_GREY
FAINT_INK       = INK+GREY
BRIGHT_INK      = INK+WHITE
ERROR_INK       = INK+LIGHT_RED

        #zero_page
text_line       *= *+2          ; the start of the row in TEXT_SCREEN
text_colours    *= *+2          ; and in COLOUR_RAM
text_row        *= *+1
        #code

; #words "text", #message "text": `print` or `say` for a text without controls.
words   .macro
        jsr print
        .screen "@1", TEXT_END
        .endm
message .macro
        jsr say
        .screen "@1", TEXT_END
        .endm

; #four_cells: the screen codes of the ROM's blocks, by their cells: the top two
; in bits 3 and 2, and the bottom two below them.
four_cells .macro
        .byte $20, $6c, $7b, $62, $7c, $e1, $ff, $fe
        .byte $7e, $7f, $61, $fc, $e2, $fb, $ec, $a0
        .endm

; #take_text: point text_source at the text after the caller's jsr.
take_text .macro
        pla
        sta text_source
        pla
        sta text_source+1
        .endm

;-----------------------------------------------------------------------
; print: print the text that follows the jsr, and return after it.
;
; Out:      C       set
; Clobbers: A, Y
; Cost:     about 70 cycles, and 43 a character
;-----------------------------------------------------------------------
print
        #take_text
        jsr print_on
text_return
        lda text_source+1
        pha
        lda text_source
        pha
        rts

;-----------------------------------------------------------------------
; print_on: print the text that follows the byte at text_source.
;
; Out:      text_source  its TEXT_END, ready for a text after it
;           C       set
; Clobbers: A, Y
; Cost:     43 cycles a character, and 1 more if the loop crosses a page
;-----------------------------------------------------------------------
print_on
        .block
next    #inc_word text_source
        ldy #0
        lda (text_source),y
        bmi control
        ldy text_column
        sta (text_line),y
        lda text_ink
        sta (text_colours),y
        inc text_column
        bne next                ; always

control cmp #AT_ROW
        bcs move
        cmp #INK
        bcc tab
        sta text_ink            ; the colour RAM drops the high nibble
        bcs next                ; always
tab     and #TAB-1
        jsr text_tab
        jmp next

move    cmp #NEW_LINE
        beq down
        bcs done
        and #$ff-AT_ROW
        bpl row                 ; always
down    lda text_row
        adc #0                  ; C is set
row     jsr text_at_row
        jmp next
done    rts
        .bend

;-----------------------------------------------------------------------
; text_at_row: go to the start of row A.
;
; Clobbers: A
; Cost:     56 cycles
;-----------------------------------------------------------------------
text_at_row
        .cycles 56, 56
        sta text_row
        asl a
        asl a
        adc text_row            ; 5 x row
        asl a
        sta text_line
        lda #0
        sta text_column
        asl text_line
        rol a
        asl text_line
        rol a                   ; 40 x row
        ora #>TEXT_SCREEN
        sta text_line+1
        eor #>(TEXT_SCREEN:COLOUR_RAM)
        sta text_colours+1
        lda text_line
        sta text_colours
        rts
        .endcycles

;-----------------------------------------------------------------------
; text_wipe_row: blank row A and go to its start.
; text_tab: print spaces up to column A, unless that has been passed.
;
; Clobbers: A, Y
; Cost:     text_tab: about 30 cycles, and 15 a space
;-----------------------------------------------------------------------
text_wipe_row
        jsr text_at_row
        lda #SCREEN_COLUMNS
        jsr text_tab
        lda #0
        sta text_column
        rts

text_tab
        tay
        cpy text_column
        bcc +
        beq +
        pha
        lda #BLANK
-       dey
        sta (text_line),y
        cpy text_column
        bne -
        pla
        sta text_column
+       rts

;-----------------------------------------------------------------------
; print_petscii: print the PETSCII character in A.
; print_char: print the screen code in A.
;
; Clobbers: A, Y
; Cost:     print_char: 29 cycles
;-----------------------------------------------------------------------
print_petscii
        jsr code_group
        eor to_screen,y
print_char
        .cycles 29, 29
        ldy text_column
        sta (text_line),y
        lda text_ink
        sta (text_colours),y
        inc text_column
        rts
        .endcycles

;-----------------------------------------------------------------------
; code_group: Y = A / 32, the index into to_screen and menu.s's to_petscii.
;
; The two tables are inverses over all 256 codes, so that any file name
; can be read back from the screen.
;
; Cost:     25 cycles
;-----------------------------------------------------------------------
code_group
        .cycles 25, 25
        pha
        lsr a
        lsr a
        lsr a
        lsr a
        lsr a
        tay
        pla
        rts
        .endcycles

to_screen
        .byte $00:$80, $20:$20, $40:$00, $60:$e0
        .byte $80:$c0, $a0:$60, $c0:$40, $e0:$a0

;-----------------------------------------------------------------------
; text_clear: blank the whole screen, and go to its top.
;
; Clobbers: A, X
; Cost:     at most 6,600 cycles
;-----------------------------------------------------------------------
text_clear
        ldx #SCREEN_QUARTER
        lda #BLANK
-       #store_quarters TEXT_SCREEN
        dex
        bne -
        txa
        beq text_at_row         ; always

        .if ZOOMS
;-----------------------------------------------------------------------
; text_darken: make the characters above the status row black.
; text_paint: give them colour A.
; text_fill: fill those rows of the screen at page Y with A.
;
; Clobbers: A, X, Y
; Cost:     6,500 cycles
;-----------------------------------------------------------------------
text_darken
        lda #BLACK
text_paint
        ldy #>COLOUR_RAM
text_fill
        .block
        sty first+2
        iny
        sty second+2
        iny
        sty third+2
        sty last+2
        ldx #0
first   sta TEXT_SCREEN,x
second  sta TEXT_SCREEN+$100,x
third   sta TEXT_SCREEN+$200,x
last    sta TEXT_SCREEN+(STATUS_ROW*SCREEN_COLUMNS)-$100,x
        inx
        bne first
        rts
        .bend

; flip_wait: wait until the running zoom's last picture is on show, unless the
; interrupts are off. Clobbers A.
flip_wait
        lda VIC_IRQ_MASK
        lsr a
        bcc +
        lda live_frame
        cmp frame_count
        beq flip_wait
+       rts
        .endif
