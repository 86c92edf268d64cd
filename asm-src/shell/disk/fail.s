;=======================================================================
; Giving up a command from any depth, and saying what that leaves behind.
;=======================================================================

FAILED_CLEANLY  = 0
FAILED_WRITING  = 1
FAILED_RENAMING = 2

fail_words
        .byte FAILED_CLEANLY

;-----------------------------------------------------------------------
; fail: give up with the text that follows the jsr.
; fail_end: close the drive, say what fail_words names, wait for a key,
; and resume.
;-----------------------------------------------------------------------
fail
        #take_text
        jsr fail_begin
        jsr print_on
fail_end
        .block
        jsr drive_close
        jsr print
        .screen AT_ROW+STATUS_ROW, TAB+SCREEN_COLUMNS, AT_ROW+STATUS_ROW
        .screen PLAIN_INK, TEXT_END
        ldx fail_words
        bne unclean
        #words "Nothing has changed. Press a key."
        bcs read                ; always
unclean dex
        bne renamed
        #words "Not saved; blocks may be lost. Any key."
        bcs read                ; always
renamed #words "The field is saved, but as new."
        lda spare_name
        jsr print_char
read    lda #FAILED_CLEANLY
        sta fail_words
        jsr key_wait
        jsr drive_key
        jmp resume
        .bend
