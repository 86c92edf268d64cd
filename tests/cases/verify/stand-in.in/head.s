; A tiny program that stands in for Life. Its black screen is right for the
; field of empty.rle. Each folder's life.s puts its own step after this.
        *= $0801
        .byte $0b, $08, 10, 0, $9e, $32, $30, $36, $31, 0, 0, 0
        sei
        lda #0
        sta $d011
        sta $d020
gen_done
        inc generation
