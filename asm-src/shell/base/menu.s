;=======================================================================
; Choosing from a list on a text screen, and typing a line under it.
;
; The list lives only on the screen: menu_count rows from MENU_ROW, each
; starting at MENU_COLUMN. Every routine here clobbers A, X and Y.
;=======================================================================

MENU_ROW        = 2
MENU_ROWS       = 19
MENU_COLUMN     = 2
ENTRY_ROW       = 22
ENTRY_COLUMN    = 6
MENU_WIDTH      = 20            ; that the chosen row's colour covers
ENTRY_SIZE      = 56            ; holds the longest RLE header

        #cold_variables
menu_count      *= *+1
menu_index      *= *+1          ; an argument: the chosen row, or $ff for none
entry_fresh     *= *+1          ; not 0: the line is that row's, and typing replaces it
        #code

entry   .fill ENTRY_SIZE        ; an argument: a line typed or read, ending in 0
entry_longest
        .byte 0

to_petscii
        .byte $00:$40, $20:$20, $40:$c0, $60:$a0
        .byte $80:$00, $a0:$e0, $c0:$80, $e0:$60

;-----------------------------------------------------------------------
; menu_begin: start an empty list, with nothing typed.
; menu_add: go to where the next row of the list is to be printed.
;-----------------------------------------------------------------------
menu_begin
        ldx #0
        stx menu_count
        stx entry
        dex
        stx menu_index
        rts

menu_add
        lda menu_count
        inc menu_count
        jsr menu_at
        lda #PLAIN_INK
        sta text_ink
        lda #MENU_COLUMN
        jmp text_tab

; menu_at: go to the start of the list's row A.
menu_at
        clc
        adc #MENU_ROW
        jmp text_at_row

;-----------------------------------------------------------------------
; menu_key: mark the chosen row, wait for a key, and act on up or down.
;
; Out:      A       the key, or 0 if the choice has moved
;           C       set to cancel
;-----------------------------------------------------------------------
menu_key
        .block
        jsr menu_mark
        jsr key_wait
        bpl done
        and #MOVE_UP+MOVE_DOWN
        beq other
        ldy menu_count
        beq other
        pha
        lda #BLANK
        ldx #LIGHT_GREY
        jsr menu_paint
        ldx menu_index
        pla
        lsr a
        bcs up
        inx
        cpx menu_count
        bcc moved
        ldx #0
        beq moved               ; always
up      dex
        bpl moved
        ldx menu_count
        dex
moved   stx menu_index
        ldx #0
other   txa
        clc
done    rts
        .bend

; menu_mark: mark the chosen row, if any. menu_paint: with sign A and colour X.
menu_mark
        lda #">"
        ldx #YELLOW
menu_paint
        .block
        bit menu_index
        bmi done
        pha
        lda menu_index
        jsr menu_at
        pla
        jsr print_char
        txa
        ldy #MENU_WIDTH-1
paint   sta (text_colours),y
        dey
        bpl paint
done    rts
        .bend

;-----------------------------------------------------------------------
; menu_entry: have a line typed, or copied from the list.
;
; In:       A       its greatest length
; Out:      entry   the line in PETSCII
; Leaves by `resume` if the user cancels.
;-----------------------------------------------------------------------
menu_entry
        .block
        jsr entry_begin
show    jsr entry_show
        jsr menu_key
        bcc key
        jmp resume
key     cmp #KEY_RETURN
        bne edit
        ldx entry
        bne entry_done
edit    jsr entry_key
        jmp show
        .bend

; entry_begin: let the line be typed on, up to length A.
entry_begin
        sta entry_longest
        lda #0
        sta entry_fresh
entry_done
        rts

; entry_show: show the line with its caret, and the chosen row.
entry_show
        jsr menu_mark
        lda #ENTRY_ROW
        jsr text_at_row
        lda #ENTRY_COLUMN
        sta text_column
        lda #WHITE
        sta text_ink
        jsr print_entry
        jmp print_caret

;-----------------------------------------------------------------------
; entry_key: change the line as key A from menu_key says.
;
; Out:      C       set if it has been typed on, or DEL has shortened it
;-----------------------------------------------------------------------
entry_key
        .block
        tay
        beq entry_from_row
        bmi other
        ldx #$ff                ; X = its length
end     inx
        lda entry,x
        bne end
        cpy #KEY_DELETE
        bne letter
        dex
        bpl edited
other   clc
        rts
letter  cpy #" "
        bcc other
        lda entry_fresh
        beq limit
        ldx #0
limit   cpx entry_longest
        bcs other
        tya
        sta entry,x
        inx
edited  lda #0
        sta entry,x
        sta entry_fresh
        sec
        rts
        .bend

; menu_choose: choose row A. entry_from_row: copy the chosen row to the line,
; without the spaces at its end. Both clear C.
menu_choose
        sta menu_index
entry_from_row
        .block
length  = scratch
        lda menu_index
        jsr menu_at
        ldx #0
        stx length
read    txa
        clc
        adc #MENU_COLUMN
        tay
        lda (text_line),y
        jsr code_group
        eor to_petscii,y
        sta entry,x
        inx
        cmp #" "
        beq blank
        stx length
blank   cpx entry_longest
        bne read
        stx entry_fresh
        ldx length
        lda #0
        sta entry,x
        clc
        rts
        .bend

; print_entry: print the line.
print_entry
        ldx #0
-       lda entry,x
        beq +
        jsr print_petscii
        inx
        bne -                   ; always
+       rts

;-----------------------------------------------------------------------
; menu_hint: say in the last row how to use the list.
;-----------------------------------------------------------------------
menu_hint
        jsr print
        .screen AT_ROW+STATUS_ROW, KEY_INK, "CRSR", PLAIN_INK, " picks  "
        .screen KEY_INK, "RETURN", PLAIN_INK, " takes  "
        .screen KEY_INK, "STOP", PLAIN_INK, " cancels", TAB+SCREEN_COLUMNS, TEXT_END
        rts

;-----------------------------------------------------------------------
; fail_begin: clear the foot of the screen, for the cause of a failure.
; fail_print: the same, and print the text that follows the jsr there.
;-----------------------------------------------------------------------
fail_print
        jsr fail_begin
        jmp print

fail_begin
        lda #ERROR_INK
        sta text_ink
        lda #ENTRY_ROW+1
        jmp text_wipe_row
