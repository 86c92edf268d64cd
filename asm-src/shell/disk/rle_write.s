;=======================================================================
; Writing the shape as an RLE file.
; Every routine here clobbers A, X and Y.
;=======================================================================

BLOCK_BYTES     = 254
LINE_FULL       = 66            ; a run and "!" may add five; 70 is the limit

; rle_purpose
FOR_WRITING     = $00
FOR_MEASURING   = $40
FOR_COMPARING   = $80

rle_written     = point         ; the pair after the last living cell
rle_pending     .word 0         ; the run that ends there
rle_gap         .word 0         ; the dead cells from there to the next
rle_column      .byte 0         ; in the file's line
rle_purpose     .byte 0
rle_blocks      .word 0         ; from rle_measure,
block_room      .byte 0         ; and the bytes that the last of them has left

; #rle_put_printed: writes the line that has just been printed.
rle_put_printed .macro
        ldy #0
letter  lda (text_line),y
        cmp #" "
        bcs send
        ora #ASCII_LOWER
send    jsr rle_put
        iny
        cpy text_column
        bne letter
        jsr rle_new_line
        .endm

;-----------------------------------------------------------------------
; rle_write: write the shape to the open data file.
; rle_measure: rle_blocks = the blocks that it needs, and SPARE_BLOCKS.
; rle_compare: read it back from the open data file.
;
; The header is printed, for the user too, and sent from the screen.
; Leaves by save_failed if the drive stops listening, or the file differs.
;-----------------------------------------------------------------------
rle_measure
        #set_word rle_blocks, SPARE_BLOCKS
        lda #1                  ; the first byte starts a block
        sta block_room
        lda #FOR_MEASURING
        .byte SKIP_WORD
rle_compare
        lda #FOR_COMPARING
        .byte SKIP_WORD
rle_write
        lda #FOR_WRITING
        sta rle_purpose
        .block
        .if ENGINE_RETIRES
        jsr gliders_any
        beq header
        jsr fail_print
        .screen FAINT_INK, "#C ", TEXT_END
        jsr print_gliders_left
        #rle_put_printed
        .endif
header  jsr fail_print
        .screen FAINT_INK, "x = ", TEXT_END
        #print_shape_width
        #words ", y = "
        #print_shape_height
        #words ", rule = "
        jsr print_rule
        #rle_put_printed

        ldx #PAIR-1
        lda #0
zero    sta rle_written,x
        sta rle_pending,x       ; and rle_gap
        dex
        bpl zero
        lda #<rle_cell
        ldy #>rle_cell
        jsr each_cell
        jsr rle_alive
        lda #"!"
        jsr rle_put
        .bend                   ; falls through

; rle_new_line: end the line. rle_put: write A. Both keep X and Y.
rle_new_line
        lda #$ff
        sta rle_column
        lda #ASCII_LINE_FEED
rle_put
        .block
        inc rle_column
        bit rle_purpose
        bvs measure
        bmi compare
        jsr CHROUT
        jsr READST
        beq done
failed  jmp save_failed

compare sta expected
        jsr file_byte
expected = *+1                  ; patched above
        cmp #0
        bne failed
        rts

measure dec block_room
        bne done
        lda #BLOCK_BYTES
        sta block_room
        #inc_word rle_blocks
done    rts
        .bend

;-----------------------------------------------------------------------
; rle_cell: add the living cell in `walk` to the pending run, or write
; that run and the gap after it.
;-----------------------------------------------------------------------
rle_cell
        .block
        lda walk+AXIS_Y
        ldx walk+AXIS_Y+1
        cmp rle_written+AXIS_Y
        .if SHAPE_IS_TALL
        bne lower
        cpx rle_written+AXIS_Y+1
        .endif
        beq same
lower   jsr drive_progress
        jsr rle_alive
        lda walk+AXIS_Y
        sec
        sbc rle_written+AXIS_Y
        ldx #0
        stx rle_written+AXIS_X
        stx rle_written+AXIS_X+1
        .if SHAPE_IS_TALL
        tay
        lda walk+AXIS_Y+1
        sbc rle_written+AXIS_Y+1
        tax
        tya
        .endif
        ldy #"$"
        jsr rle_run

same    lda walk+AXIS_X
        sec
        sbc rle_written+AXIS_X
        sta rle_gap
        lda walk+AXIS_X+1
        sbc rle_written+AXIS_X+1
        sta rle_gap+1
        ora rle_gap
        beq extend
        jsr rle_alive
        lda rle_gap
        ldx rle_gap+1
        ldy #("b"&$1f)+ASCII_LOWER
        jsr rle_run

extend  #with_point "load", walk
        #inc_word rle_written+AXIS_X
        #inc_word rle_pending
done    rts
        .bend

;-----------------------------------------------------------------------
; rle_alive: write the pending run of living cells.
; rle_run: write A + 256 X times the symbol Y; nothing for 0 times.
;-----------------------------------------------------------------------
rle_alive
        lda rle_pending
        ldx rle_pending+1
        ldy #0
        sty rle_pending
        sty rle_pending+1
        ldy #("o"&$1f)+ASCII_LOWER
rle_run
        .block
        jsr number_from_word
        txa
        ora number
        beq done
        tya
        pha
        lda rle_column
        cmp #LINE_FULL
        bcc count
        jsr rle_new_line
count   jsr number_digits
        txa
        bne digit
        lda digits
        cmp #"1"
        beq symbol
digit   lda digits,x
        jsr rle_put
        dex
        bpl digit
symbol  pla
        jmp rle_put
done    rts
        .bend

        .if ENGINE_RETIRES
; print_gliders_left: such as "39 gliders had left".
print_gliders_left
        jsr print_gliders
        #words " had left"
        rts
        .endif
