;=======================================================================
; Going through the download's patterns for this field.
;
; A 1541 takes seconds to list a directory, so none is read: each pattern
; names the one before it and the one after, in `#<` and `#>` lines.
; Every routine here clobbers A, X and Y.
;=======================================================================

;-----------------------------------------------------------------------
; command_next: load the next pattern if key A is ".", or else the previous
; one, and run it.
;-----------------------------------------------------------------------
command_next
        ldx #0
        cmp #"."
        bne +
        ldx #NAME_LENGTH
+       jsr collection_read
        .if PASSES
        jsr field_passing
        jsr load_over_kept
        .else
        jsr load_over_field
        .endif
        jsr mode_run
        jmp collection_shown

;-----------------------------------------------------------------------
; collection_exhibit: show the next pattern in the attract mode. Like its
; soups, that leaves the start of the run alone, and asks nothing.
;-----------------------------------------------------------------------
collection_exhibit
        lda #FAILED_UNASKED
        jsr fail_expect
        ldx #NAME_LENGTH
        jsr collection_read
        lda #FAILED_CLEANLY
        jsr fail_expect
        jsr load_cells
        jsr field_exhibited
        bcc collection_shown
        jmp attract_reseed      ; the history has no room for it

; collection_shown: a pattern is on the field. Give its name and its line.
collection_shown
        lda #NOTES_OF_FILE
        jmp notes_set

; collection_read: read the pattern whose name is at X in `neighbours`, from the
; cartridge if there is one.
collection_read
        .block
        txa
        pha
        #need "page"
        pla
        tax
        ldy #0
letter  lda neighbours,x
        sta entry,y
        inx
        iny
        cpy #NAME_LENGTH
        bne letter
        lda #0
        sta entry,y
        jsr text_page
        .screen "The collection", AT_ROW+ENTRY_ROW, "Load: ", BRIGHT_INK, TEXT_END
        jsr print_entry
        jsr download_device
        jsr file_load
        jmp attract_pattern
        .bend

; download_device: A = the cartridge if there is one, or else the current drive.
download_device
        jsr cartridge_there
        bne +
        lda #SHELF_DEVICE
        rts
+       lda drive_device
        rts
