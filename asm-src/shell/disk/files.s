;=======================================================================
; Cold: L, SHIFT+L and S, as far as picking a file from a list.
;
; The directory is read only as far as a page needs. L goes on reading it
; while it waits for a key, and keeps the names, so that later pages and a
; narrowed list need no drive. Every routine here clobbers A, X and Y.
;=======================================================================

BLOCKS_COLUMN   = MENU_COLUMN+NAME_LENGTH+3
LAST_PAGE       = $ff           ; as files_page: whichever that is
PARENT          = $5f           ; the left arrow, which CD takes for the folder above

        #cold_variables
files_narrow    *= *+1          ; bit 7: this is L, whose list narrows
files_page      *= *+1          ; the one on show
        #code

files_typed .fill NAME_LENGTH+1 ; ending in 0
row_places_low  .fill MENU_ROWS ; each row's file, as a picked_place
row_places_high .fill MENU_ROWS
row_kinds       .fill MENU_ROWS

;-----------------------------------------------------------------------
; command_take: take up an RLE file as the brush.
; command_load: replace the field with one, and pause.
; command_save: write the field to one.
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
        #need "page"
        jsr text_page
        .screen "Load", TEXT_END
        jsr files_read
        jsr load_over_field
        jmp load_report

command_save
        .if COLLECTED
        lda drive_device
        cmp #SHELF_DEVICE
        bne +
        jsr drive_next
+
        .endif
        #need "page"
        jsr text_page
        .screen "Save", TEXT_END
        lda #0
        jsr files_ask
        #need "brush"
        #need "rle"
        jmp save_field

; files_read: have a file picked, make its cells the shape, and go to the editor.
files_read
        lda #$80
        jsr files_ask
        lda drive_device
        jsr file_load
        jmp editor_enter

;-----------------------------------------------------------------------
; files_ask: list the files, and have a name typed or picked.
;
; In:       A       files_narrow
; Out:      entry   the name
; Leaves by `resume` if the user cancels.
;-----------------------------------------------------------------------
files_ask
        .block
        sta files_narrow
        #words " an RLE file: "
        jsr print_drive
        jsr print
        .screen TAB+33, KEY_INK, "F3", PLAIN_INK, " next", TITLE_INK
        .screen AT_ROW+ENTRY_ROW, "Name:", TEXT_END
        jsr menu_hint
        jsr brush_drop
        #need "disk"

folder  jsr names_forget
        lda #0
        sta files_typed
        sta files_page
        bit files_narrow
        bpl page
        lda picked_place+1
        sta files_page
        jsr files_list
        ldx picked_place
        dex
        txa
        cmp menu_count
        bcs wait
        jsr menu_choose
        jmp wait

page    jsr files_list
wait    jsr entry_show
        jsr files_wait
        jsr menu_key
        bcc key
        jsr drive_close
        jmp resume
key     jsr drive_key
        tay
        bmi turn
        cmp #KEY_RETURN
        beq return
        jsr entry_key
        bcc wait
        #copy_bytes entry, files_typed, NAME_LENGTH+1
        bit files_narrow
        bpl wait
        lda #0
        sta files_page
        beq page                ; always

turn    and #MOVE_LEFT+MOVE_RIGHT
        beq wait
        dec files_page
        and #MOVE_LEFT
        bne page
        ldx files_page          ; to the next, or from the last to the first
        inx
        inx
        bit files_more
        bmi turned
        ldx #0
turned  stx files_page
        jmp page

return  jsr files_choice
        bcs folder_name
        lda entry
        beq wait
        jsr drive_close
        lda #STATUS_ROW
        jmp text_wipe_row
folder_name
        jsr folder_enter
        jmp folder
        .bend

;-----------------------------------------------------------------------
; files_choice: at RETURN, see what `entry` is. If typing has narrowed the
; list to one row, that is taken. L remembers a row's place.
;
; Out:      C       set for a folder
;-----------------------------------------------------------------------
files_choice
        .block
        lda entry_fresh
        bne row
        bit files_narrow
        bpl file
        ldx menu_count
        dex
        txa
        ora files_page
        bne file
        ldx files_typed
        beq file
        jsr menu_choose         ; A is 0
row     ldx menu_index
        bit files_narrow
        bpl kind
        lda row_places_low,x
        sta picked_place
        lda row_places_high,x
        sta picked_place+1
kind    lda row_kinds,x
        cmp #KIND_FOLDER
        beq done
file    clc
done    rts
        .bend

; folder_enter: have the drive enter the folder in `entry`, or leave one for "..".
folder_enter
        .block
        jsr drive_close
        jsr drive_open
        ldx #1                  ; X = the change of folder_depth
        lda entry
        cmp #"."
        bne enter
        cmp entry+1
        bne enter
        lda #PARENT
        sta entry
        dex
        stx entry+1
        dex
enter   txa
        pha
        jsr drive_spell
        .null "cd:", THE_NAME
        jsr drive_order
        jsr drive_check
        pla
        clc
        adc folder_depth
        sta folder_depth
        lda #0
        jmp place_forget
        .bend

;-----------------------------------------------------------------------
; files_wait: return when the drive is closed or a key is waiting. Meanwhile
; L reads on, for as long as the names are kept.
;-----------------------------------------------------------------------
files_wait
        .block
        bit files_narrow
        bpl close
next    lda key_head
        cmp key_tail
        bne done
        bit names_lost
        bmi close
        jsr drive_is_open
        beq done
        jsr names_next
        bcc next
close   jmp drive_close
done    rts
        .bend

;-----------------------------------------------------------------------
; files_list: show files_page of the files that match, or else their last.
; No row is chosen, and `entry` is what was typed.
;-----------------------------------------------------------------------
files_list
        .block
again   ldx #MENU_ROW+MENU_ROWS
wipe    txa
        jsr text_wipe_row
        dex
        bne wipe
        stx page
        stx rows
        stx files_more
        jsr menu_begin
        jsr names_rewind

next    jsr names_next
        bcs ended
        jsr files_match
        bcc next
        ldx rows
        cpx #MENU_ROWS
        bcc row
        lda page
        cmp files_page
        beq more
        inc page
        ldx #0
row     inx
        stx rows
        lda page
        cmp files_page
        bne next
        jsr files_row
        jmp next

ended   lda page
        cmp files_page
        sta files_page
        bne again
        tax
        beq typed               ; the only page
        bne hint                ; always
more    dec files_more
hint    jsr print
        .screen AT_ROW+MENU_ROW+MENU_ROWS, TAB+MENU_COLUMN, KEY_INK
        .screen "CRSR left, right", FAINT_INK, " for more", TEXT_END
typed   #copy_bytes files_typed, entry, NAME_LENGTH+1
        lda #NAME_LENGTH
        jmp entry_begin

page    .byte 0                 ; that the last match is on,
rows    .byte 0                 ; and how many rows that has so far
        .bend
files_more
        .byte 0                 ; bit 7: a page follows the one on show

; files_row: add the directory's line to the list, as row X, counted from 1.
files_row
        lda names_place
        sta row_places_low-1,x
        lda names_place+1
        sta row_places_high-1,x
        lda line_kind
        sta row_kinds-1,x
        jsr menu_add
        ldx #0
-       lda line_name,x
        beq +
        jsr print_petscii
        inx
        bne -                   ; always
+       jsr print
        .screen TAB+BLOCKS_COLUMN, FAINT_INK, TEXT_END
        lda line_kind
        cmp #KIND_FOLDER
        bne +
        #words "folder"
        rts
+       lda line_blocks
        ldx line_blocks+1
        jsr print_word
        #words " blk"
        rts

; files_match: set C if line_name has what was typed anywhere in it, in either
; letter case, or if this list does not narrow.
files_match
        .block
start   = scratch
        sec
        bit files_narrow
        bpl done
        ldy #0
from    sty start
        ldx #0
letter  lda files_typed,x
        sec
        beq done
        lda line_name,y
        clc
        beq done
        and #$7f
        iny
        inx
        cmp files_typed-1,x
        beq letter
        ldy start
        iny
        bne from                ; always
done    rts
        .bend

        .include "shell/disk/names.s"
        .include "shell/disk/directory.s"
