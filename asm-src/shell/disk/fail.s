;=======================================================================
; Giving up a command from any depth, and saying what that leaves behind.
; Every routine here clobbers A, X and Y.
;=======================================================================

; What a failure would leave.
FAILED_CLEANLY  = 0
FAILED_WRITING  = 1
FAILED_REPLACING = 2            ; the field is safe under spare_name
FAILED_UNASKED  = $80           ; the attract mode is to go on without a word

fail_outcome
        .byte FAILED_CLEANLY

; fail_expect: from now on a failure would leave what A says. Keeps X and Y.
fail_expect
        sta fail_outcome
        rts

;-----------------------------------------------------------------------
; fail: give up with the text that follows the jsr.
; fail_end: close the drive, say what fail_outcome names, wait for a key,
; and resume.
;-----------------------------------------------------------------------
fail
        #take_text
        jsr fail_begin
        jsr print_on
fail_end
        .block
        jsr drive_close
        lda #STATUS_ROW
        jsr text_wipe_row
        lda #PLAIN_INK
        sta text_ink
        ldx fail_outcome
        lda #FAILED_CLEANLY
        sta fail_outcome
        dex
        .if COLLECTED
        cpx #FAILED_UNASKED-1
        bne asked
        jsr text_hide
        jsr attract_only_soups
        jmp resume
asked   txa
        .endif
        bpl unclean
        #words "Nothing has changed. Press a key."
        bcs read                ; always
unclean bne spare
        #words "Not saved; blocks may be lost. Any key."
        bcs read                ; always
spare   #words "The field is saved, but as new."
        lda spare_digit
        jsr print_char
read    jsr key_wait
        jsr drive_key
        jmp resume
        .bend

; drive_key: if key A is F3, go to the next drive and start the command again.
; Otherwise it keeps A and X.
drive_key
        cmp #KEY_F3
        bne +
        jsr drive_close
        jsr drive_next
        jmp command_again
+       rts
