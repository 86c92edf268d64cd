;=======================================================================
; Reading rows for the rule in sliced.s: the macros that both kernels unroll.
; Y is the row's offset throughout, and is never touched.
;=======================================================================

; For sliced.s: the last four rows' cells are kept in hires_cells.
sliced_keep_cells .macro
        stx hires_cells+(\1&3)
        .endm

sliced_alive .macro
        @1 hires_cells+((\2+3)&3)
        .endm

; #hires_look_up line, table: with the row's cells in X, stores one
; plane of its sums. The other stays in A, where sliced_apply wants it.
hires_look_up .macro
        .if \1&1
        lda \2+HIRES_ODD,x
        sta sliced_odd+(\1&3)
        lda \2+HIRES_TWOS,x
        .else
        lda \2+HIRES_TWOS,x
        sta sliced_twos+(\1&3)
        lda \2+HIRES_ODD,x
        .endif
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
joined  #sliced_keep \1
        .endm
