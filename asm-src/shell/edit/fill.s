;=======================================================================
; Changes to the whole field: clearing it, and filling it at random.
;
; Every routine here clobbers A, X and Y, and those that reach the cells
; stop the engine, unless they say otherwise.
;=======================================================================

FILL_PLANES     = 8             ; one for each bit of the density
OPCODE_AND_X    = $3d
OPCODE_ORA_X    = $1d
LAST_BYTE_MASK  = ($ff00>>(((WIDTH-1)&7)+1))&$ff

; 256 random bytes with as many ones as zeros, and their first half again.
noise           = SCRATCH_FIELD
        .assert (noise&$ff) == 0

;-----------------------------------------------------------------------
; field_next: advance field_row.
;
; Out:      C       set when that was the last row
; Clobbers: A
; Cost:     16 cycles
;-----------------------------------------------------------------------
field_next
        inc field_row
        lda field_row
        cmp #HEIGHT
        rts

;-----------------------------------------------------------------------
; row_put: show row_bits as row field_row, and count its cells.
;
; Cost:     row_count and engine_put_row
;-----------------------------------------------------------------------
row_put
        jsr row_count
        ldy field_row
        jmp engine_put_row

;-----------------------------------------------------------------------
; field_renew: stop the engine for a new field, which is not to inherit
; the old one's colours or population.
;
; Out:      A, field_row  0
; Cost:     engine_stop and colours_plain
;-----------------------------------------------------------------------
field_renew
        jsr engine_stop
        .if COLOURED.ENGINE_COLOURS_LATE
        jsr colours_plain
        .endif
        lda #0
        sta population
        sta population+1
        sta field_row
        rts

;-----------------------------------------------------------------------
; command_random: ask for a density, and fill the field at random.
;
; The old field is kept while the question is up.
;-----------------------------------------------------------------------
command_random
        .block
        jsr say
        .screen "Fill: ", KEY_INK, "1", BRIGHT_INK, "-", KEY_INK, "9"
        .screen BRIGHT_INK, " for 10%-90%, ", KEY_INK, "R", BRIGHT_INK
        .screen " as before", TEXT_END
        jsr field_changing
        jsr say_answered
        cmp #"r"
        beq fill
        sec
        sbc #"1"
        cmp #9
        bcc chosen
        jmp record_drop
chosen  tax
        lda tenths,x
        sta density
fill    jsr field_random
        lda #EDITED
        sta field_edits
        rts

tenths  .byte 26, 51, 77, 102, 128, 154, 179, 205, 230
        .bend

;-----------------------------------------------------------------------
; command_clear: kill every cell.
; field_clear: the same without a word.
;-----------------------------------------------------------------------
command_clear
        #message "Cleared"
        jsr print_undo_key
field_clear
        .block
        jsr field_changing
        lda #EDITED_CLEAR
        sta field_edits
        jsr field_renew
        sta field_density
row     jsr row_clear
        jsr row_put
        jsr field_next
        bcc row
        .bend                   ; falls through

;-----------------------------------------------------------------------
; field_is_new: make the field on show a generation 0 that nobody drew.
; field_replaced: forget the figures of the generation that was there.
;-----------------------------------------------------------------------
field_is_new
        lda #0
        sta field_drawn
        ldx #3
-       sta generation,x
        dex
        bpl -
field_replaced
        lda #0
        sta ending
        ldx #3
-       sta births,x
        sta gen_cycles,x
        dex
        bpl -
        jmp figures_keep

;-----------------------------------------------------------------------
; field_random: a new generation 0 of the last density.
; field_fill: the one that field_density and field_seed stand for.
;
; A byte of cells is made from eight of noise, one for each bit of the
; density from the lowest up: a set bit ORs its byte in, and a clear one
; ANDs it. Each row reads them from eight new places.
;
; Cost:     10,000 cycles, and for each row row_put, 500, and 47 a byte
;-----------------------------------------------------------------------
field_random
        lda CIA2_TIMER_A        ; stir in when the key was pressed
        eor random_state
        ora #1                  ; a state of 0 would stay 0
        sta field_seed
        lda frame_count
        eor random_state+1
        sta field_seed+1
        lda density
        sta field_density
field_fill
        .block
        jsr field_renew
        jsr brush_drop          ; the noise takes the place of a file's cells
        tax
        #copy_word field_seed, random_state
table   jsr random_next
        sta noise,x
        sta noise+256,x
        eor #$ff
        sta noise+128,x
        inx
        bpl table

        lda field_density
        sta divisor
        ldx #0
opcode  lda #OPCODE_AND_X
        lsr divisor
        bcc patch
        lda #OPCODE_ORA_X
patch   sta planes,x
        inx
        inx
        inx
        cpx #3*FILL_PLANES
        bne opcode

        ; No two places are the same modulo 8, so no plane cancels another.
row     ldx #3*(FILL_PLANES-1)
        ldy random_state
place   jsr random_next
        ora #7
        sty divisor
        clc
        adc divisor
        tay
        sta planes+1,x
        txa
        axs #3
        bcs place

        ldx #ROW_BYTES-1
eight   lda #0
planes                          ; each opcode and low byte is patched above
        .rept FILL_PLANES
        ora noise,x
        .next
        sta row_bits,x
        dex
        bpl eight
        .if LAST_BYTE_MASK != $ff
        lda row_bits+ROW_BYTES-1
        and #LAST_BYTE_MASK
        sta row_bits+ROW_BYTES-1
        .endif
        jsr row_put
        jsr field_next
        bcc row
        jmp field_is_new
        .bend

;-----------------------------------------------------------------------
; random_next: a 16-bit xorshift: s ^= s << 7, s ^= s >> 9, s ^= s << 8.
;
; Out:      A       the high byte of random_state
; Keeps:    X, Y
; Cost:     36 cycles
;-----------------------------------------------------------------------
random_next
        lda random_state+1
        lsr a
        lda random_state
        ror a
        eor random_state+1
        sta random_state+1
        ror a
        eor random_state
        sta random_state
        eor random_state+1
        sta random_state+1
        rts
