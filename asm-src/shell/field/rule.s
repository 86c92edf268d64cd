;=======================================================================
; The rule and the edges, which together take RULE_STATE bytes.
;
; The engine runs those from rule_birth on. They are the ones that the user
; has chosen, except during a replay, which uses those of its own time.
; Every routine here clobbers A, X, Y and scratch.
;=======================================================================

BIRTH_PART      = 0             ; offsets in a rule
SURVIVAL_PART   = 2
RULE_BYTES      = 4
RULE_STATE      = RULE_BYTES+1
FILLS_SCREEN    = (COLUMNS == SCREEN_COLUMNS)&(ROWS >= STATUS_ROW)
        .assert (rule_survival == (rule_birth+SURVIVAL_PART))&(edges_wrap == (rule_birth+RULE_BYTES))

        #rare_variables
rule_chosen     *= *+RULE_STATE
        #code

; #with_rule routine, address: calls rule_choose or rule_use.
with_rule .macro
        lda #<\2
        ldy #>\2
        jsr \1
        .endm

; edges_switch: choose the other edges.
edges_switch
        lda edges_wrap
        eor #1
        sta rule_chosen+RULE_BYTES
        bpl rule_restore        ; always

;-----------------------------------------------------------------------
; rule_choose: choose the rule and edges at address A, Y.
; rule_restore: have the engine run the chosen ones from its next start.
; rule_use: the same for those at address A, Y.
;-----------------------------------------------------------------------
rule_choose
        .block
source          = scratch
        sta source
        sty source+1
        ldy #RULE_STATE-1
-       lda (source),y
        sta rule_chosen,y
        dey
        bpl -
        .bend
rule_restore
        lda #<rule_chosen
        ldy #>rule_chosen
rule_use
        .block
source          = scratch
        sta source
        sty source+1
        ldy #RULE_STATE-1
byte    lda (source),y
        cmp rule_birth,y
        beq same
        sta rule_birth,y
        jsr ending_doubt
        cpy #RULE_BYTES
        beq same                ; only the edges
        lda #STALE_RULE
        ora engine_stale
        sta engine_stale
same    dey
        bpl byte
        .if FILLS_SCREEN
        lda #EDGE_COLOUR        ; the border is a wall, or nothing
        .ifeq OPEN_FIELD
        ldx edges_wrap
        beq border
        .endif
        lda #BLACK
border  sta VIC_BORDER
        .endif
        rts
        .bend

; rule_say: say which rule and edges are in force.
; print_rule: print them as Golly does, such as B3/S23:T80,48.
rule_say
        #say_edges
print_rule
        #copy_bytes rule_birth, number, RULE_BYTES
        jsr print_counts
        jmp print_grid

; print_counts: print the rule in `number`, such as B3/S23.
print_counts
        .block
        #words "B"
        jsr part
        #words "/S"
        #copy_word number+SURVIVAL_PART, number
part    ldx #"0"                ; X = the digit for each bit in turn
digit   lsr number+1
        ror number
        bcc absent
        txa
        jsr print_char
absent  inx
        cpx #"9"
        bne digit
        rts
        .bend
