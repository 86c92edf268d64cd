;=======================================================================
; Which drive the files are on. Each routine clobbers A, X and Y.
;=======================================================================

LAST_DRIVE      = 11

        #variables
drive_device    *= *+1
        #code

; command_drive: go to the next drive, and name it.
command_drive
        jsr drive_next
        #message "Drive "
; print_drive: print the drive's number.
print_drive
        lda drive_device
        jmp print_byte

; drive_next: go to the next drive.
drive_next
        ldx drive_device
        inx
        cpx #LAST_DRIVE+1
        bcc +
        ldx #FIRST_DRIVE
+       stx drive_device
        rts
