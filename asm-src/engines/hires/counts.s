;=======================================================================
; Births and deaths, for the full build.
;
; A byte that has not changed repeats itself of two generations ago, so
; it undoes the last step: its births are that step's deaths, and its
; deaths that step's births. A step therefore starts from the last one's
; totals, swapped, and corrects them only for the bytes that it changes.
;
; Of the cells in which the new byte differs from the one it replaces (D),
; let N be alive and F be flipped, that is, unlike the front's. Then
;
;       deaths            gain  F - N
;       births + deaths   gain  2F - D
;
; The gains build up in hires_more_deaths and hires_more_flips.
;=======================================================================

; Both gains are kept within 64-127, which `bit` can test. Eight more
; rows cannot then carry, and hires_count_change relies on that.
HIRES_NO_GAIN   = 96

; #hires_note_change: with A = the cells that differ and X = the new byte,
; patches the hires_count_change that follows it. 8 cycles.
hires_note_change .segment
        sta differ+1
        sax alive+1
        .endm

; #hires_count_change line: with A = the new byte, counts it. 37 cycles.
hires_count_change .segment
        eor hires_cells+(\1+3&3)
        ldx differ+1
        axs #0                  ; sets C: each adc adds 1, and sbc takes it off
        lda hires_more_deaths
        adc HIRES_BITS,x
alive   sbc HIRES_BITS
        sta hires_more_deaths
        lda hires_more_flips
        adc HIRES_BITS_TWICE,x
differ  sbc HIRES_BITS
        sta hires_more_flips
        .endm

; #hires_count_check: settles the gains if either has strayed. Keeps C.
; 11 cycles if not.
hires_count_check .macro
        bit hires_more_flips
        bvc settle
        bit hires_more_deaths
        bvs fine
settle  php
        jsr hires_settle
        plp
fine
        .endm

; #hires_add_to total: as #add_byte, but spends no time on clearing C.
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
        lda hires_more_flips
        sec
        sbc hires_more_deaths
        #hires_add_signed hires_births
        lda hires_more_deaths
        sec
        sbc #HIRES_NO_GAIN
        #hires_add_signed hires_deaths
hires_no_gains
        lda #HIRES_NO_GAIN
        sta hires_more_flips
        sta hires_more_deaths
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
