;=======================================================================
; The lines of an RLE file above its cells: comments, a title, the header.
;
; The start of each is read into line_text, and from there into entry in
; unshifted letters without its spaces. rle_char gives line_text again if
; it turns out to be the first line of cells. Every routine here clobbers
; A, X and Y, unless it says otherwise.
;=======================================================================

ASCII_TAB       = $09
ASCII_LINE_FEED = $0a
ASCII_RETURN    = $0d
ASCII_UNDERSCORE = $5f
ASCII_LOWER     = $60           ; + 1 to 26; as screen codes, just 1 to 26
HARD_SPACE      = $a0           ; in Latin-1; UTF-8 puts LATIN_LEAD before it
LATIN_LEAD      = $c2
UTF8_LEAD       = $c0           ; and above

line_text
        .fill ENTRY_SIZE        ; the start of a line, as it is
line_length
        .byte 0
RLE_FLAGS       = 10
rle_flags
        .fill RLE_FLAGS

; All 0 at the start of a file.
rle_headed      = rle_flags     ; not 0 once it has a header
rle_ruled       = rle_flags+1   ; a rule,
rle_placed      = rle_flags+2   ; a position,
rle_marked      = rle_flags+3   ; a "$" or a "!",
rle_living      = rle_flags+4   ; or a living cell
rle_spaced      = rle_flags+5   ; not 0 if this line has a space
rle_odd         = rle_flags+6   ; two letters; see rle_letter
rle_states      = rle_flags+8
line_place      = rle_flags+9   ; how much of line_text rle_char has given
lines_above     = line_place    ; until the cells begin

;-----------------------------------------------------------------------
; rle_header: read as far as the first line of cells.
;
; Out:      rle_box, rle_position, notes; as rule_parse
;-----------------------------------------------------------------------
rle_header
        .block
        jsr rule_conway
        lda #0
        sta notes
        sta notes+NOTE_SIZE
        ldx #RLE_FLAGS
flags   sta rle_flags-1,x
        dex
        bne flags
        ldx #rle_low-rle_at
pairs   sta rle_at-1,x
        dex
        bne pairs

line    jsr line_read
        lda entry
        cmp #"#"
        beq comment
        jsr header_read
        beq skip
        lda rle_headed
        bne done
        lda entry
        cmp #"!"
        beq comment

        ; Without a header, a line is a title unless it looks like cells.
        ldy #$ff
        ldx #0                  ; what is not a cell
letter  iny
        lda entry,y
        beq judge
        cmp #"$"
        beq done
        cmp #"!"
        beq judge
        jsr is_customary
        bcs letter
        inx
        bne letter              ; always
judge   txa
        beq done
        ldy #0
        jsr remark_read
skip    inc lines_above
        jsr line_skip
        beq line                ; always
comment jsr comment_read
        jmp skip

done    lda #0
        sta line_place
        rts
        .bend

;-----------------------------------------------------------------------
; is_customary: sets C if A is a digit, or a usual sign for a cell.
;
; Keeps:    A, X, Y
;-----------------------------------------------------------------------
is_customary
        .block
        cmp #"x"                ; and y and z
        bcs done
        cmp #"b"
        beq done
        cmp #"o"
        beq done
        cmp #"."
        beq done
        eor #"0"
        cmp #10
        eor #"0"
        rol a                   ; invert C
        eor #1
        ror a
done    rts
        .bend

;-----------------------------------------------------------------------
; header_read: read "x = 3, y = 3, rule = ...", or any of them in any order.
;
; Out:      Z       set if the line is such
;-----------------------------------------------------------------------
header_read
        .block
        ldy #0
key     ldx #KEYWORD_RULE
        jsr entry_match
        bne sides
        lda entry,y
        cmp #"="
        bne other
        iny
        inc rle_headed
        jsr file_rule
        lda #0
        rts

sides   ldx #KEYWORD_X
        jsr entry_match
        beq across
        ldx #KEYWORD_Y
        jsr entry_match
        beq down
        tya
        bne rle_malformed
other   lda #1
        rts
across  lda #rle_box+AXIS_X-rle_at
        .byte SKIP_WORD
down    lda #rle_box+AXIS_Y-rle_at
        inc rle_headed
        jsr entry_signed
comma   lda entry,y
        beq done
        cmp #","
        beq next
        cmp #";"
        bne key
next    iny
        bne comma               ; always
done    rts
        .bend

rle_malformed
        jsr fail
        .screen "That is not a well-formed RLE file", TEXT_END

;-----------------------------------------------------------------------
; entry_signed: read the number at Y in entry into the word at rle_at + A.
;
; Out:      Y       after it
;-----------------------------------------------------------------------
entry_signed
        .block
        pha
        lda entry,y
        cmp #"-"
        php
        bne value
        iny
value   jsr entry_number
        sta number
        stx number+1
        plp
        bne store
        lda #0
        sbc number              ; C is set
        sta number
        lda #0
        sbc number+1
        sta number+1
store   pla
        tax
        lda number
        sta rle_at,x
        lda number+1
        sta rle_at+1,x
        rts
        .bend

;-----------------------------------------------------------------------
; comment_read: take a name, a comment, a position or a rule from a line
; that starts with "#" or "!".
;-----------------------------------------------------------------------
comment_read
        .block
        ldy #1
        jsr remark_read         ; "#Rule: B3/S23"
        ldy #2
        ldx #0
        lda entry+1
        cmp #"n"
        beq note_take
        cmp #"r"
        beq old
        cmp #"d"
        beq prose
        cmp #"c"
        bne done
        ldx #KEYWORD_GOLLY
        jsr entry_match
        beq golly
prose   jsr remark_read
        ldx #NOTE_SIZE
        bne note_take           ; always

old     lda line_text+2
        cmp #" "
        bne joined
        lda entry+2             ; "#r Seeds"
        cmp #"a"
        bcs file_rule
        bcc counts              ; always
joined  lda entry+3             ; "#r23/3", but not "#Remark"
        cmp #"9"+1
        bcs done
counts  jsr slash_find          ; "#r 23/3", but not XLife's "#R -22 -57"
        bne file_rule
done    rts

golly   lda lines_above         ; as in Golly, it counts only at the top
        bne done
        dey
setting iny
        lda entry,y
        beq done
        ldx #KEYWORD_POSITION
        jsr entry_match
        bne setting
        inc rle_placed
        lda #rle_position+AXIS_X-rle_at
        jsr entry_signed
        iny
        lda #rle_position+AXIS_Y-rle_at
        jmp entry_signed
        .bend

; file_rule: read the file's rule at Y in entry.
file_rule
        inc rle_ruled
        jmp rule_parse

;-----------------------------------------------------------------------
; note_take: unless note X has a text, give it the line after its tag.
;-----------------------------------------------------------------------
note_take
        .block
        lda notes,x
        bne done
        stx divisor
        ldy #2
next    cpy line_length
        bcs done
        lda line_text,y
        iny
        cmp #UTF8_LEAD
        bcs foreign
        cmp #$80
        bcs next
        cmp #" "
        bcc done
        bne sign
        cpx divisor
        beq next                ; before the first word
sign    cmp #ASCII_LOWER
        bcs lower
        cmp #"@"
        beq lower
        cmp #"z"+1
        bcc store
lower   and #$1f
        .byte SKIP_WORD
foreign lda #"?"
store   sta notes+1,x
        inx
        stx number
        ldx divisor
        inc notes,x
        lda notes,x
        ldx number
        cmp #SCREEN_COLUMNS
        bne next
done    rts
        .bend

;-----------------------------------------------------------------------
; remark_read: take the rule from "Rule: B36/S23" at Y in entry.
;
; Such free text never replaces a rule, and may be no rule at all. It is
; refused only if it starts like one and goes on like another family's.
; Counts may have words after them, or stand in brackets after a name.
;-----------------------------------------------------------------------
remark_read
        .block
        ldx #KEYWORD_RULE
        jsr entry_match
        bne done
        lda rle_ruled
        bne done
        lda entry,y
        iny
        cmp #":"
        beq stated
        cmp #"="
        bne done
stated  jsr rule_read
        bcc take
        jsr slash_find
        beq trim

        ldy #$ff                ; only line_text shows where that word ends
slash   iny
        cmp line_text,y
        bne slash
word    inx
        iny
        lda entry,x
        beq trim
        lda line_text,y
        cmp #","                ; a space and the brackets are below it
        bcs word

trim    lda entry-1,x
        cmp #";"
        beq stop
        cmp #"/"                ; "," and "." are below it
        beq other               ; the counts go on after a space
        bcs cut
stop    dex
cut     lda #0
        sta entry,x
        ldy rule_start
        jsr rule_read
        bcc take
other   jsr rule_conway
        ldy rule_start
        lda entry+1,y
        eor #"0"
        cmp #9
        bcs done
        jsr slash_find
        beq done
take    ldy rule_start
        jmp file_rule
done    rts
        .bend

;-----------------------------------------------------------------------
; slash_find: look for a "/" in entry, after its first character.
;
; Out:      X       its place, or else the end's
;           A       "/", or else 0, with Z to match
;           rule_start  after any "(" on the way to it
; Keeps:    Y
;-----------------------------------------------------------------------
slash_find
        .block
        ldx #0
next    inx
        lda entry-1,x
        cmp #"("
        bne sign
        stx rule_start
sign    lda entry,x
        beq done
        cmp #"/"
        bne next
        ora #0
done    rts
        .bend

;-----------------------------------------------------------------------
; line_read: read the start of the next line that is not blank.
;
; Out:      line_text, line_length  with its end, if that was reached, and
;                   one space for several
;           entry
;-----------------------------------------------------------------------
line_read
        .block
first   jsr file_char
        bcc some
        jmp rle_malformed
some    bmi first               ; a byte-order mark
        cmp #" "+1
        bcc first
        ldx #0
        ldy #0
next    sta line_text,x
        inx
        jsr char_fold
        sta entry,y
        beq done
        cmp #" "
        bne sign
        cmp line_text-2,x       ; padding must not push a rule off the end
        bne more
        dex
        bne more                ; always
sign    iny
        lda #0
        sta entry,y
more    cpx #ENTRY_SIZE-1
        beq done
        jsr file_char
        jmp next
done    stx line_length
        rts
        .bend

; line_skip: read what line_read has left of its line. Sets Z.
line_skip
        .block
        ldx line_length
        lda line_text-1,x
        beq done
rest    jsr file_char
        bne rest
done    rts
        .bend

;-----------------------------------------------------------------------
; rle_char: read a character of the cells, as char_fold gives it.
;
; Out:      C       set past the end of the file
; Keeps:    Y
;-----------------------------------------------------------------------
rle_char
        .block
        ldx line_place
        cpx line_length
        bcs file
        inc line_place
        lda line_text,x
        bcc char_fold           ; always
file    jsr file_char
        bcc char_fold
        rts
        .bend

;-----------------------------------------------------------------------
; char_fold: make an ASCII letter in A an unshifted one of PETSCII.
;
; Out:      Z       set for a line end
;           C       clear
; Keeps:    X, Y
;-----------------------------------------------------------------------
char_fold
        cmp #ASCII_LOWER+1
        bcc +
        cmp #ASCII_LOWER+27
        bcs +
        eor #ASCII_LOWER:"@"
+       clc
        ora #0
        rts

;-----------------------------------------------------------------------
; file_char: read a character of ASCII, Latin-1, UTF-8 or UTF-16.
;
; Out:      A       0 for a line end and a space for any blank, with Z to
;                   match
;           C       set, and A = 0, past the end of the file
; Keeps:    X, Y
;-----------------------------------------------------------------------
file_char
        .block
next    jsr drive_byte
        bcs done
        beq next                ; half of a UTF-16 character
        cmp #LATIN_LEAD
        beq next
        cmp #HARD_SPACE
        beq blank
        cmp #" "
        bcs got
        cmp #ASCII_LINE_FEED
        beq line
        cmp #ASCII_RETURN
        beq line
        cmp #ASCII_TAB
        bcs blank
        jmp rle_malformed       ; a program, for one
blank   lda #" "
        .byte SKIP_WORD
line    lda #0
got     clc
        ora #0
done    rts
        .bend
