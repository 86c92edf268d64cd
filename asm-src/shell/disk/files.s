;=======================================================================
; Cold: the commands that load, take up and save a file.
;
; All work on a copy in SCRATCH_FIELD, so a failure cannot harm the
; field. Every routine here clobbers A, X and Y.
;=======================================================================

files_skipped .byte 0           ; on earlier pages of the directory

;-----------------------------------------------------------------------
; command_take: take up an RLE file as the brush.
; command_load: replace the field with one, and pause.
;-----------------------------------------------------------------------
command_take
        #need "page"
        jsr text_page
        .screen "Stamp", TEXT_END
        jsr files_read
        jsr pen_lift
        ldx #BRUSH_FILE
        jsr brush_take
        lda #NOTES_OF_FILE
        jmp notes_set

command_load
        .block
        #need "page"
        jsr text_page
        .screen "Load", TEXT_END
        jsr files_read
        #message "Loading"
        jsr field_changing
        jsr cells_clear
        jsr rule_take
        jsr rle_centre
        ldx #BRUSH_FILE
        jsr brush_take
        jsr brush_paint
        jsr brush_drop
        jsr field_loaded
        .if OPEN_FIELD
        bit cells_lacking
        bvc whole
        jsr command_undo
        jsr redo_forget
        jsr say
        .screen ERROR_INK, "Not loaded: the plane is out of room", TEXT_END
        rts
whole
        .endif
        jsr message_end
        lda #NOTES_OF_FILE+NOTE_RULE
        jsr notes_set

        jsr rle_has_grid
        beq done
        ldx #PAIR
same    lda grid_size-1,x
        cmp field_size-1,x
        bne other
        dex
        bne same
done    rts
other   jsr say
        .screen ERROR_INK, "Made for another size: ", TEXT_END
        lda grid_size+AXIS_X
        ldx grid_size+AXIS_X+1
        jsr print_word
        lda #"x"&$1f
        jsr print_char
        lda grid_size+AXIS_Y
        ldx grid_size+AXIS_Y+1
        jmp print_word
        .bend

;-----------------------------------------------------------------------
; files_read: have a file picked, make its cells the shape, and go to
; the editor.
;-----------------------------------------------------------------------
files_read
        jsr brush_drop
        jsr files_ask
        jsr drive_open
        jsr drive_spell
        .null "0:", THE_NAME
        jsr drive_read
        jsr rle_read
        jsr drive_check
        jsr drive_close
        jsr editor_enter
        jmp text_hide

;-----------------------------------------------------------------------
; command_save: write the field to an RLE file.
;-----------------------------------------------------------------------
command_save
        .block
        #need "page"
        jsr text_page
        .screen "Save", TEXT_END
        jsr brush_drop
        jsr files_ask
        jmp save_field
        .bend

;-----------------------------------------------------------------------
; files_ask: list the disk's files, and have a name typed or picked.
;
; Out:      entry   the name, with every part that a file needs unpacked
;-----------------------------------------------------------------------
files_ask
        .block
        #words " an RLE file: drive "
        jsr print_drive
        jsr print
        .screen TAB+33, KEY_INK, "F3", PLAIN_INK, " next", TITLE_INK
        .screen AT_ROW+ENTRY_ROW, "Name:", TEXT_END
        jsr menu_hint
first   lda #0
page    sta files_skipped
        jsr directory_list
        php
        lda #NAME_LENGTH
        jsr menu_entry
        bcc chosen
        jsr drive_key
        plp
        bcc first
        lda files_skipped
        adc #MENU_ROWS-1        ; C is set
        jmp page
chosen  plp
        lda #STATUS_ROW
        jsr text_wipe_row
        #need "brush"
        #need "rules"
        #need "rle"
        rts
        .bend

        .include "shell/disk/directory.s"
        .include "shell/disk/drive.s"
        .include "shell/disk/fail.s"
