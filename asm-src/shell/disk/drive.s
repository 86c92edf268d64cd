;=======================================================================
; Talking to the drive through the KERNAL.
;
; Between drive_open and drive_close the KERNAL is mapped in and has its
; part of the zero page back, the interrupts are off, and no routine of
; the engine may be called. Every routine here clobbers A, X and Y, and
; leaves by `fail` on an error.
;=======================================================================

DATA_FILE       = 2             ; logical file and secondary address
COMMAND_FILE    = 15
NAME_LENGTH     = 16

; For drive_spell.
THE_NAME        = 1
THE_SPARE       = 2

; drive_code
WRITE_PROTECTED = $26
FIRST_REFUSAL   = $30           ; from here on the drive has written nothing
FILE_EXISTS     = $63

drive_command   = row_bits      ; what is sent with an OPEN

file_ended
        .byte 0
drive_code
        .byte 0                 ; its last status, in BCD
spare_name
        .byte 0                 ; the last character of a replacement's name
rle_purpose
        .byte 0                 ; of rle_write
disk_blocks
        .word 0                 ; from a line of the directory
saved_x .byte 0                 ; in drive_byte
saved_y .byte 0

;-----------------------------------------------------------------------
; drive_open: hand over to the KERNAL, and open the command channel.
;
; Needs:    a text screen is showing
;-----------------------------------------------------------------------
drive_open
        lsr rle_purpose         ; no file is being compared
        jsr raster_stop
        jsr kernal_swap
        lda #MAP_KERNAL
        sta CPU_PORT
        ldy #COMMAND_FILE
        lda #0
        jsr drive_open_channel
        ; Only making a device listen shows whether it is there.
        ldx #COMMAND_FILE
        jsr CHKOUT
        bcs drive_missing
        jmp CLRCHN

;-----------------------------------------------------------------------
; drive_open_channel: open channel Y with A bytes of drive_command.
;-----------------------------------------------------------------------
drive_open_channel
        .block
        pha
        lda #0
        sta file_ended
        sta KERNAL_STATUS
        tya
        bne file
        lda #DATA_FILE          ; the directory needs channel 0
file    ldx drive_device
        jsr SETLFS
        pla
        ldx #<drive_command
        ldy #>drive_command
        jsr SETNAM
        jsr OPEN
        bcs drive_missing
        rts
        .bend

drive_missing
        jsr fail_print
        .screen "No answer from drive ", TEXT_END
        jsr print_drive
        jsr print
        .screen "; ", KEY_INK, "F3", ERROR_INK, " for the next", TEXT_END
        jmp fail_end

;-----------------------------------------------------------------------
; drive_key: if key A is F3, go to the next drive
; and start the command again. Otherwise it keeps A and X.
;-----------------------------------------------------------------------
drive_key
        cmp #KEY_F3
        bne +
        jsr drive_next
        jmp command_again
+       rts

;-----------------------------------------------------------------------
; drive_close: close both files, and take the machine back. Harmless
; when the drive is not open.
;-----------------------------------------------------------------------
drive_close
        lda CPU_PORT
        and #MAP_KERNAL&($ff:MAP_IO)
        beq +
        jsr drive_close_data
        lda #COMMAND_FILE
        jsr CLOSE
        sei                     ; the KERNAL has cleared it
        lda #MAP_IO
        sta CPU_PORT
        jsr kernal_swap
        jmp raster_start
+       rts

; drive_close_data: close the data file.
drive_close_data
        jsr CLRCHN
        lda #DATA_FILE
        jmp CLOSE

; kernal_swap: exchange the KERNAL's part of the zero page with saved_zp.
kernal_swap
        ldx #KERNAL_ZP
-       lda $00,x
        ldy saved_zp,x
        sta saved_zp,x
        sty $00,x
        inx
        bne -
        rts

;-----------------------------------------------------------------------
; drive_status: read the drive's status, and print it if it is an error.
;
; Out:      C       set for an error
;           drive_code
;-----------------------------------------------------------------------
drive_status
        .block
        jsr CLRCHN
        lda #0
        sta KERNAL_STATUS
        ldx #COMMAND_FILE
        jsr CHKIN
        bcc listen
        jmp drive_missing
listen  jsr CHRIN
        pha
        asl a
        asl a
        asl a
        asl a
        sta drive_code
        jsr CHRIN
        tax
        and #$0f
        ora drive_code
        sta drive_code
        pla
        cmp #"2"                ; 00 and 01 are not errors
        php
        bcc rest
        pha
        jsr fail_print
        .screen "The drive says ", TEXT_END
        pla
        jsr print_char
        txa
        ldx #2                  ; its number and words, not track and sector
        stx number
show    cmp #","
        bne put
        dec number
        beq rest
put     jsr print_petscii
        lda text_column
        cmp #SCREEN_COLUMNS
        bcs rest
        jsr READST
        bne done
        jsr CHRIN
        jmp show
rest    jsr READST
        bne done
        jsr CHRIN
        jmp rest
done    jsr CLRCHN
        plp
        rts
        .bend

; drive_check: the same, leaving by `fail` on an error.
drive_check
        jsr drive_status
        bcc +
        jmp fail_end
+       rts

;-----------------------------------------------------------------------
; drive_read: open channel Y with A bytes of drive_command, for reading.
;-----------------------------------------------------------------------
drive_read
        jsr drive_open_channel
        jsr drive_check
        lda #0
        sta KERNAL_STATUS
        ldx #DATA_FILE
        jsr CHKIN
        bcc +
        jmp drive_missing
+       rts

;-----------------------------------------------------------------------
; drive_byte: read the next byte of the data file.
;
; Out:      A       the byte, with Z set for 0
;           C       set, and A = 0, past the end
; Keeps:    X, Y
;-----------------------------------------------------------------------
drive_byte
        .block
        lda file_ended
        bne past
        stx saved_x
        sty saved_y
        jsr CHRIN
        pha
        jsr READST
        sta file_ended
        and #$ff-STATUS_END
        bne broken
        ldx saved_x
        ldy saved_y
        clc
        pla
        rts
past    sec
        lda #0
        rts
broken  lda rle_purpose
        bpl loading
        jmp write_failed
loading jsr drive_check
        jsr fail_file
        .screen "read", TEXT_END
        jmp fail_end
        .bend

; fail_file: as fail_print, for what cannot be done with the file.
fail_file
        jsr fail_print
        .screen "The file cannot be ", TEXT_END
        jmp print

;-----------------------------------------------------------------------
; drive_progress: show that row A is on its way, as a file may take a
; minute or two.
;-----------------------------------------------------------------------
drive_progress
        pha
        lda #ENTRY_ROW
        jsr text_at_row
        lda #ENTRY_COLUMN+NAME_LENGTH+2
        sta text_column
        jsr print
        .screen FAINT_INK, "row ", TEXT_END
        pla
        jsr print_byte
        lda #SCREEN_COLUMNS
        jmp text_tab

;-----------------------------------------------------------------------
; drive_spell: spell a name or a command in drive_command, from the text
; that follows the jsr and ends in 0. In it THE_NAME stands for the name
; in entry, and THE_SPARE for that of a replacement, such as "new.0".
;
; Out:      A       its length
;           Y       DATA_FILE
;-----------------------------------------------------------------------
drive_spell
        .block
        #take_text
        ldx #0
next    #inc_word text_source
        ldy #0
        lda (text_source),y
        beq done
        cmp #THE_SPARE
        beq spare
        bcs put
name    lda entry,y
        sta drive_command,x
        inx
        iny
        cpy entry_length
        bne name
        beq next                ; always
spare   lda spare_stem,y
        sta drive_command,x
        inx
        iny
        cmp #"."
        bne spare
        lda spare_name
put     sta drive_command,x
        inx
        bne next                ; always
done    lda text_source+1
        pha
        lda text_source
        pha
        txa
        ldy #DATA_FILE
        rts

spare_stem
        .text "new."
        .bend

;-----------------------------------------------------------------------
; drive_order: send A bytes of drive_command to the command channel.
;-----------------------------------------------------------------------
drive_order
        .block
        sta number
        ldx #COMMAND_FILE
        jsr CHKOUT
        bcs done
        ldx #0
send    lda drive_command,x
        jsr CHROUT
        inx
        cpx number
        bne send
done    jmp CLRCHN
        .bend
