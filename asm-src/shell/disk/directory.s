;=======================================================================
; The disk's directory. Every routine here clobbers A, X and Y.
;=======================================================================

BLOCKS_COLUMN   = 21
QUOTE           = $22
PROGRAM_BLOCKS  = 60            ; at least

;-----------------------------------------------------------------------
; directory_list: list a page of files, after the first files_skipped.
;
; A PC stores text as PRG as often as SEQ, so both are listed. Only a
; large PRG in the first place is taken for a program, as this one is.
;
; Out:      C       set if more files follow
;-----------------------------------------------------------------------
directory_list
        .block
        ldx #MENU_ROW+MENU_ROWS
wipe    txa
        jsr text_wipe_row
        dex
        bne wipe
        jsr menu_begin
        lda files_skipped
        sta to_skip
        jsr drive_open
        jsr directory_open
        jsr directory_line      ; the disk's own name
        lda #$ff
        sta place

line    inc place
        jsr directory_size
        bcs listed
open    jsr drive_byte
        beq line
        cmp #QUOTE
        bne open
        ldx #0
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
        beq text
        cmp #"p"
        bne rest
        lda place
        bne text
        lda disk_blocks
        cmp #PROGRAM_BLOCKS
        bcs rest
text    lda to_skip
        beq wanted
        dec to_skip
rest    jsr directory_rest
        beq line                ; always

wanted  lda menu_count
        cmp #MENU_ROWS
        bcs more
        stx entry_length
        jsr menu_add
        jsr print_entry
        jsr print
        .screen TAB+BLOCKS_COLUMN, FAINT_INK, TEXT_END
        lda disk_blocks
        ldx disk_blocks+1
        jsr print_word
        #words " blk"
        bcs rest                ; always

listed  clc
        bcc close               ; always
more    jsr print
        .screen KEY_LINE, TAB+MENU_COLUMN, "CRSR right", FAINT_INK
        .screen " for more", TEXT_END
        sec
close   php
        lda #0
        sta entry_length
        jsr drive_close
        plp
        rts

to_skip .byte 0
place   .byte 0                 ; in the directory
        .bend

;-----------------------------------------------------------------------
; The drive sends its directory as a BASIC program. Each line has a link,
; a size as its number, and then a name in quotes, its type and a zero.
;
; directory_open: open it as the data file.
; directory_size: read a line as far as its size, into disk_blocks.
; directory_line: the same, and skip the rest.
; directory_rest: skip the rest of a line.
;
; Out:      C       set if there was no line left
;-----------------------------------------------------------------------
directory_open
        lda #"$"
        sta drive_command
        lda #1
        ldy #0
        jsr drive_read
directory_word                  ; here, the load address
        jsr drive_byte
        tax
        jmp drive_byte

directory_size
        jsr directory_word
        jsr directory_word
        bcs +
        stx disk_blocks
        sta disk_blocks+1
+       rts

directory_line
        jsr directory_size
directory_rest
        jsr drive_byte
        bne directory_rest
        rts
