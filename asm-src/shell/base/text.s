;=======================================================================
; Printing on TEXT_SCREEN, in the ROM's upper and lower case.
;
; A text is screen codes below $80 mixed with the controls below, up to
; TEXT_END. Printing needs no variable outside the zero page.
;=======================================================================

TAB             = $80           ; + column: spaces up to that column
INK             = $b0           ; + colour
AT_ROW          = $c0           ; + row: to the start of that row
KEY_LINE        = $fd           ; NEW_LINE and KEY_INK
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

; #words "text", #message "text": `print` or `say` for a text without controls.
words   .macro
        jsr print
        .screen "@1", TEXT_END
        .endm
message .macro
        jsr say
        .screen "@1", TEXT_END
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
; Cost:     43 cycles a character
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
        cmp #KEY_LINE
        beq keyed
        and #$ff-AT_ROW
        bpl row                 ; always
keyed   lda #KEY_INK
        sta text_ink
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
        ldy text_column
        sta (text_line),y
        lda text_ink
        sta (text_colours),y
        inc text_column
        rts

;-----------------------------------------------------------------------
; code_group: Y = A / 32, the index into to_screen and to_petscii.
;
; The two tables are inverses over all 256 codes, so that any file name
; can be read back from the screen.
;
; Cost:     25 cycles
;-----------------------------------------------------------------------
code_group
        pha
        lsr a
        lsr a
        lsr a
        lsr a
        lsr a
        tay
        pla
        rts

to_screen
        .byte $00:$80, $20:$20, $40:$00, $60:$e0
        .byte $80:$c0, $a0:$60, $c0:$40, $e0:$a0
to_petscii
        .byte $00:$40, $20:$20, $40:$c0, $60:$a0
        .byte $80:$00, $a0:$e0, $c0:$80, $e0:$60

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
        jmp text_at_row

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
        lda #FAILED_CLEANLY
        sta fail_words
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

;-----------------------------------------------------------------------
; text_show: show TEXT_SCREEN with A as VIC_MEMORY.
;
; Clobbers: A
; Cost:     57 cycles
;-----------------------------------------------------------------------
text_show
        sta text_memory
        jsr cursor_hide
        sta status_in_way       ; A is 0
        lda #HELD_BY_TEXT
        sta view_held
        jmp view_text

;-----------------------------------------------------------------------
; text_hide: show the field again, if a text screen has replaced it.
;
; Clobbers: A, X, Y
; Cost:     up to two frames
;-----------------------------------------------------------------------
text_hide
        .block
        bit view_held
        bpl done
        .if COLOURED
        jsr text_clear
        jsr colours_restore
        .endif
        jmp view_release
done    rts
        .bend
