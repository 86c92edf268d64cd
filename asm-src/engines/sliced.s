;=======================================================================
; The rule, eight cells at a time: the macros that `hires` and `plane`
; unroll into their kernels.
;
; Walking down a column of bytes, each row that is read gives the result
; for the row above it. A row's *sums* are those of each cell and the two
; beside it, as two bit planes: odd and twos. An even line is added to the
; line before, and that pair serves two results: first with the row above
; it, then with the row below.
;
; Every macro's first argument is the line being read. The planes of the
; line above are at (line+3)&3, and those of the one above that at
; (line+2)&3. No macro touches Y.
;
; The engine supplies SLICED_BYTES of zero page at sliced_zp, and:
;
;   #sliced_keep_cells line   with the row's cells in X, stores them if need be
;   #sliced_alive "op", line  that instruction on the cells of the row above
;=======================================================================

SLICED_LIFE     = (RULE_BIRTH == %1000)&(RULE_SURVIVAL == %1100)
SLICED_FLIP     = SLICED_LIFE*$ff ; B3/S23 keeps the twos plane inverted

sliced_odd      = sliced_zp     ; the last four rows' planes, by line mod 4
sliced_twos     = sliced_zp+4
sliced_pair     = sliced_zp+8   ; the sum of two rows, in three planes
sliced_temp     = sliced_zp+11  ; six bytes, free outside a kernel
SLICED_BYTES    = 17

; #sliced_keep line: stores the plane in A, which is the twos of an odd
; line and the odd of an even one. The other is stored already.
sliced_keep .macro
        .if \1&1
        sta sliced_twos+(\1&3)
        .else
        sta sliced_odd+(\1&3)
        .endif
        #sliced_keep_cells \1
        .endm

; #sliced_blank line: stores the sums of an empty row. Clobbers X.
sliced_blank .macro
        ldx #0
        stx sliced_odd+(\1&3)
        .if SLICED_FLIP
        dex
        .endif
        stx sliced_twos+(\1&3)
        .endm

; #sliced_sums: with a row's cells in X, and dead cells beside it, leaves
; its planes in sliced_odd and sliced_twos, the twos not inverted.
; Clobbers A.
sliced_sums .macro
        stx sliced_pair
        txa
        lsr a
        sta sliced_temp         ; each cell's western neighbour
        txa
        asl a
        eor sliced_temp         ; one neighbour is alive, but not both
        sta sliced_twos
        eor sliced_pair
        sta sliced_odd
        lda sliced_temp         ; twos = the cell where its neighbours differ,
        eor sliced_pair         ; and either neighbour where they agree
        and sliced_twos
        eor sliced_temp
        sta sliced_twos
        .endm

; #sliced_twos_with ends: after #sliced_sums, A = the twos plane as the
; kernel wants it. `ends` has a bit for each end cell whose neighbour
; outside the byte is alive; the odd plane is then sliced_odd eor `ends`.
sliced_twos_with .macro
        lda sliced_odd
        and #\1
        ora sliced_twos
        eor #SLICED_FLIP
        .endm

        .if SLICED_LIFE
;-----------------------------------------------------------------------
; B3/S23. A pair's sum (0 to 6) is kept in the three planes that make the
; shortest code found.
;-----------------------------------------------------------------------
sliced_pair_odd = sliced_pair
sliced_pair_1256 = sliced_pair+1 ; set where the sum is 1, 2, 5 or 6
sliced_pair_056 = sliced_pair+2

; #sliced_add_pair line: after #sliced_keep of an even line. 26 cycles.
sliced_add_pair .macro
        eor sliced_odd+((\1+3)&3) ; A was this line's odd plane
        sta sliced_pair_odd
        ora sliced_odd+((\1+3)&3)
        eor sliced_twos+((\1+3)&3)
        tax
        eor sliced_twos+(\1&3)
        sta sliced_pair_1256
        eor sliced_twos+((\1+3)&3)
        sax sliced_pair_056
        .endm

; #sliced_decide line, third: with A = the twos of line `third`, adds that
; row to the pair, and leaves the result in A. 33 cycles and #sliced_alive.
;
; A cell lives if the nine cells total 3, or total 4 and it is alive. The
; first half stands for "odd, or alive" and the second for "3 or 4".
; Neither is exact alone, which saves instructions; their AND is.
sliced_decide .macro
        eor sliced_pair_056
        ora sliced_pair_1256
        and sliced_odd+(\2&3)
        tax
        eor sliced_pair_odd
        axs #0                  ; X = A AND X
        #sliced_alive "ora", \1
        sta sliced_temp         ; "odd, or alive"
        txa
        eor sliced_twos+(\2&3)
        ora sliced_pair_056
        eor sliced_pair_1256    ; "3 or 4"
        and sliced_temp
        .endm

; #sliced_empty_row line, commit: with X = 0, does what #sliced_keep and
; #sliced_apply would for an empty row, and jumps to `commit`.
sliced_empty_row .macro
        #sliced_keep_cells \1
        stx sliced_odd+(\1&3)
        dex
        stx sliced_twos+(\1&3)
        .if \1&1
        lda sliced_pair_odd     ; the pair must be 3, or 4 and alive
        #sliced_alive "ora", \1
        ora sliced_pair_1256
        eor sliced_pair_1256
        .else
        lda sliced_odd+((\1+3)&3)
        sta sliced_pair_odd
        bne cells
        cpx sliced_twos+((\1+3)&3)
        bne cells
        sta sliced_pair_1256    ; two empty rows: only three in a row count
        stx sliced_pair_056
        txa
        eor sliced_twos+((\1+2)&3)
        and sliced_odd+((\1+2)&3)
        jmp \2
cells   eor #$ff
        ldx sliced_twos+((\1+3)&3)
        sax sliced_pair_056
        eor sliced_twos+((\1+3)&3)
        sta sliced_pair_1256
        lda sliced_odd+((\1+3)&3) ; the two rows above: 3, or 4 and alive
        ora sliced_odd+((\1+2)&3)
        eor sliced_twos+((\1+3)&3)
        eor sliced_twos+((\1+2)&3)
        sta sliced_temp
        lda sliced_odd+((\1+3)&3)
        eor sliced_odd+((\1+2)&3)
        #sliced_alive "ora", \1
        ora sliced_temp
        eor sliced_temp
        .endif
        jmp \2
        .endm

; #sliced_below_empty line: after #sliced_keep, does what #sliced_apply
; would if the two rows above are empty and have not been stored. The
; result is a birth above each three in a row.
sliced_below_empty .macro
        .if \1&1
        #sliced_blank \1+3
        .else
        sta sliced_pair_odd
        eor #$ff
        ldx sliced_twos+(\1&3)
        sax sliced_pair_056
        eor sliced_twos+(\1&3)
        sta sliced_pair_1256
        .endif
        eor #$ff                ; A = this row's twos, no longer inverted
        and sliced_odd+(\1&3)
        .endm

        .else
;-----------------------------------------------------------------------
; Any other rule: add in binary, then evaluate the rule's polynomial,
; whose terms tables/hires.s gives.
;-----------------------------------------------------------------------
sliced_total_1  = sliced_temp+1 ; the bits of the nine cells' total
sliced_total_2  = sliced_temp+2
sliced_total_4  = sliced_temp+3
sliced_total_8  = sliced_temp+4
sliced_odd_alive = sliced_temp+5

sliced_add_pair .macro
        ldx sliced_odd+((\1+3)&3)
        sax sliced_temp
        eor sliced_odd+((\1+3)&3)
        sta sliced_pair
        lda sliced_twos+(\1&3)
        eor sliced_temp
        tax
        eor sliced_twos+((\1+3)&3)
        sta sliced_pair+1
        eor sliced_twos+(\1&3)
        axs #0
        txa
        eor sliced_temp
        sta sliced_pair+2
        .endm

; #sliced_term term, line: exclusive-ors one of the HIRES_TERM_n into A.
sliced_term .macro
        .if \1&1
        eor #$ff
        .endif
        .if \1&2
        eor sliced_total_1
        .endif
        .if \1&4
        #sliced_alive "eor", \2
        .endif
        .if \1&8
        eor sliced_odd_alive
        .endif
        .endm

; #sliced_product term, line, plane: A = A eor (term and plane).
sliced_product .macro
        sta sliced_temp
        lda #0
        #sliced_term \1, \2
        and \3
        eor sliced_temp
        .endm

sliced_decide .macro
        lda sliced_pair
        ldx sliced_odd+(\2&3)
        sax sliced_temp
        eor sliced_odd+(\2&3)
        sta sliced_total_1
        #sliced_alive "and", \1
        sta sliced_odd_alive
        lda sliced_twos+(\2&3)
        eor sliced_temp
        tax
        eor sliced_pair+1
        sta sliced_total_2
        eor sliced_twos+(\2&3)
        axs #0
        txa
        eor sliced_temp         ; the carry into the fours
        .if HIRES_TERM_8
        ldx sliced_pair+2
        sax sliced_total_8
        .endif
        eor sliced_pair+2
        sta sliced_total_4

        lda #0
        .if HIRES_TERM_6
        #sliced_term HIRES_TERM_6, \1
        and sliced_total_2
        .endif
        #sliced_term HIRES_TERM_4, \1
        and sliced_total_4
        .if HIRES_TERM_8
        #sliced_product HIRES_TERM_8, \1, sliced_total_8
        .endif
        .if HIRES_TERM_2
        #sliced_product HIRES_TERM_2, \1, sliced_total_2
        .endif
        #sliced_term HIRES_TERM_0, \1
        .endm
        .endif

; #sliced_apply line: after #sliced_keep, leaves in A the next generation
; of the row above. Clobbers X. For B3/S23 it takes #sliced_alive and 62
; cycles on an even line, or 33 on an odd one.
sliced_apply .macro
        .if \1&1
        #sliced_decide \1, \1
        .else
        #sliced_add_pair \1
        .if SLICED_LIFE
        lda sliced_twos+((\1+2)&3)
        .endif
        #sliced_decide \1, \1+2
        .endif
        .endm
