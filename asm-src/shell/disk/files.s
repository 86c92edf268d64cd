;=======================================================================
; The commands that load, take up and save a file.
;
; All work on a copy in SCRATCH_FIELD, so a failure cannot harm the
; field. Every routine here clobbers A, X and Y.
;=======================================================================

SPARE_BLOCKS    = 3             ; with fewer left, a 1541 reports error 72
LARGEST_FILE    = (((WIDTH+1)*HEIGHT)/240)+2+SPARE_BLOCKS ; in blocks

; notes_left
NOTE_NAME       = $20
NOTES_OF_FILE   = $60           ; and its comment
NOTE_RULE       = $80

;-----------------------------------------------------------------------
; command_take: take up an RLE file as the brush.
; command_load: replace the field with one, and pause.
;-----------------------------------------------------------------------
command_take
        jsr text_page
        .screen "Stamp", TEXT_END
        jsr files_read
        sta pen_down            ; A is 0
        lda #BRUSH_FILE
        sta brush_held
        sta brush_pattern       ; none of the library's
        lda #NOTES_OF_FILE
        sta notes_left
        rts

command_load
        .block
        jsr text_page
        .screen "Load", TEXT_END
        jsr files_read
        #message "Loading"
        jsr field_clear
        jsr rule_take
        jsr rle_centre
        lda #$80
        sta stroke_open
        jsr brush_paint
        asl stroke_open
        lda #EDITED
        sta field_edits
        jsr field_replaced
        lda #0
        sta message_ticks
        lda #NOTES_OF_FILE+NOTE_RULE
        sta notes_left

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
;
; Out:      A       0
;-----------------------------------------------------------------------
files_read
        jsr brush_drop
        jsr engine_stop         ; until then SCRATCH_FIELD is the engine's
        jsr files_ask
        jsr drive_spell
        .null "0:", THE_NAME
        jsr drive_read
        jsr rle_read
        jsr drive_check
        jsr drive_close
        jsr editor_enter
        jsr text_hide
        jmp brush_upright

;-----------------------------------------------------------------------
; notes_next: show the next message that notes_left asks for, if any: the
; file's name, its comment, and the rule. The first two share one if they fit.
;-----------------------------------------------------------------------
notes_next
        .block
        ldx #0
        lda #NOTE_NAME
next    bit notes_left
        bne found
        ldx #NOTE_SIZE
        asl a
        bne next
        rts

found   pha
        eor notes_left
        sta notes_left
        pla
        bpl text
        jmp rule_say
text    lda notes,x
        beq notes_next
        jsr say
        .screen TEXT_END
        jsr print_note
        cpx #NOTE_SIZE
        bcs done                ; that was the comment
        lda notes+NOTE_SIZE
        beq done
        adc text_column
        cmp #SCREEN_COLUMNS-1
        bcs done
        jsr print
        .screen ": ", PLAIN_INK, TEXT_END
        lda notes_left
        and #NOTE_RULE
        sta notes_left
        ldx #NOTE_SIZE

        ; A note is its length, and then as many screen codes.
print_note
        lda notes,x
        sta divisor
letter  lda notes+1,x
        jsr print_char
        inx
        dec divisor
        bne letter
done    rts
        .bend

;-----------------------------------------------------------------------
; command_save: write the field to an RLE file.
;
; A file that is replaced stays until the new one has been written under
; a spare name and read back. The drive's own "@:" can corrupt a disk.
;-----------------------------------------------------------------------
command_save
        .block
        jsr text_page
        .screen "Save", TEXT_END
        jsr brush_drop
        jsr engine_stop
        jsr shape_scratch
row     ldy field_row
        jsr engine_get_row
        jsr scratch_put
        bcc row
        jsr files_ask
        jsr files_need_room
        lda #0
        sta spare_name
        jsr drive_spell
        .null "0:", THE_NAME, ",s,w"
        jsr files_write
        bcs taken
saved   jsr drive_close
        lda field_drawn         ; is this the drawing, or what it became?
        beq tell
        lsr drawing_unsaved
tell    jsr text_hide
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
; Out:      entry   the name, with the drive open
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
        plp
        bcc first
        lda files_skipped
        adc #MENU_ROWS-1        ; C is set
        jmp page
chosen  plp
        lda #STATUS_ROW
        jsr text_wipe_row
        jmp drive_open
        .bend
