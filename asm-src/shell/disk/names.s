;=======================================================================
; The files that the list offers, one after another, from a copy of as many
; as there is room for, and then from the drive.
;
; field_ptr is the next record of that copy. Every routine here clobbers A,
; X and Y.
;=======================================================================

; The copy takes memory that is free until a file has been picked.
        .if CHAR_CELLS == 8
NAMES_RAM       = SCRATCH_FIELD
NAMES_RAM_END   = SCRATCH_FIELD+(320*192/8)
        .else
NAMES_RAM       = LENT_B_SPARE
NAMES_RAM_END   = LENT_B_END
        .endif

; A file's *place* is its row in the whole list, from 1, and then its page, from 0.
        #cold_variables
names_place     *= *+2          ; of the last that names_next has given,
names_read      *= *+2          ; and of the last that the open directory has
        #code
names_end       .word 0         ; past the copy's last record
names_lost      .byte 0         ; bit 7: a name has found no room in it
names_whole     .byte 0         ; bit 7: it has them all

; What is listed but cannot be loaded: the files of green64 itself.
hidden_names
DOWNLOAD_NAMES  = *-hidden_names
        .text "green64*"
PROGRAM_NAME    = *-hidden_names
        .null "life"

; names_forget: empty the copy. names_rewind: go back to the first file.
names_forget
        jsr drive_close
        .if NAMES_RAM != SCRATCH_FIELD
        lda #STALE_B
        ora engine_stale
        sta engine_stale
        .endif
        #set_word names_end, NAMES_RAM
        lda #0
        sta names_lost
        sta names_whole
names_rewind
        #set_word field_ptr, NAMES_RAM
        lda #0
        sta names_place
        sta names_place+1
        rts

;-----------------------------------------------------------------------
; names_next: put the next file in line_record. The drive may be left open.
;
; Out:      C       set if there is none; the drive is then closed
;-----------------------------------------------------------------------
names_next
        .block
        ldx #0
        jsr advance
        lda field_ptr
        cmp names_end
        lda field_ptr+1
        sbc names_end+1
        bcs beyond
        ldy #LINE_BYTES-1
fetch   lda (field_ptr),y
        sta line_record,y
        dey
        bpl fetch
step    lda #LINE_BYTES
        #add_byte field_ptr
done    rts

beyond  bit names_whole
        bmi done                ; C is set
        jsr drive_is_open
        beq open
        jsr is_reached
        bcc read
        jsr drive_close         ; it is past that file
open    jsr drive_open
        lda #0
        sta names_read
        sta names_read+1
        jsr drive_spell
        .null "$"
        jsr directory_open
        lda folder_depth
        beq read
        lda #KIND_FOLDER        ; in place of the disk's name, the way back up
        sta line_kind
        lda #"."
        sta line_name
        sta line_name+1
        lda #0
        sta line_name+2
        beq count               ; always

read    jsr directory_line
        bcs ended
        jsr names_offers
        bcc read
count   ldx #names_read-names_place
        jsr advance
        jsr is_reached
        bcc read

        lda field_ptr
        cmp #<(NAMES_RAM_END-LINE_BYTES)
        lda field_ptr+1
        sbc #>(NAMES_RAM_END-LINE_BYTES)
        bcs full
        ldy #LINE_BYTES-1
keep    lda line_record,y
        sta (field_ptr),y
        dey
        bpl keep
        jsr step
        #copy_word field_ptr, names_end
        rts
full    ror names_lost
        clc
        rts

ended   jsr file_check
        jsr drive_close
        lda names_lost
        eor #$80
        sta names_whole
        sec
        rts

advance inc names_place,x
        lda names_place,x
        cmp #MENU_ROWS+1
        bcc +
        inc names_place+1,x
        lda #1
        sta names_place,x
+       rts

is_reached                      ; sets C if names_read is names_place or more
        lda names_read
        cmp names_place
        lda names_read+1
        sbc names_place+1
        rts
        .bend

;-----------------------------------------------------------------------
; names_offers: set C if the directory's line is a folder, or may be a pattern.
;
; Text is stored as PRG as often as SEQ, so both are offered. A disk image,
; such as "games.d64", becomes a folder, since CD enters it.
;-----------------------------------------------------------------------
names_offers
        .block
        lda line_kind
        cmp #"s"
        beq done
        cmp #KIND_FOLDER
        beq done
        cmp #"p"
        bne hidden
        ldy #DOWNLOAD_NAMES
        jsr is_named
        beq hidden
        lda names_read          ; `build --d64` puts its program first
        bne image
        ldy #PROGRAM_NAME
        jsr is_named
        beq hidden

image   lda line_blocks+1       ; a D64 has 689 blocks
        cmp #>512
        bcc offered
        ldx #$ff
end     inx
        lda line_name,x
        bne end
        lda line_name-4,x
        cmp #"."
        bne offered
        lda line_name-3,x
        and #$7f
        cmp #"d"
        bne offered
        lda #KIND_FOLDER
        sta line_kind
offered sec
done    rts
hidden  clc
        rts

is_named                        ; sets Z if line_name matches hidden name Y
        ldx #$ff
letter  inx
        iny
        lda hidden_names-1,y
        cmp #"*"
        beq done
        cmp line_name,x
        bne done
        ora #0
        bne letter
        rts
        .bend
