;=======================================================================
; Cold: talking to a drive through the KERNAL.
;
; Between drive_open and drive_close the KERNAL is mapped in and has its
; part of the zero page back, the interrupts are off, and no routine of
; the engine may be called. Every routine here clobbers A, X and Y unless
; it says otherwise, and leaves by `fail` on an error.
;=======================================================================

DATA_FILE       = 2             ; logical file and secondary address
COMMAND_FILE    = 15

; In a text for drive_spell.
THE_NAME        = 1             ; stands for the name in `entry`,
THE_SPARE       = 2             ; and this for spare_name

; drive_code
WRITE_PROTECTED = $26
FIRST_REFUSAL   = $30           ; from here on the drive has written nothing
FILE_NOT_FOUND  = $62
FILE_EXISTS     = $63

ANSWER_SIZE     = 26            ; as much of a status as a row has room for

        #cold_variables
file_status     *= *+1          ; READST after the data file's last byte
        #code

open_device .byte 0
drive_code      .byte 0         ; the number of its last status, in BCD
drive_answer    .fill ANSWER_SIZE ; and that status
command_length  .byte 0
drive_command   = row_bits      ; a name or a command, for the drive
spare_name      .text "new."
spare_digit     .byte 0, 0      ; an argument

;-----------------------------------------------------------------------
; drive_open: hand over to the KERNAL, and open the command channel.
; device_open: the same for device A.
;
; Needs:    a text screen is showing
;-----------------------------------------------------------------------
drive_open
        lda drive_device
device_open
        sta open_device
        jsr kernal_enter
        lda #0
        sta command_length
        lda #COMMAND_FILE
        tay
        jsr channel_open
        ; Only making a device listen shows whether it is there.
        jsr command_listen
        jmp CLRCHN

; command_listen: send what follows to the command channel.
command_listen
        ldx #COMMAND_FILE
        jsr CHKOUT
        bcs drive_missing
drive_done
        rts

; channel_open: open logical file A on channel Y, with drive_command as its name.
channel_open
        ldx open_device
        jsr SETLFS
        lda command_length
        ldx #<drive_command
        ldy #>drive_command
        jsr SETNAM
        jsr OPEN
        bcc drive_done
drive_missing
        jsr fail_print
        .screen "No answer from ", TEXT_END
        jsr print_drive
        jsr print
        .screen "; ", KEY_INK, "F3", ERROR_INK, " for the next", TEXT_END
        jmp fail_end

;-----------------------------------------------------------------------
; drive_close: close both files, and take the machine back. Harmless
; when the drive is not open.
;-----------------------------------------------------------------------
drive_close
        jsr drive_is_open
        beq drive_done
        jsr file_close
        lda #COMMAND_FILE
        jsr CLOSE               ; falls through

; kernal_leave, kernal_enter: only take the machine back, or hand it over.
kernal_leave
        sei                     ; the KERNAL has cleared it
        lda #MAP_IO
        sta CPU_PORT
        jsr kernal_swap
        jmp raster_start

; drive_is_open: clear Z if it is. Clobbers only A.
drive_is_open
        lda CPU_PORT
        and #MAP_KERNAL&($ff:MAP_IO)
        rts

kernal_enter
        jsr raster_stop
        lda #MAP_KERNAL
        sta CPU_PORT            ; falls through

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
; drive_status: read the drive's status.
;
; Out:      C       set for an error
;           drive_code, drive_answer
;-----------------------------------------------------------------------
drive_status
        .block
place   = scratch
        jsr CLRCHN
        ldx #COMMAND_FILE
        jsr CHKIN               ; which clears the KERNAL's status
        bcs drive_missing
        lda #0
        sta place
next    jsr CHRIN
        ldx place
        cpx #ANSWER_SIZE
        bcs more
        sta drive_answer,x
        inc place
more    jsr READST
        beq next
        jsr CLRCHN
        lda drive_answer
        asl a
        asl a
        asl a
        asl a
        eor drive_answer+1
        eor #"0"
        sta drive_code
        cmp #$10                ; 00 and 01 are not errors
        rts
        .bend

;-----------------------------------------------------------------------
; drive_check: read the status, and give up if it is an error.
; drive_refused: give up with the number and the words of the last status.
;-----------------------------------------------------------------------
drive_check
        jsr drive_status
        bcc drive_checked
drive_refused
        .block
        jsr fail_print
        .screen "The drive says ", TEXT_END
        ldx #0
next    lda drive_answer,x
        cpx #3                  ; past the comma after the number
        bcc show
        cmp #","
        beq done
show    jsr print_petscii
        inx
        cpx #ANSWER_SIZE-1
        bcc next
done    jmp fail_end
        .bend

;-----------------------------------------------------------------------
; drive_order: send drive_command to the command channel.
;-----------------------------------------------------------------------
drive_order
        .block
place   = scratch
        jsr command_listen
        ldx #0
next    stx place
        lda drive_command,x
        jsr CHROUT
        ldx place
        inx
        cpx command_length
        bne next
        jsr CLRCHN
        .bend
drive_checked
        rts

;-----------------------------------------------------------------------
; file_open: open the data file that drive_command names, and read the status.
; file_ask: only send the name, and leave the drive looking for it.
;
; A Pi1541 keeps an error, however often it is read, until the next command.
; So one that is still there at the second reading is cleared with an I.
;
; Out:      as drive_status
;-----------------------------------------------------------------------
file_open
        jsr file_ask
        jmp drive_status
file_ask
        .block
        jsr drive_status
        bcc open
        jsr drive_status
        bcc open
        jsr command_listen
        lda #"i"
        jsr CHROUT
        jsr CLRCHN
open    ldy #0
        sty file_status
        lda drive_command
        cmp #"$"
        beq channel             ; the directory needs channel 0
        ldy #DATA_FILE
channel lda #DATA_FILE
        jmp channel_open
        .bend

; file_close: close the data file.
file_close
        jsr CLRCHN
        lda #DATA_FILE
        jmp CLOSE

;-----------------------------------------------------------------------
; file_read: open that file for file_byte.
; file_found: the same after file_ask. file_talk: after file_open.
;-----------------------------------------------------------------------
file_read
        jsr file_ask
file_found
        jsr drive_check
file_talk
        ldx #DATA_FILE
        jsr CHKIN
        bcc drive_checked
        jmp drive_missing

;-----------------------------------------------------------------------
; file_byte: read the next byte of the data file.
;
; Out:      A       the byte, with Z and N to match
;           C       set, and A = 0, past its end or after an error, which
;                   file_check reports
; Keeps:    X, Y
;-----------------------------------------------------------------------
file_byte
        .block
        lda file_status
        bne past
        stx kept_x
        sty kept_y
        jsr CHRIN
        pha
        jsr READST
        sta file_status
        and #$ff-STATUS_END
        cmp #1                  ; C: any other bit is an error
        pla
kept_x  = *+1                   ; both patched above
        ldx #0
kept_y  = *+1
        ldy #0
        bcs past
        ora #0
        rts
past    sec
        lda #0
        rts
        .bend

; file_check: after reading, give up if the drive or the bus has failed.
file_check
        jsr drive_check
        lda file_status
        and #$ff-STATUS_END
        beq +
        jsr fail
        .screen "The file cannot be read", TEXT_END
+       rts

;-----------------------------------------------------------------------
; drive_spell: spell a name or a command in drive_command, from the text
; that follows the jsr and ends in 0. See THE_NAME and THE_SPARE.
;-----------------------------------------------------------------------
drive_spell
        .block
        #take_text
        ldx #0                  ; X = the length so far
next    #inc_word text_source
        ldy #0
        lda (text_source),y
        beq done
        cmp #THE_SPARE
        beq spare
        bcc name
        sta drive_command,x
        inx
        bne next                ; always
name    lda entry,y
        beq next
        jsr put
        bne name                ; always
spare   lda spare_name,y
        beq next
        jsr put
        bne spare               ; always
put     sta drive_command,x
        inx
        iny
        rts
done    stx command_length
        jmp text_return
        .bend

;-----------------------------------------------------------------------
; drive_progress: show that row A + 256 X is on its way, as a file may take a
; minute or two.
;-----------------------------------------------------------------------
drive_progress
        jsr number_from_word
        lda #ENTRY_ROW
        jsr text_at_row
        lda #ENTRY_COLUMN+NAME_LENGTH+2
        sta text_column
        jsr print
        .screen FAINT_INK, "row ", TEXT_END
        jsr print_number
        lda #SCREEN_COLUMNS
        jmp text_tab

;-----------------------------------------------------------------------
; file_load: make the file that `entry` names on device A the shape, and show
; the field again. Leaves by `fail` if the file will not do.
;
; The parts that read it are unpacked while the drive looks for it.
;-----------------------------------------------------------------------
file_load
        jsr device_open
        jsr drive_spell
        .null "0:", THE_NAME
        jsr file_ask
        jsr kernal_leave
        jsr brush_drop
        #need "brush"
        #need "rules"
        #need "rle"
        jsr kernal_enter
        jsr file_found
        jsr rle_read
        jsr file_check
        jsr drive_close
        jmp text_hide

        .include "shell/disk/fail.s"
        .if COLLECTED
        .include "shell/disk/collection.s"
        .endif
