;=======================================================================
; Births and deaths, for the full build.
;
; A byte that has not changed repeats itself of two generations ago, so
; it undoes the last step: its births are that step's deaths, and its
; deaths that step's births. A step therefore starts from the last one's
; totals, swapped, and corrects them only for the bytes that it changes:
;
;       births = last deaths + gain in living cells - gain in survivors
;       deaths = last births - gain in survivors
;
; The gains build up in hires_alive and hires_kept, a byte each.
;=======================================================================

; Both gains are kept within 64-127, which `bit` can test. Eight more
; rows cannot then carry, and hires_count_change relies on that.
HIRES_NO_GAIN   = 96

; #hires_count_change line, pointer: stores the result in X, and counts
; it against the byte that it replaces. 61 cycles.
hires_count_change .macro
        lda (\2),y
        sta alive+1
        and hires_cells+(\1+3&3)
        sta kept+1
        txa
        sta (\2),y
        lda hires_alive
        sec                     ; adc adds 1 too many, and sbc takes it off
        adc HIRES_BITS,x
alive   sbc HIRES_BITS
        sta hires_alive
        lda hires_cells+(\1+3&3)
        sbx #0                  ; sets C
        lda hires_kept
        adc HIRES_BITS,x
kept    sbc HIRES_BITS
        sta hires_kept
        .endm

; #hires_count_check: settles the gains if either has strayed. Keeps C.
; 11 cycles if not.
hires_count_check .macro
        bit hires_alive
        bvc settle
        bit hires_kept
        bvs fine
settle  php
        jsr hires_settle
        plp
fine
        .endm

; #hires_add_to total: adds A to a word. Clobbers A.
hires_add_to .macro
        clc
        adc \1
        sta \1
        bcc done
        inc \1+1
done
        .endm

; #hires_add_signed total: adds A, less 256 if C is clear, to a word.
hires_add_signed .macro
        bcs plus
        dec \1+1
plus    #hires_add_to \1
        .endm

        .if FULL
;-----------------------------------------------------------------------
; hires_settle: move the gains into hires_births and hires_deaths.
;
; Clobbers: A
; Cost:     about 65 cycles
;-----------------------------------------------------------------------
hires_settle
        lda hires_alive
        sec
        sbc hires_kept
        #hires_add_signed hires_births
        lda #HIRES_NO_GAIN
        sec
        sbc hires_kept
        #hires_add_signed hires_deaths
hires_no_gains
        lda #HIRES_NO_GAIN
        sta hires_alive
        sta hires_kept
        rts
        .endif

; #hires_publish: hands the totals to the shell, and swaps them for the
; next step. Clobbers A and X. 36 cycles.
hires_publish .macro
        lda hires_births
        ldx hires_deaths
        sta births
        stx deaths
        sta hires_deaths
        stx hires_births
        lda hires_births+1
        ldx hires_deaths+1
        sta births+1
        stx deaths+1
        sta hires_deaths+1
        stx hires_births+1
        .endm
