;=======================================================================
; Writing the field to a file. Every routine here clobbers A, X and Y.
;=======================================================================

SPARE_BLOCKS    = 3             ; with fewer left, a 1541 reports error 72
LARGEST_FILE    = SHAPE_BLOCKS+SPARE_BLOCKS

;-----------------------------------------------------------------------
; save_field: write the field under the name in `entry`.
;
; A file that is replaced stays until the new one has been written under
; a spare name and read back. The drive's own "@:" can corrupt a disk.
;-----------------------------------------------------------------------
save_field
        .block
        .if ENGINE_RETIRES
        jsr figures_afresh
        .endif
        #shape_of_field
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
        #message "Saved"
        .if ENGINE_RETIRES
        jsr gliders_any
        beq named
        #words "; "
        jmp print_gliders_left
named
        .endif
        #words " "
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
