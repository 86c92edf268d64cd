;=======================================================================
; The load and save commands.
;
; Both work on a copy in SCRATCH_FIELD, so a failure cannot harm the
; field. Every routine here clobbers A, X and Y.
;=======================================================================

SPARE_BLOCKS    = 3             ; with fewer left, a 1541 reports error 72
LARGEST_FILE    = WIDTH+1*HEIGHT/240+2+SPARE_BLOCKS ; in blocks

;-----------------------------------------------------------------------
; command_load: replace the field with an RLE file, and pause.
;-----------------------------------------------------------------------
command_load
        .block
        jsr text_page
        .screen "Load", TEXT_END
        jsr engine_stop         ; until then SCRATCH_FIELD is the engine's
        jsr files_ask
        lda #"r"
        jsr drive_name
        jsr drive_read
        jsr rle_read
        jsr drive_check
        jsr drive_close

        jsr brush_drop
        jsr editor_enter
        jsr text_hide
        jsr say
        .screen "Loading", TEXT_END
        .if ENGINE_SWITCHES
        jsr rule_take
        .endif
        jsr field_clear
        jsr field_edited
        jsr rle_place
        jmp rule_say
        .bend

;-----------------------------------------------------------------------
; command_save: write the field to a new RLE file.
;-----------------------------------------------------------------------
command_save
        .block
        jsr text_page
        .screen "Save", TEXT_END
        jsr field_scratch_rows
        jsr field_get
        jsr files_ask
        jsr files_need_room
        lda #"w"
        jsr drive_name
        jsr drive_open_channel
        jsr drive_check         ; the name is taken, or the disk protected
        ldx #DATA_FILE
        jsr CHKOUT
        bcs write_failed
        jsr rle_write
        jsr drive_status
        bcs write_undo
        jsr drive_close_data
        jsr drive_status
        bcs write_undo
        jsr drive_close
        lsr hand_drawn
        jsr text_hide
        jsr say
        .screen "Saved ", TEXT_END
        jmp print_entry
        .bend

; write_failed: give up a save, and remove what it has written.
write_failed
        jsr drive_status
        bcs write_undo
        jsr fail_begin
        jsr print
        .screen "The file cannot be written", TEXT_END
write_undo
        jsr drive_close_data
        jsr drive_scratch
        jmp fail_end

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
; files_ask: list the disk's SEQ files, and have a name typed or picked.
;
; Out:      entry   the name, with the drive open
;-----------------------------------------------------------------------
files_ask
        .block
        jsr print
        .screen " an RLE file: drive ", TEXT_END
        lda drive_device
        jsr print_byte
        jsr print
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
