;=======================================================================
; Writing the field to a file. Every routine here clobbers A, X and Y.
;
; A file is of type PRG, which an SD2IEC alone stores with no wrapper round it.
; No drive is trusted to refuse a name that is taken, or to rename.
;=======================================================================

SPARE_BLOCKS    = 3             ; with fewer left, a 1541 reports error 72
LARGEST_FILE    = SHAPE_BLOCKS+SPARE_BLOCKS

; What a drive would take for more than a name, and so scratch other files.
drive_signs     .text "*?,:="
DRIVE_SIGNS     = *-drive_signs

save_target     .byte 0         ; THE_NAME or THE_SPARE

;-----------------------------------------------------------------------
; save_field: write the field under the name in `entry`.
;
; A file that is replaced stays until the new one has been written under
; a spare name and read back. The drive's own "@:" can corrupt a disk.
;-----------------------------------------------------------------------
save_field
        .block
        jsr save_check_name
        .if ENGINE_RETIRES
        jsr figures_afresh
        .endif
        #shape_of_field
        jsr drive_open
        jsr save_need_room
        lda #THE_NAME
        jsr save_exists
        bcs taken
        jsr save_write
        bcc saved

taken   jsr drive_close
        jsr fail_print
        .screen "That file exists. Replace it? ", TEXT_END
        jsr ask_agreed
        beq replace
        rts
replace jsr drive_open
        jsr save_replace

saved   lda #THE_NAME
        jsr save_exists
        bcs there
        jmp drive_refused
there   jsr drive_close
        lda #FAILED_CLEANLY
        jsr fail_expect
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
        .bend

;-----------------------------------------------------------------------
; save_replace: put the field in place of the file that has the name.
;
; Where the rename does nothing, as on a Kung Fu Flash, the field is written
; once more, and the spare file goes only when that has been read back too.
;-----------------------------------------------------------------------
save_replace
        .block
        lda #"0"-1
        sta spare_digit
spare   inc spare_digit
        lda spare_digit
        cmp #"9"+1
        bcc try
        jsr fail
        .screen "new.0 to new.9 all exist", TEXT_END
try     lda #THE_SPARE
        jsr save_exists
        bcs spare
        jsr save_write
        bcs spare
        jsr save_compare

        lda #FAILED_REPLACING
        jsr fail_expect
        lda #THE_NAME
        jsr save_scratch
        jsr drive_check
        jsr drive_spell
        .null "r0:", THE_NAME, "=", THE_SPARE
        jsr drive_order
        lda #THE_SPARE
        jsr save_exists
        bcc save_done

        lda #THE_NAME
        jsr save_exists
        bcs stays
        jsr save_need_room
        jsr save_write
        bcc copied
stays   jsr fail
        .screen "The old file cannot be removed", TEXT_END
copied  jsr save_compare
        lda #THE_SPARE
        .bend                   ; falls through

; save_scratch: remove the file that A names, THE_NAME or THE_SPARE.
save_scratch
        sta scratch_target
        jsr drive_spell
        .text "s0:"
scratch_target
        .byte THE_NAME, 0       ; patched above
        jmp drive_order

;-----------------------------------------------------------------------
; save_exists: make A the save_target, and set C if the drive has that file.
;
; A Pi1541 looks for a file only when its first byte is asked for.
;-----------------------------------------------------------------------
save_exists
        .block
        sta save_target
        jsr save_spell_reading
        jsr file_open
        bcs known
        jsr file_talk
        jsr file_byte
        jsr drive_status
known   jsr file_close
        lda drive_code
        eor #FILE_NOT_FOUND
        cmp #1
        .bend
save_done
        rts

; save_spell_reading: spell the name for reading save_target.
save_spell_reading
        lda save_target
        sta read_target
        jsr drive_spell
        .text "0:"
read_target
        .byte THE_NAME, 0       ; patched above
        rts

; save_compare: read save_target back. Leaves by save_failed if it differs.
save_compare
        jsr save_spell_reading
        jsr file_open
        bcs save_refused
        jsr file_talk
        jsr rle_compare
        jmp file_close

;-----------------------------------------------------------------------
; save_write: write the field to save_target, a new file.
;
; Out:      C       set if the drive says that the name is taken after all
;-----------------------------------------------------------------------
save_write
        .block
        lda save_target
        sta target
        jsr drive_spell
        .text "0:"
target  .byte THE_NAME          ; patched above
        .null ",p,w"
        jsr file_open
        bcc open
        jsr file_close
        lda drive_code
        cmp #FILE_EXISTS
        beq save_done
        cmp #FIRST_REFUSAL
        bcs refused
        cmp #WRITE_PROTECTED
        beq refused
        jsr may_lose_blocks
refused jmp drive_refused

open    jsr may_lose_blocks
        ldx #DATA_FILE
        jsr CHKOUT
        bcs save_failed
        jsr rle_write
        jsr drive_status
        bcs save_refused
        jsr file_close
        jsr drive_status
        bcs save_refused
        rts

may_lose_blocks                 ; unless the field is safe already
        lda fail_outcome
        bne save_done
        lda #FAILED_WRITING
        jmp fail_expect
        .bend

;-----------------------------------------------------------------------
; save_failed: give up a save, and remove what it has written.
; save_refused: the same when the drive's last status gives the cause.
;-----------------------------------------------------------------------
save_failed
        jsr drive_status
save_refused
        php
        jsr file_close
        lda save_target
        jsr save_scratch
        plp
        bcc +
        jmp drive_refused
+       jsr fail
        .screen "The file cannot be written", TEXT_END

; save_check_name: leave by `fail` if `entry` has one of drive_signs.
save_check_name
        .block
        ldy #$ff
letter  iny
        lda entry,y
        beq done
        ldx #DRIVE_SIGNS
sign    dex
        bmi letter
        cmp drive_signs,x
        bne sign
        jsr fail
        .screen "A name cannot have * ? , : or =", TEXT_END
done    rts
        .bend

;-----------------------------------------------------------------------
; save_need_room: leave by `fail` unless the disk has room for the field.
;
; A 1541 that fills up in mid-file keeps the blocks, even once the file
; is scratched. So the size is found first, by writing it to nowhere. The
; directory of one name is enough for the blocks that are free.
;-----------------------------------------------------------------------
save_need_room
        .block
        jsr drive_spell
        .null "$:", THE_NAME
        jsr directory_open
line    jsr directory_line
        bcc line
        jsr file_check
        jsr file_close
        lda line_blocks         ; the last line's
        cmp #<LARGEST_FILE
        lda line_blocks+1
        sbc #>LARGEST_FILE
        bcs done
        jsr rle_measure
        lda line_blocks
        cmp rle_blocks
        lda line_blocks+1
        sbc rle_blocks+1
        bcs done
        jsr fail
        .screen "The disk is too full for this field", TEXT_END
done    rts
        .bend

        .include "shell/disk/rle_write.s"
