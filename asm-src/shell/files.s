;=======================================================================
; The load and save commands, and the directory that they offer.
;
; Both work on a copy in SCRATCH_FIELD, so a failure cannot harm the
; field. Every routine here clobbers A, X and Y.
;=======================================================================

BLOCKS_COLUMN   = 21
QUOTE           = $22

;-----------------------------------------------------------------------
; command_load: replace the field with an RLE file, and pause.
;-----------------------------------------------------------------------
command_load
        .block
        jsr text_page
        .screen "Load", TEXT_END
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
        jsr command_clear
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
        lda #"w"
        jsr drive_name
        jsr drive_open_channel
        jsr drive_check         ; the name is taken, or the disk protected
        ldx #DATA_FILE
        jsr CHKOUT
        bcs write_failed
        jsr rle_write
        jsr drive_status
        bcs failed
        jsr drive_close_data
        jsr drive_status
        bcs failed
        jsr drive_close
        jsr text_hide
        jsr say
        .screen "Saved ", TEXT_END
        jmp print_entry
        .bend

; write_failed: give up a save, and remove what it has written.
write_failed
        jsr drive_status
        bcs failed
        jsr fail_begin
        jsr print
        .screen "The file cannot be written", TEXT_END
failed  jsr drive_close_data
        jsr drive_scratch
        jmp fail_end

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
        jsr files_list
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

;-----------------------------------------------------------------------
; files_list: list a page of SEQ files, after the first files_skipped.
;
; The drive sends a BASIC program: each line has a link, the size as its
; number, and then the name in quotes and the type.
;
; Out:      C       set if more files follow
;-----------------------------------------------------------------------
files_list
        .block
to_skip = walk_rows
blocks  = walk
        ldx #MENU_ROW+MENU_ROWS
wipe    txa
        jsr text_wipe_row
        dex
        bne wipe
        jsr menu_begin
        lda files_skipped
        sta to_skip
        jsr drive_open
        lda #"$"
        sta drive_command
        lda #1
        ldy #0
        jsr drive_read
        ldx #2+4                ; the load address, and the disk's name
        jsr skip
rest    jsr drive_byte
        bne rest

line    ldx #2
        jsr skip
        bcc size
        jmp listed
size    jsr drive_byte
        sta blocks
        jsr drive_byte
        sta blocks+1
        stx entry_length        ; X is 0
open    jsr drive_byte
        beq line
        cmp #QUOTE
        bne open
name    jsr drive_byte
        beq line
        cmp #QUOTE
        beq type
        cpx #NAME_LENGTH
        bcs name
        sta entry,x
        inx
        bne name                ; always
type    jsr drive_byte
        beq line
        cmp #"*"                ; anything less pads the name
        bcc type
        cmp #"s"
        bne rest
        dec to_skip
        ldy to_skip
        iny
        bne rest
        sty to_skip

        lda menu_count
        cmp #MENU_ROWS
        bcs more
        stx entry_length
        jsr menu_add
        jsr print_entry
        jsr print
        .screen TAB+BLOCKS_COLUMN, FAINT_INK, TEXT_END
        lda blocks
        ldx blocks+1
        jsr print_word
        jmp rest

more    jsr print
        .screen NEW_LINE, TAB+MENU_COLUMN, KEY_INK, "CRSR right", FAINT_INK
        .screen " for more", TEXT_END
        sec
        .byte SKIP_BYTE
listed  clc
        php
        lda #0
        sta entry_length
        jsr drive_close
        plp
        rts

skip    jsr drive_byte
        dex
        bne skip
        rts
        .bend
