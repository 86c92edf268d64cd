;=======================================================================
; Reading an RLE file.
;
; A header may be wrong about the size, so where the pattern goes is
; known only at its end. It is therefore read into SCRATCH_FIELD as if
; onto a torus, from the top left corner, and rle_place shifts it. Every
; routine here clobbers A, X and Y.
;=======================================================================

RUN_LIMIT       = 3072          ; for a place; ten times it fits in a word

; Once the header is read, entry has room for these.
rle_at          = entry         ; the pair where the next run starts
rle_high        = rle_at+PAIR   ; the pair past the living cells
rle_low         = rle_high+PAIR ; the pair of the first of them
rle_box         = origin        ; the size in the header
rle_count       = digits+8      ; a word; print_word never reaches it

;-----------------------------------------------------------------------
; rle_read: read the open data file, leaving by `fail` if it will not do.
;
; Out:      SCRATCH_FIELD, origin  for rle_place
;           new_rule, new_edges
;-----------------------------------------------------------------------
rle_read
        jsr rle_header
        .ifeq ENGINE_SWITCHES
        jsr rule_differs
        beq rle_cells
        jsr fail
        .screen "This build cannot run the file's rule", TEXT_END
        .endif
rle_cells
        .block
        jsr field_scratch_rows
wipe    lda #0
        ldy #ROW_BYTES-1
zero    sta (field_ptr),y
        dey
        bpl zero
        jsr field_next_row
        bcc wipe
        jsr field_scratch_rows
        ldx #2*PAIR-1
start   sta rle_at,x
        dex
        bpl start
        lda #>RUN_LIMIT
        sta rle_low+AXIS_X+1
        sta rle_low+AXIS_Y+1

run     jsr count_clear
symbol  jsr rle_char
        bcs ended
        cmp #" "+1
        bcc symbol
        jsr count_digit
        bcc symbol
        cmp #"!"
        beq closed
        cmp #"#"
        bne cells
comment jsr rle_char
        bcs ended
        bne comment
        beq symbol              ; always

cells   sta command_key
again   jsr rle_one
        lda rle_count           ; a count of 0 is 1
        bne fewer
        dec rle_count+1
        bmi run
fewer   dec rle_count
        bne again
        lda rle_count+1
        bne again
        beq run                 ; always

closed  lda #0
        sta rle_headless
ended   lda rle_headless        ; with neither, it is some other format
        ora rle_count
        ora rle_count+1
        bne rle_malformed
        jmp rle_centre
        .bend

rle_malformed
        jsr fail
        .screen "That is not a well-formed RLE file", TEXT_END

;-----------------------------------------------------------------------
; rle_one: obey the symbol in command_key once.
;-----------------------------------------------------------------------
rle_one
        .block
        lda command_key
        ldx #AXIS_X
        cmp #"b"
        beq advance
        cmp #"."
        beq advance
        cmp #"o"
        beq alive
        cmp #"a"
        beq alive
        cmp #"$"
        bne rle_malformed

        stx rle_at+AXIS_X
        stx rle_at+AXIS_X+1
        jsr field_next_row
        bcc down
        jsr field_scratch_rows
down    lda field_row
        jsr drive_progress
        ldx #AXIS_Y
        bne advance             ; always

alive   jsr rle_bounds
        ldx #AXIS_Y
        jsr rle_bounds
        jsr point_wrap
        jsr point_bit
        ora (field_ptr),y
        sta (field_ptr),y
        ldx #AXIS_X
advance inc rle_at,x
        bne done
        inc rle_at+1,x
        lda rle_at+1,x
        cmp #>RUN_LIMIT
        bcs rle_too_large
done    rts
        .bend

rle_too_large
        jsr fail_begin
        jsr print
        .screen "The pattern is too large for ", TEXT_END
        lda #"x"&$1f
        jsr print_size
        jmp fail_end

;-----------------------------------------------------------------------
; rle_bounds: along axis X, put rle_at in point, and widen rle_low and
; rle_high to hold it.
; rle_extent: (A, Y) = rle_high - rle_low along axis X, high and low.
;
; Keeps:    X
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
check   jsr rle_extent
        jsr field_holds
        bcc rle_too_large
        rts
        .bend

rle_extent
        lda rle_high,x
        sec
        sbc rle_low,x
        tay
        lda rle_high+1,x
        sbc rle_low+1,x
        rts

; field_holds: number = Y + 256 A. Sets C if that fits along axis X.
field_holds
        sty number
        sta number+1
        lda field_size,x
        cmp number
        lda field_size+1,x
        sbc number+1
        rts

;-----------------------------------------------------------------------
; rle_centre: origin = how far to shift the pattern to centre its box.
;
; The box is the header's if that holds the cells, else as much as the
; runs used. Along an axis where it exceeds the field, the living cells
; are centred instead.
;-----------------------------------------------------------------------
rle_centre
        .block
        ldx #AXIS_Y
holds   lda rle_box,x
        cmp rle_high,x
        lda rle_box+1,x
        sbc rle_high+1,x
        bcc used
        dex
        dex
        beq holds
        bne centre              ; always
used    ldx #PAIR-1
copy    lda rle_high,x
        sta rle_box,x
        dex
        bpl copy

centre  ldx #AXIS_Y
        jsr axis
        ldx #AXIS_X
axis    ldy rle_box,x
        lda rle_box+1,x
        jsr field_holds
        bcc cropped
        lda #0
        sta rle_low,x
        sta rle_low+1,x
        beq shift               ; always
cropped jsr rle_extent
        jsr field_holds
shift   lsr number+1            ; origin = size / 2 - number / 2 - rle_low
        ror number
        lda field_size+1,x
        lsr a
        lda field_size,x
        ror a
        sec
        sbc number
        sec
        sbc rle_low,x
        sta origin,x
        lda #0
        sbc rle_low+1,x
        sta origin+1,x
        rts
        .bend

;-----------------------------------------------------------------------
; rle_place: add the pattern that rle_read has read to the field.
;-----------------------------------------------------------------------
rle_place
        .block
        lda #$ff
        sta cell_ink
        lda #<place
        ldy #>place
        jsr each_scratch_cell
        jmp cells_flush

place   ldx #AXIS_Y
axis    lda walk,x
        clc
        adc origin,x
        sta point,x
        lda walk+1,x
        adc origin+1,x
        sta point+1,x
        dex
        dex
        beq axis
        jsr point_wrap
        jmp cell_paint
        .bend

;-----------------------------------------------------------------------
; rle_header: read the comments and any line "x = 3, y = 3, rule = ...".
;
; Out:      rle_box, new_rule, new_edges
;-----------------------------------------------------------------------
rle_header
        .block
        jsr rule_conway
        lda #0
        sta rle_unread
        sta rle_box+AXIS_Y      ; without a header, the runs give the box
        sta rle_box+AXIS_Y+1
line    jsr rle_char
        bcs bad
        bmi line                ; a byte-order mark
        cmp #" "+1
        bcc line
        sta rle_unread
        sta rle_headless
        cmp #"x"
        beq header
        cmp #"!"                ; a comment of another format
        beq bad
        cmp #"#"
        bne done
        jsr rle_line
        ldx #KEYWORD_OLD_RULE   ; "#r 23/3", but not XLife's "#R -22 -57"
        jsr entry_match
        bne line
slash   lda entry,y
        beq line
        iny
        cmp #"/"
        bne slash
        ldy #2
        jsr rule_parse
        jmp line

header  jsr rle_line
        sty rle_headless
        ldx #KEYWORD_X
        jsr side
        sta rle_box+AXIS_X
        stx rle_box+AXIS_X+1
        ldx #KEYWORD_Y
        jsr side
        sta rle_box+AXIS_Y
        stx rle_box+AXIS_Y+1
        lda entry,y
        beq done
        ldx #KEYWORD_RULE
        jsr entry_match
        bne bad
        jmp rule_parse

        ; Read keyword X, then a number into A and X, and any comma.
side    jsr entry_match
        bne bad
        jsr count_clear
digit   lda entry,y
        iny
        jsr count_digit
        bcc digit
        cmp #","
        beq value
        dey
value   lda rle_count
        ldx rle_count+1
done    rts
bad     jmp rle_malformed
        .bend

;-----------------------------------------------------------------------
; rle_line: read a line into entry, without its spaces, ending in 0.
;
; Out:      Y       0
;-----------------------------------------------------------------------
rle_line
        .block
        ldy #0
next    jsr rle_char
        sta entry,y
        beq done
        cmp #" "
        beq next
        cpy #ENTRY_SIZE-1
        bcs next
        iny
        bne next                ; always
done    ldy #0
        rts
        .bend

;-----------------------------------------------------------------------
; rle_char: read a character, as unshifted PETSCII.
;
; Out:      A       0 for a line end, and a space for other controls,
;                   with N and Z to match
;           C       set past the end of the file
; Keeps:    Y
;-----------------------------------------------------------------------
rle_char
        .block
        lda rle_unread
        ldx #0
        stx rle_unread
        tax
        bne got
        jsr drive_byte
        bcs done
        cmp #ASCII_LINE_FEED
        beq line
        cmp #ASCII_RETURN
        beq line
        cmp #" "
        bcs letter
        lda #" "
letter  cmp #ASCII_LOWER+1
        bcc got
        cmp #ASCII_LOWER+27
        bcs got
        eor #ASCII_LOWER:$40
        .byte SKIP_WORD
line    lda #0
got     clc
        tax
done    rts
        .bend

;-----------------------------------------------------------------------
; count_clear: rle_count = 0.
; count_digit: if A is a digit, append it to rle_count.
;
; Out:      C       set, and A kept, if it is not
; Keeps:    Y
;-----------------------------------------------------------------------
count_clear
        lda #0
        sta rle_count
        sta rle_count+1
        rts

count_digit
        .block
        eor #"0"
        cmp #10
        bcc append
        eor #"0"
        rts
append  ldx rle_count+1
        cpx #>RUN_LIMIT
        bcs huge
        sta number
        lda #0
        sta number+1
        ldx #10
times   lda number
        adc rle_count
        sta number
        lda number+1
        adc rle_count+1
        sta number+1
        dex
        bne times
        sta rle_count+1
        lda number
        sta rle_count
huge    clc
        rts
        .bend
