;=======================================================================
; Cold: reading a rule, and the list of rules.
; Every routine here clobbers A, X and Y.
;=======================================================================

RULE_LENGTH     = 20            ; B12345678/S012345678
LARGE_WORD      = $4000         ; leaves room to add a few of them

new_rule
        .fill RULE_BYTES        ; as from rule_birth on
new_edges
        .byte 0
grid_size
        .fill PAIR              ; from a rule's :T or :P, or 0
        #cold_variables
rule_start      *= *+1          ; in entry
        #code

; #named "name", birth, survival: a rule that may be given by name. One
; that begins another comes after it. Each is known by its name's offset.
named   .macro
        .word \2, \3
        .null "@1"
        .endm

keywords
FIRST_NAMED     = (*-keywords)+RULE_BYTES
        #named "Conway's Life", %1000, %1100
        #named "HighLife", %1001000, %1100
        #named "Day & Night", %111001000, %111011000
        #named "Seeds", %100, 0
        #named "Maze", %1000, %111110
        #named "Life without death", %1000, %111111111
        #named "Diamoeba", %111101000, %111100000
        #named "Anneal", %111010000, %111101000
        #named "Replicator", %10101010, %10101010
FIRST_UNLISTED  = (*-keywords)+RULE_BYTES ; the menu has those above
        #named "DayAndNight", %111001000, %111011000
        #named "Conway", %1000, %1100
        #named "Life", %1000, %1100
NAMED_END       = (*-keywords)+RULE_BYTES

;-----------------------------------------------------------------------
; rule_conway: new_rule = B3/S23, with the edges as they are and no grid.
; rule_named: the same for the rule whose name is keyword X.
;
; Keeps:    Y
;-----------------------------------------------------------------------
rule_conway
        ldx #FIRST_NAMED
rule_named
        sty number
        ldy #RULE_BYTES
-       lda keywords-1,x
        sta new_rule-1,y
        lda #0
        sta grid_size-1,y
        dex
        dey
        bne -
        lda edges_wrap
        sta new_edges
        ldy number
        rts

;-----------------------------------------------------------------------
; rule_parse: read B3/S23, b3s23, S23/B3, 23/3, B2 or a name such as Life,
; and any :T or :P.
;
; In:       Y       its place in entry: unshifted letters, ending in 0
; Out:      new_rule, new_edges, grid_size
; Leaves by `fail` if it is none of those, or has B0.
;-----------------------------------------------------------------------
rule_parse
        .block
        jsr rule_read
        bcs rule_unknown
        lda new_rule+BIRTH_PART
        lsr a
        bcs b0
        rts
b0      #need "disk"
        jsr fail
        .screen "Rules with B0 do not run", TEXT_END
        .bend

; rule_unknown: leave by `fail`, naming what rule_read could not read.
rule_unknown
        .block
        #need "disk"
        jsr fail_begin
        ldx rule_start
letter  lda entry,x
        beq words
        jsr print_petscii
        inx
        cpy #RULE_LENGTH-1      ; the column of that letter
        bcc letter
words   #words " is not a rule here"
        jmp fail_end
        .bend

;-----------------------------------------------------------------------
; rule_read: the same, but only setting C for what is not a rule, with Y
; where it went wrong.
;-----------------------------------------------------------------------
rule_read
        .block
        sty rule_start
        ldx #FIRST_NAMED
name    stx number+2
        jsr entry_match
        beq known
        jsr named_next
        cpx #NAMED_END
        bne name
        jsr rule_conway

        ldx #SURVIVAL_PART      ; without letters, survival comes first
        jsr rule_part
        txa
        eor #SURVIVAL_PART
        tax
        stx number
        lda entry,y
        iny
        cmp #"/"
        beq second
        cmp #ASCII_UNDERSCORE   ; as in Golly's file names
        beq second
        dey
        ldx rule_start
        lda entry,x
        ldx number
        cmp #"a"                ; with a letter, it needs no second part
        bcc unknown
second  jsr rule_part
        cpx number
        beq suffix
unknown sec
        rts

known   ldx number+2
        jsr rule_named
suffix  lda entry,y
        beq good
        cmp #":"
        bne unknown
        lda entry+1,y
        ldx #1
        cmp #"t"
        beq edges
        dex
        cmp #"p"
        bne unknown
edges   stx new_edges
        iny
        iny
        jsr entry_number
        sta grid_size+AXIS_X
        stx grid_size+AXIS_X+1
        lda entry,y
        beq height              ; a square
        cmp #"x"
        beq by
        cmp #","
        bne unknown
by      iny
        jsr entry_number
height  #copy_word typed, grid_size+AXIS_Y
        ora typed
        beq unknown             ; a side of 0 has no edges
        jsr rule_has_grid
        beq unknown
        lda entry,y
        bne unknown
good    clc
        .bend
rule_done
        rts

; rule_has_grid: clear Z if the rule that was read names a size.
rule_has_grid
        lda grid_size+AXIS_X
        ora grid_size+AXIS_X+1
        rts

; named_next: move X from within a rule's name to the start of the next.
named_next
-       inx
        lda keywords-1,x
        bne -
        txa
        axs #256-RULE_BYTES
        rts

; rule_part: read any letter, which sets X, and the digits of part X.
rule_part
        .block
        lda entry,y
        cmp #"b"
        bne survive
        ldx #BIRTH_PART
        beq skip                ; always
survive cmp #"s"
        bne empty
        ldx #SURVIVAL_PART
skip    iny
empty   lda #0
        sta new_rule,x
        sta new_rule+1,x
digit   lda entry,y
        eor #"0"
        cmp #8
        bcc low
        bne rule_done
        lda #1
        sta new_rule+1,x
        bne next                ; always
low     sty number+1
        eor #7
        tay
        lda cell_masks,y
        ora new_rule,x
        sta new_rule,x
        ldy number+1
next    iny
        bne digit               ; always
        .bend

;-----------------------------------------------------------------------
; entry_match: does keyword X come next, at Y in entry?
;
; Capitals, and the signs between the words of a name, do not count.
;
; Out:      Z       set if so, with Y after it; else Y is kept
;           X       not past the keyword's last zero
;-----------------------------------------------------------------------
entry_match
        .block
        sty number
letter  lda keywords,x
        beq done
        inx
        and #$7f
        cmp #"="                ; the table's signs are below it
        bcc letter
        sta number+1
skip    iny
        lda entry-1,y
        bmi skip                ; a curly apostrophe
        cmp number+1
        beq letter
        cmp #"-"
        beq skip
        cmp #ASCII_UNDERSCORE
        beq skip
        lsr a
        .assert ("&">>1) == ("'">>1)
        cmp #"&">>1
        beq skip
        ldy number
        txa                     ; not 0
done    rts
        .bend

;-----------------------------------------------------------------------
; rule_differs: compare new_rule with the rule that is running.
;
; Out:      Z       clear if they differ
;-----------------------------------------------------------------------
rule_differs
        #compare_long new_rule, rule_birth
        rts

;-----------------------------------------------------------------------
; entry_number: read the digits at Y in entry into `typed`.
;
; Out:      Y       after them
;           A, X    as typed_word
;-----------------------------------------------------------------------
entry_number
        jsr typed_clear
-       lda entry,y
        iny
        jsr typed_digit
        bcc -
        dey                     ; falls through

;-----------------------------------------------------------------------
; typed_word: A + 256 X = typed, or more than any field's side if it is large.
;
; Keeps:    Y
;-----------------------------------------------------------------------
typed_word
        .block
        ldx #>LARGE_WORD
        lda typed+2
        ora typed+3
        bne low
        cpx typed+1
        bcc low
        ldx typed+1
low     lda typed
        rts
        .bend

; print_new_rule: print new_rule, such as B3/S23.
print_new_rule
        #copy_bytes new_rule, number, RULE_BYTES
        jmp print_counts

        .if ENGINE_SWITCHES

;-----------------------------------------------------------------------
; command_rule: have a rule typed or picked, and run it from now on.
;-----------------------------------------------------------------------
command_rule
        .block
        #need "page"
        jsr text_page
        .screen "Rule", TAB+ENTRY_COLUMN, PLAIN_INK, TEXT_END
        jsr print_rule
        jsr print
        .screen AT_ROW+ENTRY_ROW, TITLE_INK, "Type:", TEXT_END
        jsr menu_hint
        jsr menu_begin
        ldx #FIRST_NAMED
list    stx rule_start
        jsr rule_named
        jsr menu_add
        jsr print_new_rule
        jsr print
        .screen TAB+MENU_COLUMN+RULE_LENGTH, FAINT_INK, TEXT_END
        ldx rule_start
name    lda keywords,x
        beq listed
        jsr print_petscii
        inx
        bne name                ; always
listed  jsr named_next
        cpx #FIRST_UNLISTED
        bne list
        lda #RULE_LENGTH
        jsr menu_entry

        ldx #$ff                ; drop the spaces, and unshift
        ldy #$ff
tidy    inx
        lda entry,x
        and #$7f
        cmp #" "
        beq tidy
        iny
        sta entry,y
        cmp #0
        bne tidy
        tay
        jsr rule_parse
        jsr rule_take
        jsr text_hide
        jmp rule_say
        .bend
        .endif

; rule_take: choose new_rule and new_edges, as far as the engine can.
rule_take
        .if ENGINE_SWITCHES_EDGES
        #with_rule rule_choose, new_rule
        .endif
        rts
