;=======================================================================
; The rule, eight cells at a time: the macros that both kernels unroll.
;
; Walking down a column, each row read gives the result for the row above
; it. An even line is added to the line before; that pair then serves two
; results, first with the row above it and then with the row below.
; Every macro's first argument is the line being read. The planes of the
; line above are at (line+3)&3, and those of the one above that at
; (line+2)&3. Y is the row's offset throughout, and is never touched.
;=======================================================================

; #hires_look_up line, table: with the row's cells in X, stores one
; plane of its sums. The other stays in A, where hires_apply wants it.
hires_look_up .macro
        .if \1&1
        lda \2+HIRES_ODD,x
        sta hires_odd+(\1&3)
        lda \2+HIRES_TWOS,x
        .else
        lda \2+HIRES_TWOS,x
        sta hires_twos+(\1&3)
        lda \2+HIRES_ODD,x
        .endif
        .endm

; #hires_keep line: stores what hires_look_up left in A and X.
hires_keep .macro
        .if \1&1
        sta hires_twos+(\1&3)
        .else
        sta hires_odd+(\1&3)
        .endif
        stx hires_cells+(\1&3)
        .endm

; #hires_sides plain, joined, line: branches to `plain` if the cells on
; both sides of the byte are dead (17 cycles). Otherwise looks the row up
; and jumps to `joined` (36 cycles). Nothing falls through.
hires_sides .macro
        lda (hires_west),y
        lsr a                   ; C = the cell to the west
        lda (hires_east),y      ; N = the cell to the east
        bcs west
        bpl \1
        lax (hires_centre),y
        #hires_look_up \3, HIRES_SUMS_EAST
        jmp \2
west    bmi both
        lax (hires_centre),y
        #hires_look_up \3, HIRES_SUMS_WEST
        jmp \2
both    lax (hires_centre),y
        #hires_look_up \3, HIRES_SUMS_BOTH
        jmp \2
        .endm

; #hires_read line: reads a row and stores its sums. 39 to 42 cycles.
hires_read .macro
        #hires_sides plain, joined, \1
plain   lax (hires_centre),y
        #hires_look_up \1, HIRES_SUMS
joined  #hires_keep \1
        .endm

; #hires_blank line: stores the sums of an empty row. Clobbers X.
hires_blank .macro
        ldx #0
        stx hires_odd+(\1&3)
        .if HIRES_FLIP
        dex
        .endif
        stx hires_twos+(\1&3)
        .endm

        .if HIRES_LIFE
;-----------------------------------------------------------------------
; B3/S23. The twos plane is inverted, and a pair's sum (0 to 6) is kept
; in the three planes that make the shortest code found.
;-----------------------------------------------------------------------
hires_pair_odd  = hires_pair
hires_pair_1256 = hires_pair+1  ; set where the sum is 1, 2, 5 or 6
hires_pair_056  = hires_pair+2

; #hires_add_pair line: after hires_keep of an even line. 26 cycles.
hires_add_pair .macro
        eor hires_odd+((\1+3)&3) ; A was this line's odd plane
        sta hires_pair_odd
        ora hires_odd+((\1+3)&3)
        eor hires_twos+((\1+3)&3)
        tax
        eor hires_twos+(\1&3)
        sta hires_pair_1256
        eor hires_twos+((\1+3)&3)
        sax hires_pair_056
        .endm

; #hires_decide line, third: with A = the twos of line `third`, adds that
; row to the pair, and leaves the result in A. 36 cycles.
;
; A cell lives if the nine cells total 3, or total 4 and it is alive. The
; first half stands for "odd, or alive" and the second for "3 or 4".
; Neither is exact alone, which saves instructions; their AND is.
hires_decide .macro
        eor hires_pair_056
        ora hires_pair_1256
        and hires_odd+(\2&3)
        tax
        eor hires_pair_odd
        axs #0                  ; X = A AND X
        ora hires_cells+((\1+3)&3)
        sta hires_temp          ; "odd, or alive"
        txa
        eor hires_twos+(\2&3)
        ora hires_pair_056
        eor hires_pair_1256     ; "3 or 4"
        and hires_temp
        .endm

        .else
;-----------------------------------------------------------------------
; Any other rule: add in binary, then evaluate the rule's polynomial,
; whose terms tables/hires.s gives.
;-----------------------------------------------------------------------
hires_total_1   = hires_temp+1  ; the bits of the nine cells' total
hires_total_2   = hires_temp+2
hires_total_4   = hires_temp+3
hires_total_8   = hires_temp+4
hires_odd_alive = hires_temp+5

hires_add_pair .macro
        ldx hires_odd+((\1+3)&3)
        sax hires_temp
        eor hires_odd+((\1+3)&3)
        sta hires_pair
        lda hires_twos+(\1&3)
        eor hires_temp
        tax
        eor hires_twos+((\1+3)&3)
        sta hires_pair+1
        eor hires_twos+(\1&3)
        axs #0
        txa
        eor hires_temp
        sta hires_pair+2
        .endm

; #hires_term term, line: exclusive-ors one of the HIRES_TERM_n into A.
hires_term .macro
        .if \1&1
        eor #$ff
        .endif
        .if \1&2
        eor hires_total_1
        .endif
        .if \1&4
        eor hires_cells+((\2+3)&3)
        .endif
        .if \1&8
        eor hires_odd_alive
        .endif
        .endm

hires_decide .macro
        lda hires_pair
        ldx hires_odd+(\2&3)
        sax hires_temp
        eor hires_odd+(\2&3)
        sta hires_total_1
        and hires_cells+((\1+3)&3)
        sta hires_odd_alive
        lda hires_twos+(\2&3)
        eor hires_temp
        tax
        eor hires_pair+1
        sta hires_total_2
        eor hires_twos+(\2&3)
        axs #0
        txa
        eor hires_temp          ; the carry into the fours
        .if HIRES_TERM_8
        ldx hires_pair+2
        sax hires_total_8
        .endif
        eor hires_pair+2
        sta hires_total_4

        lda #0
        .if HIRES_TERM_6
        #hires_term HIRES_TERM_6, \1
        and hires_total_2
        .endif
        #hires_term HIRES_TERM_4, \1
        and hires_total_4
        .if HIRES_TERM_8
        #hires_product HIRES_TERM_8, \1, hires_total_8
        .endif
        .if HIRES_TERM_2
        #hires_product HIRES_TERM_2, \1, hires_total_2
        .endif
        #hires_term HIRES_TERM_0, \1
        .endm

; #hires_product term, line, plane: A = A eor (term and plane).
hires_product .macro
        sta hires_temp
        lda #0
        #hires_term \1, \2
        and \3
        eor hires_temp
        .endm
        .endif

; #hires_apply line: after hires_keep, leaves in A the next generation of
; the row above. Clobbers X. B3/S23: 65 cycles if even, 36 if odd.
hires_apply .macro
        .if \1&1
        #hires_decide \1, \1
        .else
        #hires_add_pair \1
        .if HIRES_LIFE
        lda hires_twos+((\1+2)&3)
        .endif
        #hires_decide \1, \1+2
        .endif
        .endm
