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

menu_count
        .byte 0
menu_index
        .byte 0                 ; an argument: the chosen row, or $ff for none
entry   .fill ENTRY_SIZE        ; a line typed or read
entry_length
        .byte 0
entry_fresh
        .byte 0                 ; not 0: typing replaces it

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
        stx entry_length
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
        lda #">"
        ldx #YELLOW
        jsr mark
        jsr key_wait
        bpl done
        and #MOVE_UP+MOVE_DOWN
        beq other
        ldy menu_count
        beq other
        pha
        lda #BLANK
        ldx #LIGHT_GREY
        jsr mark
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

mark    bit menu_index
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
        rts
        .bend

;-----------------------------------------------------------------------
; menu_entry: have a line typed, or copied from the list.
;
; In:       A       its greatest length
; Out:      entry, entry_length  the line in PETSCII, ending in 0
;           C       set for cursor right or F3, which is then in A
; Leaves by `resume` if the user cancels.
;-----------------------------------------------------------------------
menu_entry
        .block
        sta longest
        sta entry_fresh
show    lda #ENTRY_ROW
        jsr text_at_row
        lda #ENTRY_COLUMN
        sta text_column
        lda #WHITE
        sta text_ink
        jsr print_entry
        jsr print_caret

        jsr menu_key
        bcc key
        jmp resume
key     ldx entry_length
        tay
        beq copy
        bpl plain
        and #MOVE_RIGHT
        beq show
other   sec
        rts

plain   cmp #KEY_F3
        beq other
        cmp #KEY_RETURN
        bne edit
        txa
        beq show
        lda #0
        sta entry,x
        clc
        rts

edit    cmp #KEY_DELETE
        bne letter
        txa
        beq show
        dex
        bpl edited              ; always
letter  cmp #" "
        bcc show
        ldy entry_fresh
        beq limit
        ldx #0
longest = *+1                   ; patched above
limit   cpx #0
        bcs show
        sta entry,x
        inx
edited  stx entry_length
        lda #0
        sta entry_fresh
        beq show                ; always

copy    lda menu_index
        jsr menu_at
        ldx #0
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
        stx entry_length
blank   cpx longest
        bne read
        stx entry_fresh
        jmp show
        .bend

; print_entry: print the line that menu_entry has.
print_entry
        ldx #0
-       cpx entry_length
        beq +
        lda entry,x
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
        .screen KEY_INK, "RETURN", PLAIN_INK, " takes", TEXT_END
        jmp hint_cancel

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
