; Makes KERNAL calls and logs what they return. The test appends the calls as `script`.
;
; A record is A, X, Y, P and ST, then its whole length in two bytes, then any bytes read.

LOG         = $4000
STATUS      = $90
CHRIN       = $ffcf
CHROUT      = $ffd2

log         = $fb
record      = $fd
left        = $57       ; two bytes

        lda #<LOG
        sta log
        lda #>LOG
        sta log+1
        lda #0
        jsr $ff90       ; SETMSG
        jmp script

;-----------------------------------------------------------------------
; begin: starts a record.
; Clobbers: A, X
;-----------------------------------------------------------------------
begin   lda log
        sta record
        lda log+1
        sta record+1
        ldx #7
blank   lda #0
        jsr append
        dex
        bne blank
        rts

;-----------------------------------------------------------------------
; append: adds A to the log.
; Clobbers: Y
;-----------------------------------------------------------------------
append  ldy #0
        sta (log),y
        inc log
        bne appended
        inc log+1
appended
        rts

;-----------------------------------------------------------------------
; finish: puts the registers, the status byte and the count in the record.
; Clobbers: A, Y
;-----------------------------------------------------------------------
finish  php
        pha
        tya
        ldy #2
        sta (record),y
        dey
        txa
        sta (record),y
        dey
        pla
        sta (record),y
        ldy #3
        pla
        sta (record),y
        iny
        lda STATUS
        sta (record),y
        iny
        sec
        lda log
        sbc record
        sta (record),y
        iny
        lda log+1
        sbc record+1
        sta (record),y
        rts

;-----------------------------------------------------------------------
; read: logs up to `left` bytes from CHRIN, stopping when the status is not 0.
; Keeps:    X, Y
;-----------------------------------------------------------------------
read    jsr CHRIN
        sty saved
        jsr append
        ldy saved
        lda STATUS
        bne ended
        jsr count
        bne read
ended   rts

;-----------------------------------------------------------------------
; fill: gives `left` full stops to CHROUT, stopping when the status is not 0.
; Keeps:    X, Y
;-----------------------------------------------------------------------
fill    lda #"."
        jsr CHROUT
        lda STATUS
        bne ended
        jsr count
        bne fill
        rts

;-----------------------------------------------------------------------
; count: lowers `left`.
; Out:      Z       set if it is now 0
; Clobbers: A
;-----------------------------------------------------------------------
count   lda left
        bne low
        dec left+1
low     dec left
        lda left
        ora left+1
        rts

saved   .byte 0
script
