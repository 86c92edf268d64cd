;=======================================================================
; An RLE file's characters and lines, and a line as a note for the status row.
; Every routine here clobbers A, X and Y, unless it says otherwise.
;=======================================================================

ASCII_TAB       = $09
ASCII_UNDERSCORE = $5f
HARD_SPACE      = $a0           ; in Latin-1; UTF-8 puts LATIN_LEAD before it
LATIN_LEAD      = $c2
UTF8_LEAD       = $c0           ; and above
UTF16_MARK      = $fe           ; and $ff
NOT_TEXT        = $01           ; stands for a zero byte
LINE_LIMIT      = ENTRY_SIZE-1
CUT_MARK        = 3             ; dots

line_text       .fill LINE_LIMIT+1 ; as written, with single spaces, ending in 0
text_mark       .byte 0         ; the last byte of a byte-order mark, or 0

; The signs that the C64's letters lack, and the screen codes that stand in.
odd_signs       .byte $5c, $5f, $60, $7c, $7e ; \ _ ` | ~
ODD_SIGNS       = *-odd_signs
stand_ins       .byte $2f, $64, $27, $5d, $2d

;-----------------------------------------------------------------------
; text_begin: read the file's first character, after any byte-order mark.
; text_char: read a character of ASCII, Latin-1, UTF-8 or UTF-16.
;
; Out:      A       0 for a line end and a space for any blank, with Z to match
;           C       set, and A = 0, past the end of the file
; Keeps:    X, Y
;-----------------------------------------------------------------------
text_begin
        lda #0
-       sta text_mark
        jsr text_char
        bmi -
        rts

text_char
        .block
next    jsr file_byte
        bcs done
        bne byte
        lda text_mark
        cmp #UTF16_MARK
        bcs next                ; half of a character
        lda #NOT_TEXT
byte    cmp #LATIN_LEAD
        beq next
        cmp #HARD_SPACE
        beq blank
        cmp #ASCII_TAB
        beq blank
        cmp #ASCII_LINE_FEED
        beq line
        cmp #ASCII_RETURN
        bne got
line    lda #0
        .byte SKIP_WORD
blank   lda #" "
got     clc
        ora #0
done    rts
        .bend

; text_fold: make an ASCII letter in A an unshifted one of PETSCII. Keeps X and Y.
text_fold
        cmp #ASCII_LOWER+1
        bcc +
        cmp #ASCII_LOWER+27
        bcs +
        eor #ASCII_LOWER:"@"
+       rts

; text_screen_code: make ASCII character A a screen code. Keeps X.
text_screen_code
        .block
        ldy #ODD_SIGNS-1
odd     cmp odd_signs,y
        beq other
        dey
        bpl odd
        cmp #" "
        bcc unknown
        cmp #"@"
        beq lower
        cmp #"z"+1              ; ASCII's capitals are screen codes as they are
        bcc done
        tay
        bmi unknown
lower   and #$1f
done    rts
other   lda stand_ins,y
        rts
unknown lda #"?"
        rts
        .bend

;-----------------------------------------------------------------------
; line_read: read the rest of a line that starts with A, which is no blank.
;
; Out:      line_text  its start
;           entry   its start without spaces, in unshifted letters, ending in 0
;           Y       the length of that, at most LINE_LIMIT
;-----------------------------------------------------------------------
line_read
        .block
        ldx #0                  ; X = the length of line_text
        ldy #0
next    cmp #" "
        bne sign
        cmp line_text-1,x
        beq more
sign    sta line_text,x
        cpx #LINE_LIMIT
        bcs fold
        inx
fold    cmp #" "
        beq more
        jsr text_fold
        sta entry,y
        cpy #LINE_LIMIT
        bcs more
        iny
more    jsr text_char
        bne next
        sta line_text,x
        sta entry,y
        rts
        .bend

;-----------------------------------------------------------------------
; note_take: unless the note at X in `notes` has a text, give it line_text
; after its tag. One that is too long for the row ends at a word, with dots.
;-----------------------------------------------------------------------
note_take
        .block
note    = scratch               ; its place in `notes`
word_end = scratch+1            ; of the last word that leaves room for the dots
column  = scratch+2             ; in line_text
        lda notes,x
        bne done
        stx note
        txa
        clc
        adc #SCREEN_COLUMNS-CUT_MARK
        sta word_end
        ldy #2
next    iny                     ; X = the place of the note's last letter
        sty column
        lda line_text,y
        beq end
        bpl ascii
        cmp #UTF8_LEAD
        bcc next                ; the rest of a foreign letter
ascii   cmp #" "
        bne sign
        lda line_text+1,y
        beq end
        jsr length
        cmp #SCREEN_COLUMNS-CUT_MARK+1
        bcs space
        stx word_end
space   lda #" "
sign    jsr text_screen_code
        pha
        jsr length
        cmp #SCREEN_COLUMNS
        pla
        bcs cut
        inx
        sta notes,x
        ldy column
        bne next                ; always

end     cpy #LINE_LIMIT-1
        bcc whole
cut     ldx word_end
        lda #"."
        ldy #CUT_MARK
dot     inx
        sta notes,x
        dey
        bne dot
whole   jsr length
        ldx note
        sta notes,x
done    rts

length  txa
        sec
        sbc note
        rts
        .bend
