;=======================================================================
; Reading a directory, which a drive sends as a BASIC program. Each line has
; a link, a size as its number, a name in quotes, a type and a zero.
; Every routine here clobbers A, X and Y, unless it says otherwise.
;=======================================================================

QUOTE           = $22
KIND_FOLDER     = "i"           ; of DIR, since DEL has its first letter

; The line that was read last. files.s fills these from its own copies too.
line_record
line_blocks     .word 0         ; an argument: its size, or the blocks that are free
line_kind       .byte 0         ; an argument: its type's first letter, or KIND_FOLDER
line_name       .fill NAME_LENGTH+1 ; an argument: ending in 0
LINE_BYTES      = *-line_record

;-----------------------------------------------------------------------
; directory_open: open the directory that drive_command names, and read its
; first line, which is the disk's own name.
; directory_line: read the next line.
;
; Out:      C       set if there was none left
;-----------------------------------------------------------------------
directory_open
        jsr file_read
        jsr directory_word      ; the load address
directory_line
        .block
        jsr directory_word
        sec
        bne size
        txa
        beq done                ; a link of 0
size    jsr directory_word
        stx line_blocks
        sta line_blocks+1
        ldx #0                  ; X = the name's length
        stx line_kind
quote   jsr directory_byte
        beq ended
        cmp #QUOTE
        bne quote
name    jsr directory_byte
        beq ended
        cmp #QUOTE
        beq type
        cpx #NAME_LENGTH
        bcs name
        sta line_name,x
        inx
        bne name                ; always
type    jsr directory_byte
        beq ended
        cmp #"*"                ; the mark of an unclosed file; less pads the name
        bcc type
kind    sta line_kind
        jsr directory_byte
        beq ended
        cmp #KIND_FOLDER
        beq kind
rest    jsr directory_byte
        bne rest
ended   sta line_name,x
        clc
done    rts
        .bend

; directory_word: read X + 256 A.
directory_word
        jsr directory_byte
        tax                     ; falls through

;-----------------------------------------------------------------------
; directory_byte: as file_byte. A directory may take seconds, so it also does
; the frame interrupt's work of reading the keys.
;
; Keeps:    X
;-----------------------------------------------------------------------
directory_byte
        lda #RASTER_IRQ
        and VIC_IRQ_FLAGS
        beq +
        sta VIC_IRQ_FLAGS
        txa
        pha
        jsr keys_scan
        pla
        tax
+       jmp file_byte
