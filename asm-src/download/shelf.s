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
; The directory is the file "$".
;=======================================================================

NAME_BYTES      = 17
ENTRY_BYTES     = NAME_BYTES+5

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
; Cost:     about 100 cycles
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
        jsr at_end
        beq last
        ldy #0
        lda (position),y
        tay
        #inc_word position
        jsr at_end
        bne done
last    lda #STATUS_END
        sta KERNAL_STATUS
done    tya                     ; Y = the byte
        ldy kept_y
        clc
        jmp hooks::leave

status  ldy reply
        inc reply
        lda replies,y
        tay
        cpy #13
        bne done
        lda #ok-replies
        sta reply
        beq last                ; always

at_end  lda position
        cmp file_end
        bne +
        lda position+1
        cmp file_end+1
+       rts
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
entry   = position
        lda #0
        sta CARTRIDGE_BANK
        sta name_start
        #set_word entry, contents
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

search  lda entry
        clc
        adc #ENTRY_BYTES
        sta entry
        bcc +
        inc entry+1
+       ldx #0                  ; X = the characters that agree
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

take    ldy #ENTRY_BYTES-1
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
