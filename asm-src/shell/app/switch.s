;=======================================================================
; Cold: W, which changes to another field of the download.
;
; It reads the first file of the disk or of the cartridge, which is their
; loader, and quits into it. Nothing is given up until that file has been
; read and the field's own has been seen. Every routine here clobbers A, X
; and Y.
;=======================================================================

LOADER_PAGES    = (LOADER_END-LOADER)/256-1
IS_CARRIED_WHOLE = (WIDTH == CARRIED_WIDTH)&(HEIGHT == CARRIED_HEIGHT)

;-----------------------------------------------------------------------
; command_field: ask for a field, and go there.
;-----------------------------------------------------------------------
command_field
        .block
        jsr say
        .screen "Field: ", KEY_INK, "1", BRIGHT_INK, " 80x48  ", KEY_INK, "2", BRIGHT_INK
        .screen " 320x192  ", KEY_INK, "3", BRIGHT_INK, " plane", TEXT_END
        jsr say_answered
        sta digit
        eor #"0"
        beq stay
        cmp #DOWNLOAD_FIELD
        beq stay
        cmp #DOWNLOAD_FIELDS+1
        bcc other
stay    rts

other   sta field
        tax
        lda letters-1,x
        sta letter
        jsr brush_drop
        jsr carried_take
        .ifeq IS_CARRIED_WHOLE
        beq whole
        #message "Cells will be left behind. "
        bcs ask                 ; always
whole
        .endif
        lda ring_guard
        ora ring_guard+1
        beq go
        jsr say_unsaved
ask     jsr print
        .screen KEY_INK
digit   .screen "1", BRIGHT_INK, " goes on", TEXT_END
        jsr say_answered
        cmp digit
        bne stay

go      #need "page"
        #need "disk"
        jsr text_page
        .screen "Loading", TEXT_END
        jsr download_device
        jsr device_open
        jsr drive_spell
        .text "0:green64 "
letter  .null "?*"
        jsr file_read
        jsr file_close
        jsr drive_spell
        .null "0:green64"
        jsr file_read
        jsr file_byte           ; the load address
        jsr file_byte
        ldx #0
read    jsr file_byte
to      sta loader,x
        inx
        bne read
        inc to+2
        lda to+2
        cmp #>(loader+(256*LOADER_PAGES))
        bne read
        lda #>loader
        sta to+2
        jsr file_check

        jsr drive_close
        jsr raster_stop
        #copy_pages carried, CARRIED, 2
        .assert (* < CARRIED).(command_field >= (CARRIED+512)), "W would cover itself"
        #copy_pages loader, BASIC_START, LOADER_PAGES
        .assert VARIABLES >= (BASIC_START+(256*LOADER_PAGES)), "the loader would cover the shell"
field   = *+1                   ; patched above
        lda #0
        sta LOADER_FIELD
        lda #OPCODE_JMP
        sta command_quit::return
        jmp command_quit::quit

letters .text "83p"             ; that tell the fields' files apart
        .bend

;-----------------------------------------------------------------------
; carried_take: fill `carried` from the field: all of it, or the part round
; the cursor, moved as far as it takes to be inside a box.
;
; Out:      Z       on a larger field, clear if cells are left behind
; Cost:     about 100,000 cycles, and a count of a larger field
;-----------------------------------------------------------------------
carried_take
        .block
        #copy_bytes rule_chosen, carried+CARRIED_RULE, RULE_BYTES
        lda run_mode
        sta carried+CARRIED_MODE
        lda field_flags
        sta carried+CARRIED_FLAGS
        #copy_bytes mark, carried+CARRIED_MARK, MARK_BYTES
        #set_word put+1, carried+CARRIED_CELLS

        .if IS_CARRIED_WHOLE
        ldy #0
row     sty field_row
        jsr engine_get_row
        ldx #0
byte    lda row_bits,x
        jsr put
        inx
        cpx #CARRIED_ROW
        bne byte
        ldy field_row
        iny
        cpy #HEIGHT
        bne row
        rts

        .else
        jsr count
        #copy_word population, left
        ldx #AXIS_Y
corner  lda cursor,x
        sec
        sbc halves,x
        tay
        lda cursor+1,x
        sbc #0
        .ifeq OPEN_FIELD
        bmi first
        bne last
        tya
        cmp halves+1,x
        bcc inside
last    ldy halves+1,x
        .byte SKIP_WORD
first   ldy #0
inside  lda #0
        .endif
        sty point,x
        sta point+1,x
        dex
        dex
        beq corner
        lda point+AXIS_X
        and #7
        sta shift
        lda #CARRIED_HEIGHT
        sta rows
row     jsr fetch               ; X = the byte of row_bits that has the point
        lda #CARRIED_ROW
        sta bytes
byte    lda row_bits+1,x
        sta bits
        lda row_bits,x
shift   = *+1                   ; patched above
        ldy #0
        beq whole
-       asl bits
        rol a
        dey
        bne -
whole   jsr put
cell    asl a
        bcc dead
        ldy left
        bne +
        dec left+1
+       dec left
dead    tay
        bne cell
        inx
        dec bytes
        bne byte
        #inc_word point+AXIS_Y
        dec rows
        bne row
        lda left
        ora left+1
        .if ENGINE_RETIRES
        jsr gliders_or
        .endif
        rts

        .if OPEN_FIELD
count   = cells_recount

; fetch: row_bits = the point's row, from the tile that has it.
fetch   #copy_word point+AXIS_X, first_x
        lda #0
        sta bytes
tile    clc                     ; make none
        jsr engine_find_cell
        lda #0
        bcs +
        lda (cell_byte),y
+       ldx bytes
        sta row_bits,x
        lda #8
        #add_byte point+AXIS_X
        inc bytes
        cpx #CARRIED_ROW
        bne tile
        #copy_word first_x, point+AXIS_X
        ldx #0
        rts
first_x .word 0

        .else
; fetch: row_bits = the point's row.
fetch   ldy point+AXIS_Y
        jsr engine_get_row
        lda point+AXIS_X
        lsr a
        lsr a
        lsr a
        tax
        rts

; count: as cells_count, which the answer to the question must not abandon.
count   jsr bit_counts_build
        lda #0
        sta field_row
        sta population
        sta population+1
-       jsr row_get
        jsr row_count
        jsr row_next
        bcc -
        rts

        .endif

; By axis: half the part's size, and in a box the last corner that it may have.
halves  .byte CARRIED_WIDTH/2, WIDTH-CARRIED_WIDTH
        .byte CARRIED_HEIGHT/2, HEIGHT-CARRIED_HEIGHT
left    .word 0                 ; the cells that have not been taken
rows    .byte 0
bytes   .byte 0
bits    .byte 0
        .endif

put     sta carried             ; patched
        #inc_word put+1
        rts
mark    #carried_mark
        .bend

        .if IS_CARRIED_WHOLE
carried         *= *+512        ; these are last, so that they are not unpacked
loader          *= *+(256*LOADER_PAGES)
        .else
carried         = SCRATCH_FIELD ; a big field lends less, but this is larger
loader          = carried+512
        .endif
