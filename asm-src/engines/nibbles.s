;=======================================================================
; The constants and picture of `classic` and `counts`. A screen code's low
; nibble is its 2x2 cells (tables/charset.s); CHARSET ignores the high one.
;=======================================================================

ENGINE_SWITCHES = 0
ENGINE_SWITCHES_EDGES = 0
ENGINE_RAM      = $5c00+((ENGINE != ENGINE_COUNTS)*$2000) ; `classic` needs less
LENT_A          = ENGINE_RAM    ; engine_start needs nothing that was here
LENT_A_END      = LENT_A+$2200
LENT_B          = LENT_A_END
LENT_B_END      = LENT_B+$1000
HISTORY_RAM     = $d800         ; beneath I/O, after CHARSET
HISTORY_END     = $e000
SCRATCH_FIELD   = $ca00

TOP_CELLS       = %0011
BOTTOM_CELLS    = %1100

; Temporaries of the routines here. An engine may use them in between.
chars_left      = ENGINE_ZP+2   ; the bits of a row's left and right cells
chars_right     = ENGINE_ZP+3
chars_cells     = ENGINE_ZP+4
chars_keep      = ENGINE_ZP+5

; The full build's one-byte subtotals: see add_counts.
new_births      = ENGINE_ZP+6
new_changes     = ENGINE_ZP+7   ; births and deaths together
was_quiet       = ENGINE_ZP+8   ; bit 7: the last step changed nothing
CHARS_ZP_END    = ENGINE_ZP+9
ENGINE_ZP_END   = $c0

        .include "tables/charset.s"
        .include "tables/screen.s"

; #clear_counts: zeroes births, deaths and A.
clear_counts .macro
        lda #0
        sta births
        sta births+1
        sta deaths
        sta deaths+1
        .endm

;-----------------------------------------------------------------------
; chars_init: build CHARSET, and show an empty field.
;
; Clobbers: A, X, Y, the temporaries
; Needs:    interrupts off, since it banks out I/O
; Cost:     about 48,000 cycles
;-----------------------------------------------------------------------
chars_init
        .block
        lda #MAP_RAM
        sta CPU_PORT
        ldx #16*8-1
glyphs  lda cell_glyphs,x
        .for nibble=0, nibble<16, nibble+=1
        sta CHARSET+(nibble*16*8),x
        .next
        dex
        bpl glyphs
        lda #MAP_IO
        sta CPU_PORT
        .bend                   ; falls through to chars_begin

        .include "engines/chars_init.s"
        .include "engines/chars.s"

;-----------------------------------------------------------------------
; chars_seek: prepare to walk along a row of cells on SCREEN.
;
; In:       Y          the row of cells
; Out:      chars_ptr, chars_left, chars_right; X and Y are 0
; Clobbers: A
; Cost:     77 cycles
;-----------------------------------------------------------------------
chars_seek
        tya
        lsr a
        tax
        lda #0
        rol a
        asl a
        tay
        lda cell_bitmask,y
        sta chars_left
        lda cell_bitmask+1,y
        sta chars_right
        lda #>SCREEN
        jsr chars_point
        ldx #0
        ldy #0
        rts

;-----------------------------------------------------------------------
; engine_put_row: see docs/internals/engines.md.
;
; In:       Y          the row of cells
;           row_bits
; Clobbers: A, X, Y, the temporaries
; Cost:     about 55 cycles a character
;-----------------------------------------------------------------------
engine_put_row
        .block
        jsr chars_seek
        lda chars_left
        ora chars_right
        eor #TOP_CELLS.BOTTOM_CELLS
        sta chars_keep
next    tya                     ; Y = the column, X = the index in row_bits
        and #3
        bne +
        lda row_bits,x
        sta chars_cells
        inx
+       lda (chars_ptr),y
        and chars_keep
        asl chars_cells
        bcc +
        ora chars_left
+       asl chars_cells
        bcc +
        ora chars_right
+       sta (chars_ptr),y
        iny
        cpy #COLUMNS
        bcc next
        rts
        .bend

;-----------------------------------------------------------------------
; engine_get_row: see docs/internals/engines.md.
;
; In:       Y          the row of cells
; Out:      row_bits
; Clobbers: A, X, Y, the temporaries
; Cost:     about 55 cycles a character
;-----------------------------------------------------------------------
engine_get_row
        .block
        jsr chars_seek
next    lda #0                  ; Y = the column, X = the index in row_bits
        cpy #COLUMNS            ; past the last column come dead cells
        bcs outside
        lda (chars_ptr),y
outside pha
        and chars_left
        cmp #1
        rol chars_cells
        pla
        and chars_right
        cmp #1
        rol chars_cells
        iny
        tya
        and #3
        bne next
        lda chars_cells
        sta row_bits,x
        inx
        cpx #ROW_BYTES
        bcc next
        rts
        .bend

        .if FULL
        .include "engines/chars_colour.s"

;-----------------------------------------------------------------------
; add_counts: move new_births and new_changes to births and deaths.
;
; Out:      both are 0; C clear
; Clobbers: A
; Cost:     47 to 59 cycles
;-----------------------------------------------------------------------
add_counts
        lda new_changes
        sec
        sbc new_births
        #add_byte deaths
        lda new_births
        #add_byte births
        lda #0
        sta new_births
        sta new_changes
        rts

;-----------------------------------------------------------------------
; step_counted: end a step, by moving the population on. The second step
; in a row that changes nothing sets step_repeated. Period 2 goes unnoticed.
;
; Clobbers: A, X, Y
; Cost:     at most 70 cycles
;-----------------------------------------------------------------------
step_counted
        .block
        .cycles 70
        lda population
        clc
        adc births
        tax
        lda population+1
        adc births+1
        tay                     ; X, Y = with the births
        txa
        sec
        sbc deaths
        sta population
        tya
        sbc deaths+1
        sta population+1
        lda births
        ora deaths
        ora births+1
        ora deaths+1
        beq quiet
        lsr was_quiet
        .endcycles
        rts
quiet   lda was_quiet
        and #$80
        sta step_repeated
        sec
        ror was_quiet
        rts
        .bend

;-----------------------------------------------------------------------
; engine_count: see docs/internals/engines.md. Each step has counted.
; chars_started: end engine_start.
;
; Out:      A       1 tick to wait
;           C       set
;-----------------------------------------------------------------------
chars_started
        lsr was_quiet
engine_count
        lda #1
        sec
        .else
chars_started
        .endif

; engine_prepare: nothing that is lent has to be rebuilt.
engine_prepare
        rts
