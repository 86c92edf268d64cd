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

unpack_to       = UNPACK_ZP
unpack_from     = unpack::fetch+1

;-----------------------------------------------------------------------
; unpack: unpack a stream. It must not overlap the bytes that it makes.
;
; In:       unpack_from  the stream's address; it is an operand, in RAM
;           unpack_to    where the block belongs
; Clobbers: A, X, Y, both addresses, the seven bytes
; Cost:     about 75 cycles for each byte of unpacked code
;-----------------------------------------------------------------------
unpack
        .block
earlier         = UNPACK_ZP+2   ; unpack_to, plus the negative offset
offset_high     = UNPACK_ZP+4
bits            = UNPACK_ZP+5
pages           = UNPACK_ZP+6
        ldy unpack_to           ; Y = the low byte of the next address to write
        ldx #0
        stx unpack_to
        stx pages
        dex                     ; the first offset is -1
        stx earlier
        stx offset_high
        lda #$80                ; empty: only the sentinel bit
        sta bits

; Each run is X bytes (0 is 256), and then `pages` more pages.
literals
        jsr length
literal jsr fetch
        sta (unpack_to),y
        iny
        bne +
        inc unpack_to+1
+       dex
        bne literal
        dec pages
        bpl literal
        inc pages
        asl bits
        bcs match
        jsr length

copy    lda unpack_to+1
        clc
        adc offset_high
        sta earlier+1
byte    lda (earlier),y
        sta (unpack_to),y
        iny
        bne +
        inc unpack_to+1
        inc earlier+1
+       dex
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
        jsr fetch
        ror a
        sta earlier
        lda #1
        jsr decide              ; that byte's bit 0 is the length's first
        tax
        inx
        bcs copy                ; always

length  jsr gamma
        tax
        bne done
        dec pages
done    rts

; An Elias gamma number, to A and `pages`. It starts as 1; a 0 bit says
; that one more digit follows. Only that bit can find a byte used up.
gamma   lda #1
        bne more                ; always
digit   asl bits
        rol a
        rol pages
more    asl bits
        bne decide
        tax
        jsr fetch
        rol a                   ; C is set, and becomes the sentinel
        sta bits
        txa
decide  bcc digit
        rts

fetch   lda $ffff               ; unpack_from
        inc fetch+1
        bne +
        inc fetch+2
+       rts
        .bend
