;=======================================================================
; Cold: the commands that load, take up and save a file.
;
; All work on a copy in SCRATCH_FIELD, so a failure cannot harm the
; field. Every routine here clobbers A, X and Y.
;=======================================================================

SPARE_BLOCKS    = 3             ; with fewer left, a 1541 reports error 72
LARGEST_FILE    = (((WIDTH+1)*HEIGHT)/240)+2+SPARE_BLOCKS ; in blocks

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
;
; A file that is replaced stays until the new one has been written under
; a spare name and read back. The drive's own "@:" can corrupt a disk.
;-----------------------------------------------------------------------
command_save
        .block
        #need "page"
        jsr text_page
        .screen "Save", TEXT_END
        jsr brush_drop
        jsr files_ask
        jsr shape_scratch
row     jsr row_get
        jsr scratch_put
        bcc row
        jsr drive_open
        jsr files_need_room
        lda #0
        sta spare_name
        jsr drive_spell
        .null "0:", THE_NAME, ",s,w"
        jsr files_write
        bcs taken
saved   jsr drive_close
        lda #FAILED_CLEANLY
        sta fail_words
        jsr field_saved
        jsr text_hide
        #message "Saved "
        jmp print_entry

taken   jsr drive_close
        jsr fail_print
        .screen "That file exists. Replace it? ", KEY_INK, "Y", ERROR_INK, "/"
        .screen KEY_INK, "N", TEXT_END
        jsr key_wait
        cmp #"y"
        beq replace
        rts
replace jsr drive_open
        lda #"0"-1
        sta spare_name
spare   inc spare_name
        lda spare_name
        cmp #"9"+1
        bcc free
        jmp fail_end            ; with the drive's word that they all exist
free    jsr drive_spell
        .null "0:", THE_SPARE, ",s,w"
        jsr files_write
        bcs spare

        jsr drive_spell
        .null "0:", THE_SPARE
        jsr drive_read
        jsr rle_compare
        jsr drive_close_data

        lda #FAILED_RENAMING
        sta fail_words
        jsr drive_spell
        .null "s0:", THE_NAME
        jsr drive_order
        jsr drive_check
        jsr drive_spell
        .null "r0:", THE_NAME, "=", THE_SPARE
        jsr drive_order
        jsr drive_check
        jmp saved
        .bend

;-----------------------------------------------------------------------
; files_write: write the field to the new file that drive_spell has named.
;
; Out:      C       set if the name is taken
;-----------------------------------------------------------------------
files_write
        .block
        jsr drive_open_channel
        jsr drive_status
        bcc open
        jsr drive_close_data
        lda drive_code
        cmp #FILE_EXISTS
        beq done
        cmp #FIRST_REFUSAL
        bcs refused
        cmp #WRITE_PROTECTED
        beq refused
        lda #FAILED_WRITING
        sta fail_words
refused jmp fail_end

open    lda #FAILED_WRITING
        sta fail_words
        ldx #DATA_FILE
        jsr CHKOUT
        bcs write_failed
        jsr rle_write
        jsr drive_status
        bcs write_undo
        jsr drive_close_data
        jsr drive_status
        bcs write_undo
done    rts
        .bend

; write_failed: give up a save, and remove what it has written.
write_failed
        jsr drive_status
        bcs write_undo
        jsr fail_file
        .screen "written", TEXT_END
write_undo
        .block
        jsr drive_close_data
        lda spare_name
        bne spare
        jsr drive_spell
        .null "s0:", THE_NAME
        bne order               ; always
spare   jsr drive_spell
        .null "s0:", THE_SPARE
order   jsr drive_order
        jmp fail_end
        .bend

;-----------------------------------------------------------------------
; files_need_room: leave by `fail` unless the disk has room for the field.
;
; A 1541 that fills up in mid-file keeps the blocks, even once the file
; is scratched. So the size is found first, by writing it to nowhere.
;-----------------------------------------------------------------------
files_need_room
        .block
        jsr directory_open
line    jsr directory_line
        bcc line
        jsr drive_close_data
        lda disk_blocks         ; the last line's: those that are free
        cmp #<LARGEST_FILE
        lda disk_blocks+1
        sbc #>LARGEST_FILE
        bcs done
        jsr rle_measure
        lda disk_blocks+1
        bmi full
        bne done
        lda disk_blocks
        cmp #SPARE_BLOCKS
        bcs done
full    jsr fail
        .screen "The disk is too full for this field", TEXT_END
done    rts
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
