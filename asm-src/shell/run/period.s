;=======================================================================
; Finding the field's period.
;
; Each row of one generation is hashed to 16 bits, and every later one is
; compared with that. A comparison begins at the row that last differed,
; so it nearly always reads one row only. Every routine here clobbers A,
; X and Y.
;=======================================================================

LONGEST_PERIOD  = 1000
PERIOD_TRIES    = 2             ; the field may settle during the first

; What the period search and the attract mode keep while the field runs,
; and so while no text screen is up.
        .if COLOURED
attract_samples = SAVED_COLOURS
        .assert 256+(2*HEIGHT) <= (SCREEN_CELLS/2)
        .else
attract_samples = TEXT_SCREEN
        .endif
hashes_low      = attract_samples+256
hashes_high     = hashes_low+HEIGHT

;-----------------------------------------------------------------------
; command_period: run flat out until the field comes round again.
;-----------------------------------------------------------------------
command_period
        jsr brush_lay
        jsr say_seeking
        lda #PERIOD_TRIES
        sta period_tries
        lda run_mode
        sta period_mode
        lda #SEEK_PERIOD
        sta seeking
        lda #MODE_RUNNING
        sta run_mode
        rts

;-----------------------------------------------------------------------
; period_report: end that search, and pause again if it began so.
;-----------------------------------------------------------------------
period_report
        .block
        lda period_mode
        sta run_mode
        lda period_tries
        bne found
        #message "No period up to 1000"
        rts
found   jsr say
        .screen TEXT_END
        ldx #ENDED_PERIOD
        jsr print_phrase
        lda ending
        bne print_it
        sta ending_number+2
        sta ending_number+3
        #copy_word period_age, ending_number
        stx ending
print_it
        lda period_age
        ldx period_age+1
        jmp print_word
        .bend

;-----------------------------------------------------------------------
; period_watch: compare one more generation. After LONGEST_PERIOD of
; them, count a try and start again from this one.
; period_begin: make this the generation to compare with.
;
; Out:      C       set if the field has come round, after period_age
; Needs:    the engine is running, between two steps
; Cost:     row_hash and 60 cycles; at most that for every row
;-----------------------------------------------------------------------
period_watch
        .block
        #inc_word period_age
        lda #HEIGHT
        sta period_rows
row     jsr row_hash
        cmp hashes_high,y
        bne differs
        txa
        cmp hashes_low,y
        bne differs
        tya
        bne above
        lda #HEIGHT
        sta period_row
above   dec period_row
        dec period_rows
        bne row
        rts                     ; C is set

differs lda period_age
        cmp #<LONGEST_PERIOD
        lda period_age+1
        sbc #>LONGEST_PERIOD
        bcc period_done
        dec period_tries
        .bend
period_begin
        .block
        lda #0
        sta period_age
        sta period_age+1
        lda #HEIGHT
        sta period_row
row     dec period_row
        jsr row_hash
        sta hashes_high,y
        txa
        sta hashes_low,y
        tya
        bne row
        clc
        .bend
period_done
        rts

;-----------------------------------------------------------------------
; row_hash: feed row period_row to the random numbers, as a CRC would.
;
; Out:      X, A    the hash, low and high
;           Y       the row
; Cost:     engine_get_row, and 60 cycles a byte; a key may abandon it
;-----------------------------------------------------------------------
row_hash
        .block
        #allow_abort
        ldy period_row
        jsr engine_get_row
        ldx #ROW_BYTES-1
        lda #0
        sta random_state
        sta random_state+1
next    lda row_bits,x
        eor random_state
        sta random_state
        jsr random_next
        dex
        bpl next
        lsr step_abortable
        ldx random_state
        ldy period_row
        rts
        .bend
