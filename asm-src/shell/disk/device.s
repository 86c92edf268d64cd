;=======================================================================
; Where the files are, and what is remembered of them while the engine runs.
; Each routine clobbers A, X and Y, unless it says otherwise.
;=======================================================================

LAST_DRIVE      = 11
NAME_LENGTH     = 16

ASCII_LINE_FEED = $0a
ASCII_RETURN    = $0d
ASCII_LOWER     = $60           ; + 1 to 26; as screen codes, just 1 to 26

        #variables
drive_device    *= *+1          ; a drive's number, or the cartridge's SHELF_DEVICE
        #code

; Where L was. files.s writes these, which outlive its part.
        #rare_variables
picked_place    *= *+2          ; an argument: a names_place, or 0 for none
folder_depth    *= *+1          ; an argument: the folders that it has entered
        #code

        .if COLLECTED
; The names of the previous and the next pattern, in PETSCII, each ending in 0
; unless it is of full length. rle_header.s takes them from each that is read.
        #rare_variables
neighbours      *= *+(2*NAME_LENGTH) ; an argument
        #code
        .endif

; command_drive: go to the next drive, and name it.
command_drive
        jsr drive_next
        #message "Files: "
; print_drive: print which it is, such as "drive 8".
print_drive
        .if COLLECTED
        lda drive_device
        cmp #SHELF_DEVICE
        bne +
        #words "cartridge"
        rts
+
        .endif
        #words "drive "
        lda drive_device
        jmp print_byte

; drive_next: go to the next drive, or after the last to any cartridge.
drive_next
        .block
        ldx drive_device
        inx
        .if COLLECTED
        cpx #FIRST_DRIVE
        bcc first
        .endif
        cpx #LAST_DRIVE+1
        bcc chosen
        .if COLLECTED
        ldx #SHELF_DEVICE
        jsr cartridge_there
        beq chosen
        .endif
first   ldx #FIRST_DRIVE
chosen  stx drive_device
        .bend
        lda #0
        sta folder_depth
; place_forget: have the next list start at its top. Needs A = 0.
place_forget
        sta picked_place
        sta picked_place+1
        rts

        .if COLLECTED
;-----------------------------------------------------------------------
; command_turnover: in the attract mode, replace a field that has had its
; time. A pattern follows each soup, unless none could be loaded before.
;-----------------------------------------------------------------------
command_turnover
        lda attract_state
        cmp #SHOWING_SOUP
        beq +
        jmp attract_reseed
+       #need "disk"
        jmp collection_exhibit

        .else
command_turnover = attract_reseed
        .endif
