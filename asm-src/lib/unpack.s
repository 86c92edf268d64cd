;=======================================================================
; Unpacking one block that `.pack` has stored: a ZX0 stream, version 1.
;
; The includer defines UNPACK_ZP, the first of seven zero-page bytes.
;
; A stream is runs of three kinds, each after a flag bit:
;
;   literals    flag 0 after a match: a length, and that many bytes
;   repeat      flag 0 after literals: a length; copy from the last offset
;   match       flag 1: an offset, and a length less one
;
; It opens with literals, without their flag. Flags and numbers are read
; from bytes of bits that lie among the other bytes.
;=======================================================================

unpack_from     = UNPACK_ZP
unpack_to       = UNPACK_ZP+2

;-----------------------------------------------------------------------
; unpack: unpack a stream. It must not overlap the bytes that it makes.
;
; In:       unpack_from  the stream's address
;           unpack_to    where the block belongs
; Needs:    this code is in RAM, since it patches itself
; Clobbers: A, X, Y, the seven bytes
; Cost:     about 62 cycles for each byte of unpacked code
;-----------------------------------------------------------------------
unpack
        .block
run_end         = unpack_to     ; the X at which a run ends,
pages           = UNPACK_ZP+4   ; after so many more pages
offset_high     = UNPACK_ZP+5
bits            = UNPACK_ZP+6
        ldx unpack_to           ; X = the low byte of the next address to write
        lda unpack_to+1
        sta literal_page
        sta copy_page
        ldy #$ff                ; the first offset is -1
        sty earlier
        sty offset_high
        iny                     ; Y = the next byte's index in the stream
        sty pages
        lda #$80                ; empty: only the sentinel bit
        sta bits

literals
        jsr length
        adc run_end
        sta run_end
literal lda (unpack_from),y
literal_page    = *+2
        sta $ff00,x
        iny
        bne +
        inc unpack_from+1
+       inx
        bne +
        jsr next_page
+       cpx run_end
        bne literal
        dec pages
        bpl literal
        inc pages
        asl bits
        bcs match
        jsr length

copy    adc run_end
        sta run_end
        lda copy_page
        clc
        adc offset_high
        sta earlier+1
earlier         = *+1           ; copy_page, plus the negative offset
byte    lda $ffff,x
copy_page       = *+2
        sta $ff00,x
        inx
        bne +
        inc earlier+1
        jsr next_page
+       cpx run_end
        bne byte
        dec pages
        bpl byte
        inc pages
        asl bits
        bcc literals

; The offset is 128 times a number, less the top 7 bits of a byte.
match   jsr gamma
        eor #$ff
        adc #0                  ; C is set: A = -number
        beq done                ; 256 ends the stream
        sec
        ror a
        sta offset_high
        lda (unpack_from),y
        iny
        bne +
        inc unpack_from+1
+       ror a
        sta earlier
        lda #1
        bcs copy                ; that byte's bit 0 is the length's first
        jsr digit
        bcs copy                ; always, and C adds the 1

; A run's length, with C clear.
length  jsr gamma
        cmp #1
        bcs +
        dec pages               ; the loops take a length of 0 for 256
+       clc
        rts

next_page
        inc literal_page
        inc copy_page
done    rts

; An Elias gamma number, to A and `pages`. It starts as 1; a 0 bit says
; that one more digit follows. Only that bit can find a byte used up.
refill  pha
        lda (unpack_from),y
        iny
        bne +
        inc unpack_from+1
+       rol a                   ; C is set, and becomes the sentinel
        sta bits
        pla
        bcs done
digit   asl bits
        rol a
        rol pages
        bcc more                ; always
gamma   lda #1
more    asl bits
        beq refill
        bcc digit
        rts
        .bend
