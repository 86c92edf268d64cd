;=======================================================================
; Refusing a processor that lacks the 6510's undocumented instructions.
;=======================================================================

; A nop on a 6510 or 8502. It increments A on a 65C02, 65816 or 45GS02.
OPCODE_INC_A    = $1a

;-----------------------------------------------------------------------
; cpu_check: return only on a 6510. Otherwise say so, and return to BASIC.
;
; Needs:    called straight from shell_start, with the KERNAL mapped in
; Clobbers: A, X
;-----------------------------------------------------------------------
cpu_check
        .block
        lda #0
        .byte OPCODE_INC_A
tested  bne other
        .if FULL
        jmp machine_begin
        .else
        rts
        .endif
other   pla
        pla
        ldx #0
letter  lda words,x
        jsr CHROUT
        inx
        cpx #words_end-words
        bne letter
        rts
words   .text "life needs a 6510 cpu"
words_end
        .bend

        .if FULL
        .include "shell/app/machine.s"
        .endif
