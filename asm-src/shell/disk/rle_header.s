;=======================================================================
; The `#` lines and the header of an RLE file, each as line_read has left it.
; Every routine here clobbers A, X and Y, unless it says otherwise.
;=======================================================================

; rle_ruled: what has given the rule.
BY_REMARK       = $01           ; a comment that says "Rule:" and no more than a rule
BY_PROSE        = $40           ; one that says more, which is not read
BY_HEADER       = $80           ; or a `#r` line

; All of these are 0 at the start of a file.
header_state
rle_box         .fill PAIR      ; the size in the header
rle_position    .fill PAIR      ; from #CXRLE
rle_placed      .byte 0         ; not 0 if that has given one
rle_headed      .byte 0         ; not 0 once there is a header
rle_ruled       .byte 0
rle_history     .byte 0         ; bit 7: the rule has "History" after it
rle_commented   .byte 0         ; not 0 after any comment but #CXRLE
rle_settled     .byte 0         ; bit 7: the cells have begun
HEADER_STATE    = *-header_state

header_words
WORD_X          = *-header_words
        .null "x="
WORD_Y          = *-header_words
        .null "y="
WORD_RULE       = *-header_words
        .null "rule"
WORD_GOLLY      = *-header_words
        .null "cxrle"
WORD_POSITION   = *-header_words
        .null "pos="
WORD_HISTORY    = *-header_words
        .null "history"

; header_begin: forget the last file. Until a line says otherwise, its rule is Life's.
header_begin
        lda #0
        sta notes
        sta notes+NOTE_SIZE
        ldx #HEADER_STATE
-       sta header_state-1,x
        dex
        bne -
        jmp rule_conway

;-----------------------------------------------------------------------
; header_settle: the cells begin, so the rule must be one that can run.
;-----------------------------------------------------------------------
header_settle
        .block
        dec rle_settled
        bit rle_ruled
        bvc known
        jsr rle_fail
        .screen "Cannot read the rule in its comment", TEXT_END
known
        .ifeq ENGINE_SWITCHES
        jsr rule_differs
        beq done
        jsr fail_print
        .screen "Cannot run the file's rule ", TEXT_END
        jsr print_new_rule
        jmp fail_end
        .endif
done    rts
        .bend

;-----------------------------------------------------------------------
; header_read: read "x = 3, y = 3, rule = ...", or any of them in any order.
;
; In:       Y       the length of entry
;-----------------------------------------------------------------------
header_read
        .block
        cpy #LINE_LIMIT
        bcs header_broken
        lda #0
trim    sta entry,y
        dey
        jsr is_separator
        beq trim
        ldy #0

key     ldx #WORD_X
        jsr word_match
        beq across
        ldx #WORD_Y
        jsr word_match
        beq down
        ldx #WORD_RULE
        jsr word_match
        bne header_malformed
        lda entry,y
        cmp #"="
        bne header_malformed
        sta rle_headed
        iny
        bne header_rule         ; always

across  lda #AXIS_X
        .byte SKIP_WORD
down    lda #AXIS_Y
        sty rle_headed
        jsr header_number
        dey
between iny
        jsr is_separator
        beq between
        ldx entry,y
        bne key
        rts

is_separator                    ; sets Z for one at Y in entry, and keeps A
        ldx entry,y
        cpx #","
        beq +
        cpx #";"
+       rts
        .bend

header_malformed
        lda rle_headed
        bne header_broken
        jmp rle_unknown
header_broken
        jsr rle_fail
        .screen "The file's header is malformed", TEXT_END

;-----------------------------------------------------------------------
; header_rule: take the rule at Y in entry, in place of any other.
;-----------------------------------------------------------------------
header_rule
        lda #BY_HEADER
        jsr rule_given
        jmp rule_parse

;-----------------------------------------------------------------------
; rule_given: note that what A names gives the rule at Y in entry, and take
; any "History" out of that. Keeps Y.
;-----------------------------------------------------------------------
rule_given
        .block
start   = scratch+1
        bit rle_settled
        bmi header_malformed    ; the rule says what the cells' letters mean
        sta rle_ruled
        sty start
        lsr rle_history
        dey
find    iny
        lda entry,y
        beq done
        ldx #WORD_HISTORY
        jsr word_match
        bne find
        ror rle_history         ; C is set
close   lda entry,y
        sta entry-7,y
        iny
        tax
        bne close
done    ldy start
        rts
        .bend

;-----------------------------------------------------------------------
; comment_read: take a name, a comment, a position or a rule from a `#` line.
;-----------------------------------------------------------------------
comment_read
        .block
        ldy #1
        ldx #WORD_GOLLY
        jsr word_match
        beq golly_read
        sty rle_commented

        lda entry+1             ; the tag, if a space follows it
        ldx line_text+2
        cpx #" "
        bne joined
        ldx #0
        cmp #"n"
        beq note
        cmp #"r"
        beq old
        .if COLLECTED
        cmp #"<"
        beq neighbour_take
        ldx #NAME_LENGTH
        cmp #">"
        beq neighbour_take
        .endif
        cmp #"c"
        beq prose
        cmp #"d"
        bne hashes
prose   ldy #2
        jsr remark_read
        ldx #NOTE_SIZE
note    jmp note_take

joined  cmp #"r"                ; "#r23/3", but not "#Remark"
        bne hashes
        lda entry+3
        cmp #"/"
        bcc hashes
        cmp #"9"+1
        bcc old
hashes  lda entry,y
        iny
        cmp #"#"
        beq hashes
        dey
        jmp remark_read

old     iny                     ; a rule, unless it is XLife's "#R -22 -57"
        lda entry,y
        beq comment_done
        cmp #"9"+1
        bcs rule
        cmp #"/"
        bne old
rule    ldy #2
        jmp header_rule
        .bend

; golly_read: take "Pos=x,y" from Y on. As in Golly, it counts only above
; every other comment.
golly_read
        lda rle_commented
        bne comment_done
        dey
-       iny
        lda entry,y
        beq comment_done
        ldx #WORD_POSITION
        jsr word_match
        bne -
        sty rle_placed
        lda #rle_position+AXIS_X-rle_box
        jsr header_number
        iny
        lda #rle_position+AXIS_Y-rle_box
        jmp header_number

        .if COLLECTED
; neighbour_take: copy the name after the tag to X in `neighbours`, if it is
; that of a pattern for this field.
neighbour_take
        lda entry+2
        cmp neighbours          ; the fields' names differ in their first letter
        bne comment_done
        ldy #0
-       lda line_text+3,y
        jsr text_fold
        sta neighbours,x
        inx
        iny
        cpy #NAME_LENGTH
        bne -
        .endif
comment_done
        rts

;-----------------------------------------------------------------------
; remark_read: if "Rule:" is at Y in entry, and nothing has given the rule yet,
; take what follows. If that is no rule that runs, only a header can mend it.
;-----------------------------------------------------------------------
remark_read
        .block
        lda rle_ruled
        bne comment_done
        ldx #WORD_RULE
        jsr word_match
        bne comment_done
        lda entry,y
        cmp #":"
        beq stated
        cmp #"="
        bne comment_done
stated  iny
        lda entry,y
        beq comment_done
        lda #BY_REMARK
        jsr rule_given
        jsr rule_read
        bcs prose
        lda new_rule+BIRTH_PART
        lsr a                   ; B0
        bcc comment_done
prose   lda #BY_PROSE
        sta rle_ruled
        rts
        .bend

;-----------------------------------------------------------------------
; header_number: read the signed number at Y in entry into the word at rle_box + A.
;
; Out:      Y       after it
;-----------------------------------------------------------------------
header_number
        .block
        pha
        lda entry,y
        cmp #"-"
        php
        bne value
        iny
value   jsr entry_number
        sta number
        txa
        plp
        bne store
        lda #0
        sbc number              ; C is set
        sta number
        txa
        eor #$ff
        adc #0
store   sta number+1
        pla
        tax
        lda number
        sta rle_box,x
        lda number+1
        sta rle_box+1,x
        rts
        .bend

;-----------------------------------------------------------------------
; word_match: is header word X at Y in entry?
;
; Out:      Z, C    set if so, with Y after it; else Z is clear and Y is kept
;-----------------------------------------------------------------------
word_match
        .block
start   = scratch
        sty start
letter  lda header_words,x
        beq done
        inx
        iny
        cmp entry-1,y
        beq letter
        ldy start
        txa                     ; not 0
done    rts
        .bend
