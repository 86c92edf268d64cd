;=======================================================================
; Reading an RLE file: `#` lines, a header, and runs of cells up to a "!".
; Anything else is refused, and nothing is guessed.
;
; A header may be wrong about the size, so where the pattern goes is known
; only at its end. Its cells therefore become the shape, from the first row
; that has any. Every routine here clobbers A, X and Y.
;=======================================================================

RUN_LIMIT       = 3072          ; no column or row lies this far out

; The *alphabets*. All of a file's letters must belong to one, so that no word
; is taken for cells, and no third state for a living cell.
PLAIN_LETTERS   = $01           ; the only one for a file with no header
SMALL_LETTERS   = $02
CAPITAL_LETTERS = $04
STATE_LETTERS   = $08
HISTORY_LETTERS = $10           ; LifeHistory's odd states are alive
LIVING           = $80

; The ASCII signs for cells, and the alphabets of each.
cell_signs
        .byte $62, $6f, $78, $79, $7a ; b o x y z
        .byte $42, $4f, $58, $59, $5a ; B O X Y Z
        .byte $2e, $41, $43, $44, $45 ; . A C D E
CELL_SIGNS      = *-cell_signs
IN_MOST         = PLAIN_LETTERS+SMALL_LETTERS+HISTORY_LETTERS
sign_meanings
        .byte IN_MOST, LIVING+IN_MOST
        .fill 3, LIVING+SMALL_LETTERS
        .byte CAPITAL_LETTERS+HISTORY_LETTERS
        .fill 4, LIVING+CAPITAL_LETTERS
        .byte SMALL_LETTERS+STATE_LETTERS+HISTORY_LETTERS
        .byte LIVING+STATE_LETTERS+HISTORY_LETTERS
        .byte LIVING+HISTORY_LETTERS, HISTORY_LETTERS, LIVING+HISTORY_LETTERS

; All of these are 0 at the start of a file.
        #cold_variables
read_state
run_length      *= *+2          ; the count before a sign, or what is left of it
rle_at          *= *+PAIR       ; where the next run starts
rle_high        *= *+PAIR       ; past the living cells
rle_low         *= *+PAIR       ; the first of them
rle_living      *= *+1          ; not 0 once there is one
READ_STATE      = *-read_state
        #code
rle_alphabets   .byte 0         ; those that all the signs so far belong to

;-----------------------------------------------------------------------
; rle_read: read the open file, leaving by `fail` if it will not do.
;
; Out:      the shape, rle_middle, notes, and as rule_parse
;-----------------------------------------------------------------------
rle_read
        .block
        jsr header_begin
        lda #0
        ldx #READ_STATE
zero    sta read_state-1,x
        dex
        bne zero
        lda #>RUN_LIMIT
        sta rle_low+AXIS_X+1
        sta rle_low+AXIS_Y+1
        #shape_begin
        jsr text_begin
        jmp first

line    jsr text_char
first   bcs cut
        beq line
        cmp #" "
        beq line
        cmp #"#"
        bne other
        jsr line_read
        jsr comment_read
        jmp line

other   bit rle_settled
        bmi sign
        tay
        jsr text_fold
        cmp #"r"                ; as "rule", "x" and "y" do, and no count, b or o
        tya
        bcc cells
        jsr line_read
        jsr header_read
        jmp line

cells   pha
        jsr header_settle
        lda #PLAIN_LETTERS
        ldx rle_headed
        beq begin
        lda #SMALL_LETTERS+CAPITAL_LETTERS+STATE_LETTERS
        bit rle_history
        bpl begin
        lda #HISTORY_LETTERS
begin   sta rle_alphabets
        pla
sign    cmp #"!"
        beq closed
        jsr rle_sign
        jsr text_char
        bne sign
        jsr is_rle              ; else that line could be a title
        bne line
unknown jmp rle_unknown

cut     jsr is_rle
        beq unknown
        jsr rle_fail
        .screen "The file is cut short: it has no !", TEXT_END

closed  lda rle_living
        bne measure
        lda rle_headed          ; in a .cells file, "!" starts a comment
        beq unknown
        jsr text_char
        bne unknown
        #with_point "load", rle_high
        #with_point "store", rle_low
        inc rle_high+AXIS_Y     ; each_cell needs a row
measure #with_point "load", rle_high
        #with_point "subtract", rle_low
        #with_point "store", shape_size
        #with_point "load", rle_low
        jsr shape_wrap
        #with_point "store", shape_corner
        jmp rle_place

is_rle  lda rle_headed          ; clears Z after a header or a "$"
        ora rle_at+AXIS_Y
        ora rle_at+AXIS_Y+1
        rts
        .bend

;-----------------------------------------------------------------------
; rle_sign: obey character A of the runs.
;-----------------------------------------------------------------------
rle_sign
        .block
        cmp #" "
        beq done
        tay
        eor #"0"
        cmp #10
        bcs symbol
        ldy #10                 ; run_length = 10 run_length + A
        ldx #0
times   clc
        adc run_length
        pha
        txa
        adc run_length+1
        tax
        pla
        dey
        bne times
        sta run_length
        cpx #>RUN_LIMIT
        bcc fits
        ldx #>RUN_LIMIT         ; which is too much for any run
fits    stx run_length+1
done    rts

symbol  lda run_length
        ora run_length+1
        bne counted
        inc run_length          ; as in Golly, a count of 0 is 1
counted cpy #"$"
        beq rows
        tya
        ldx #CELL_SIGNS-1
find    cmp cell_signs,x
        beq found
        dex
        bpl find
no_cell jmp rle_no_cell
found   lda sign_meanings,x
        and rle_alphabets
        beq no_cell
        sta rle_alphabets
        lda sign_meanings,x
        bmi alive

        lda rle_at+AXIS_X       ; a dead run is passed at once
        clc
        adc run_length
        sta rle_at+AXIS_X
        lda rle_at+AXIS_X+1
        adc run_length+1
        sta rle_at+AXIS_X+1
        ldx #0
        stx run_length
        stx run_length+1
        cmp #>RUN_LIMIT
        bcc done
too_large
        jmp rle_too_large

alive   sta rle_living
cell    ldx #AXIS_X
        jsr rle_bounds
        ldx #AXIS_Y
        jsr rle_bounds
        #shape_add too_large
        ldx #AXIS_X
        jsr rle_advance
        bne cell
        rts

rows    lda rle_living
        beq down
        #shape_next_row         ; rle_bounds refuses a cell past the last
down    ldx #AXIS_Y
        jsr rle_advance
        bne rows
        sta rle_at+AXIS_X
        sta rle_at+AXIS_X+1
        lda rle_at+AXIS_Y
        and #3                  ; printing every row would slow the cartridge
        bne quick
        lda rle_at+AXIS_Y
        ldx rle_at+AXIS_Y+1
        jmp drive_progress
quick   rts
        .bend

;-----------------------------------------------------------------------
; rle_no_cell: give up at character Y, which stands for no cell here.
; rle_unknown: give up on a file that does not begin as RLE does.
; rle_fail: give up with the text that follows the jsr, unless the true cause
; is the drive's.
;-----------------------------------------------------------------------
rle_no_cell
        lda rle_headed
        beq rle_unknown
        tya
        pha
        jsr file_check
        jsr fail_print
        .screen "Not a dead or a living cell: ", TEXT_END
        pla
        jsr text_screen_code
        jsr print_char
        jmp fail_end

rle_unknown
        jsr rle_fail
        .screen "Not RLE: it does not start with x =", TEXT_END

rle_fail
        jsr file_check
        jmp fail

;-----------------------------------------------------------------------
; rle_advance: move rle_at on by one along axis X, and count run_length down.
;
; Out:      A       0 at the run's end, with Z to match
;-----------------------------------------------------------------------
rle_advance
        inc rle_at,x
        bne +
        inc rle_at+1,x
        lda rle_at+1,x
        cmp #>RUN_LIMIT
        bcs rle_too_large
+       lda run_length
        bne +
        dec run_length+1
+       dec run_length
        lda run_length
        ora run_length+1
        rts

rle_too_large
        jsr fail_print
        .screen "The pattern is too large for ", TEXT_END
        #print_shape_limit
        jmp fail_end

;-----------------------------------------------------------------------
; rle_bounds: along axis X, put rle_at in point, and widen rle_low and
; rle_high to hold it. Leaves by `fail` if the field would not.
;-----------------------------------------------------------------------
rle_bounds
        .block
        ldy rle_at,x
        tya
        sta point,x
        cmp rle_low,x
        lda rle_at+1,x
        sta point+1,x
        sbc rle_low+1,x
        bcs high
        tya
        sta rle_low,x
        lda rle_at+1,x
        sta rle_low+1,x
high    tya
        cmp rle_high,x
        lda rle_at+1,x
        sbc rle_high+1,x
        bcc check
        tya
        adc #0                  ; C is set
        sta rle_high,x
        lda rle_at+1,x
        adc #0
        sta rle_high+1,x
check   lda rle_high,x
        sec
        sbc rle_low,x
        tay
        lda rle_high+1,x
        sbc rle_low+1,x
        jsr shape_holds
        bcc rle_too_large
        rts
        .bend
