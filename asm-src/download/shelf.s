;=======================================================================
; The cartridge's shelf of files, which it serves as a drive that cannot
; be written to. So a field's program reads it as it does any drive.
;
; It takes the screen's device number, for which the KERNAL keeps its table
; of files and does nothing else. Three of the KERNAL's vectors lead here,
; through `hooks`. The cartridge stays on, since only MAP_BASIC shows it.
;
; Every bank that holds files begins with this code, so it can change banks
; under itself. In bank 0 it is followed by `contents`: for each file, its
; name padded with zeros, its bank, its address and its end; and then a 0.
; The first COLD_PARTS files are the fields' cold parts, unpacked: each is a PRG,
; named by its field's number and its own. Then comes the directory, "$".
;=======================================================================

NAME_BYTES      = 17
ENTRY_BYTES     = NAME_BYTES+5
listed          = contents+(COLD_PARTS*ENTRY_BYTES)

KERNAL_INPUT    = $99           ; the device that CHRIN reads
KERNAL_NAME_LENGTH = $b7
KERNAL_CHANNEL  = $b9           ; the current file's, in the low bits
KERNAL_NAME     = $bb
COMMAND_CHANNEL = 15

; Offsets in the KERNAL's vectors, and in its table of their first values.
KERNAL_VECTORS  = $0314
FIRST_VECTORS   = $fd30
VECTOR_OPEN     = 6
VECTOR_CHKOUT   = 12
VECTOR_CHRIN    = 16
VECTOR_CHROUT   = 18

; Zero page that the KERNAL uses only for RS-232, or not at all.
reply           = $f7           ; the next byte of the status, in `replies`
name_start      = $f8           ; in the name, past any "0:"
kept_y          = $f9
position        = pointer       ; in the open file
file_end        = other_pointer
entry           = position      ; in `contents`, until a file is open

;-----------------------------------------------------------------------
; shelf_connect: lead the KERNAL's vectors here.
;
; Clobbers: A, X
;-----------------------------------------------------------------------
shelf_connect
        .block
        ldx #HOOK_BYTES-1
-       lda hooks_stored,x
        sta SHELF_HOOKS,x
        dex
        bpl -
        #set_word KERNAL_VECTORS+VECTOR_OPEN, hooks::open
        #set_word KERNAL_VECTORS+VECTOR_CHKOUT, hooks::chkout
        #set_word KERNAL_VECTORS+VECTOR_CHRIN, hooks::chrin
        lda #ok-replies
        sta reply
        rts
        .bend

; The way in from MAP_KERNAL and back. It lies over BASIC's vectors.
hooks_stored
        *= SHELF_HOOKS
        .offs hooks_stored-*
hooks   .block
open    inc CPU_PORT
        jmp shelf_open
chkout  inc CPU_PORT
        jmp shelf_chkout
chrin   inc CPU_PORT
        jmp shelf_chrin
ignore  clc
        rts
leave   dec CPU_PORT
        rts
        .bend
HOOK_BYTES      = *-SHELF_HOOKS
        .assert * <= KERNAL_VECTORS
        .offs 0
        *= hooks_stored+HOOK_BYTES

kernal_open     jmp (FIRST_VECTORS+VECTOR_OPEN)
kernal_chkout   jmp (FIRST_VECTORS+VECTOR_CHKOUT)
kernal_chrin    jmp (FIRST_VECTORS+VECTOR_CHRIN)

;-----------------------------------------------------------------------
; shelf_open: OPEN. On the shelf, find the file, and set the status.
;-----------------------------------------------------------------------
shelf_open
        lda KERNAL_DEVICE
        cmp #SHELF_DEVICE
        bne +
        lda KERNAL_CHANNEL
        and #$0f
        cmp #COMMAND_CHANNEL
        beq +
        jsr find
        sta reply
+       jsr kernal_open
        jmp hooks::leave

;-----------------------------------------------------------------------
; shelf_chkout: CHKOUT. What is sent to the shelf is ignored.
;-----------------------------------------------------------------------
shelf_chkout
        .block
        jsr kernal_chkout
        bcs done
        #copy_word FIRST_VECTORS+VECTOR_CHROUT, KERNAL_VECTORS+VECTOR_CHROUT
        lda KERNAL_DEVICE
        eor #SHELF_DEVICE
        bne done
        #set_word KERNAL_VECTORS+VECTOR_CHROUT, hooks::ignore
done    jmp hooks::leave
        .bend

;-----------------------------------------------------------------------
; shelf_chrin: CHRIN. From the shelf, the next byte of the file or of the
; status. As on a drive, the last comes with STATUS_END.
;
; Cost:     about 75 cycles
;-----------------------------------------------------------------------
shelf_chrin
        .block
        lda KERNAL_INPUT
        cmp #SHELF_DEVICE
        beq shelf
        jsr kernal_chrin
        jmp hooks::leave

shelf   sty kept_y
        lda KERNAL_CHANNEL
        and #$0f
        cmp #COMMAND_CHANNEL
        beq status
        ldy position
        cpy file_end
        bne read
        jsr at_end
        beq last
read    ldy #0
        lda (position),y
        #inc_word position
        ldy position
        cpy file_end
        bne done
        jsr at_end
        bne done
last    ldy #STATUS_END
        sty KERNAL_STATUS
done    ldy kept_y
        ora #0
        clc
        jmp hooks::leave

status  ldy reply
        inc reply
        lda replies,y
        cmp #13
        bne done
        ldy #ok-replies
        sty reply
        beq last                ; always

at_end  ldy position+1          ; once the low bytes agree
        cpy file_end+1
        rts
        .bend

replies
ok      .text "00, ok,00,00{return}"
missing .text "62, file not found,00,00{return}"
locked  .text "26, write protect on,00,00{return}"

;-----------------------------------------------------------------------
; find: open the first file that suits the KERNAL's name, which may begin
; with a drive and a colon, have ? and *, and end in ",s,r" or the like.
;
; Out:      A       the status, as an index in `replies`
; Clobbers: X, Y
; Cost:     about 150 cycles for each file that it passes
;-----------------------------------------------------------------------
find
        .block
        lda #0
        sta name_start
        sta CARTRIDGE_BANK
        #set_word entry, listed
        ldy #0
        lda (KERNAL_NAME),y
        cmp #"$"
        beq take                ; it is the first

        ldx #0                  ; X = the character before
scan    cpy KERNAL_NAME_LENGTH
        beq search
        lda (KERNAL_NAME),y
        iny
        cmp #":"
        bne +
        sty name_start
+       cpx #","
        bne +
        cmp #"w"
        beq refuse
+       tax
        jmp scan

search  jsr next_entry
        ldx #0                  ; X = the characters that agree
        lda (entry,x)
        beq absent
letter  txa
        clc
        adc name_start
        tay
        lda #","
        cpy KERNAL_NAME_LENGTH
        beq +
        lda (KERNAL_NAME),y
+       cmp #"*"
        beq take
        sta file_end            ; for a moment, the wanted character
        txa
        tay
        inx
        lda (entry),y
        beq whole
        cmp file_end
        beq letter
        lda file_end
        cmp #"?"
        beq letter
        bne search              ; always
whole   lda file_end
        cmp #","
        bne search

take    jsr entry_open
        lda #ok-replies
        rts

refuse  lda #locked-replies
        .byte SKIP_WORD
absent  lda #missing-replies
        pha
        #copy_word position, file_end
        pla
        rts
        .bend

; next_entry: go to the next of `contents`. Clobbers A, and clears C.
next_entry
        lda #ENTRY_BYTES
        #add_byte entry
        rts

; entry_open: go to the start of that entry's file. Clobbers A, X and Y.
entry_open
        ldy #ENTRY_BYTES-1
-       lda (entry),y
        pha
        dey
        cpy #NAME_BYTES-1
        bne -
        pla
        sta CARTRIDGE_BANK
        ldx #-4
-       pla
        sta position+4,x        ; and file_end
        inx
        bne -
        .assert file_end == (position+2)
        rts

;-----------------------------------------------------------------------
; shelf_part: copy cold part X of field A to its place. The zero page is the
; program's, and a file may be open, so both are left as they were.
;
; Needs:    interrupts off
; Clobbers: A, X, Y
; Cost:     about 1,000 cycles, and 14 a byte
;-----------------------------------------------------------------------
shelf_part
        .block
to              = position-2
ZP_BYTES        = file_end+2-to
kept_zp         = TAPE_BUFFER-ZP_BYTES ; which nothing else uses
        tay
        txa
        pha
        #copy_bytes to, kept_zp, ZP_BYTES
        pla
        sta to+1                ; for a moment, the name
        sty to
        lda this_bank
        pha
        lda #0
        sta CARTRIDGE_BANK
        #set_word entry, contents
        ldy #0
search  lda (entry),y
        cmp to
        bne next
        iny
        lda (entry),y
        dey
        cmp to+1
        beq found
next    jsr next_entry
        bcc search              ; always
found   jsr entry_open

        ldy #0
address lda (position),y
        sta to,x                ; X is 0
        #inc_word position
        inx
        cpx #2
        bne address
        lda file_end
        sbc position            ; C is set
        sta file_end            ; the bytes after the last whole page
        lda file_end+1
        sbc position+1
        tax
        beq rest
page    .rept 16
        lda (position),y
        sta (to),y
        iny
        .next
        bne page
        inc position+1
        inc to+1
        dex
        bne page
rest    ldy file_end
        beq done
byte    dey
        lda (position),y
        sta (to),y
        tya
        bne byte
done    pla
        sta CARTRIDGE_BANK
        #copy_bytes kept_zp, to, ZP_BYTES
        rts
        .bend
