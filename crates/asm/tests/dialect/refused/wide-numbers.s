BORDER  = $d0200
COLOUR  = BORDER+1
put     .macro
        sta \1          ; refused: $d0200 does not fit
        .endm
        .word 70000     ; refused: is cut to $1170
                        ; bytes: 70 11
        .word -70000    ; refused: -$11170 does not fit
                        ; bytes: 90 ee
        .rta $12345     ; refused: does not fit
                        ; bytes: 44 23
        .repeat 1,$12345 ; refused: does not fit
                        ; bytes: 45 23
        sta $d0200+1,x  ; refused: does not fit
                        ; bytes: 9d 01 02
        sta COLOUR      ; refused: does not fit
                        ; bytes: 8d 01 02
        #put BORDER     ; bytes: 8d 00 02
        lda #$10000+5   ; refused: does not fit
                        ; bytes: a9 05
        bne $10000+*    ; refused: does not fit
                        ; bytes: d0 fe
; Arithmetic may wrap, and a wide number may be brought into range.
TOP     = $ff00+$100
PAL     = 985248
        .word TOP,$10000-0,PAL/50,PAL&$ffff,>PAL ; bytes: 00 00 00 00 f8 4c a0 08 08 00
