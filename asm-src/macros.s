;=======================================================================
; Macros for the shells and the engines alike.
;=======================================================================

; #set_word variable, value. Clobbers A.
set_word .macro
        lda #<\2
        sta \1
        lda #>\2
        sta \1+1
        .endm

; #copy_word from, to. Clobbers A.
copy_word .macro
        lda \1
        sta \2
        lda \1+1
        sta \2+1
        .endm

; #copy_word_at from, to: the same from X bytes after `from`.
copy_word_at .macro
        lda \1,x
        sta \2
        lda \1+1,x
        sta \2+1
        .endm

; #copy_bytes from, to, length: at most 128. Clobbers A and X.
copy_bytes .macro
        ldx #\3-1
-       lda \1,x
        sta \2,x
        dex
        bpl -
        .endm

; #fill_bytes to, length: stores A in at most 255 bytes. Leaves X = 0.
fill_bytes .macro
        ldx #\2
-       sta \1-1,x
        dex
        bne -
        .endm

; #compare_long first, second: Z and C as for a cmp of four bytes. Clobbers A, X.
compare_long .macro
        ldx #4
-       lda \1-1,x
        cmp \2-1,x
        bne +
        dex
        bne -
+
        .endm

; #inc_word variable: adds 1 to it. Keeps A and C.
inc_word .macro
        inc \1
        bne +
        inc \1+1
+
        .endm

; #allow_abort: lets a key abandon what follows, until `lsr step_abortable`.
allow_abort .macro
        sec
        ror step_abortable
        .endm

; #add_byte word: adds A to a 16-bit variable, and leaves C clear.
add_byte .macro
        clc
        adc \1
        sta \1
        bcc done
        inc \1+1
        clc
done
        .endm

; #store_quarters screen: fills it with A, as X runs from SCREEN_QUARTER to 1.
store_quarters .macro
        sta \1-1,x
        sta \1-1+SCREEN_QUARTER,x
        sta \1-1+(2*SCREEN_QUARTER),x
        sta \1-1+(3*SCREEN_QUARTER),x
        .endm

; #show_engine: writes the view_ variables to the hardware. Clobbers A.
show_engine .macro
        lda view_control
        sta VIC_CONTROL
        lda view_memory
        sta VIC_MEMORY
        lda view_bank
        sta CIA2_PORT_A
        .endm

; #field_part "name": includes that file of the shell for this kind of field.
field_part .segment
        .if OPEN_FIELD
        .include "shell/open/@1.s"
        .else
        .include "shell/box/@1.s"
        .endif
        .endm
