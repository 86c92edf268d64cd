;=======================================================================
; Making the copies of banks.s, which lie in memory that is lent.
;
; Parity 0's four pages come first, as plane_flush and plane_grow expect.
; Then each parity has a page for its four crossings.
;=======================================================================

PLANE_CROSSINGS = PLANE_COPIES+(2*PLANE_BANKS*256)
PLANE_FIRST_CROSSING = 1        ; in its page; not 0, for the sake of `begin`

;-----------------------------------------------------------------------
; plane_make_copies: make them all. The first page is its own copy.
;
; Clobbers: A, X, Y
; Cost:     about 65,000 cycles
;-----------------------------------------------------------------------
plane_make_copies
        .block
copy    = plane_temp            ; its parity times PLANE_BANKS, and its bank
crossing = plane_temp+1         ; the low byte of its crossing
front   = plane_temp+2
piece   = plane_temp+3
source  = plane_old_cells
target  = plane_cells
        ldx #(2*PLANE_BANKS)-1
next    stx copy
        txa
        and #PLANE_BANKS-1
        tay
        lda offsets,y
        sta crossing
        sta target
        txa
        and #PLANE_BANKS
        beq parity
        lda #PLANE_OTHER
parity  sta front
        lda #>PLANE_CROSSINGS
        cpx #PLANE_BANKS
        adc #0
        sta target+1
        #set_word source, plane_crossing
        ldy #PLANE_CROSSING_BYTES
        ldx #0
        lda #2*PLANE_CROSSING_SITES
        jsr make
        ldy #plane_crossing::front+1-plane_crossing
        sta (target),y

        #set_word source, plane_page
        clc
        adc copy
        sta target+1
        ldy #0
        sty target
        lda #2*PLANE_SITES
        jsr make
        ldy #<(plane_page::front+1)
        sta (target),y
        lda target+1
        ldy #<(plane_page::aim+2)
        sta (target),y
        ldy #<(plane_page::page+1)
        sta (target),y
        lda crossing
        ldy #<(plane_page::crossing+1)
        sta (target),y
        ldx copy
        dex
        bpl next
        rts

        ; Copy Y bytes, and patch the sites from X up to A. Returns `front`.
make    sta last
byte    dey
        lda (source),y
        sta (target),y
        tya
        bne byte
site    lda plane_sites+1,x
        tay
        and #$ff-PLANE_HEAD-(PLANE_WORK_PIECES-1) ; 0 for an array by parity
        beq by_parity
        lda copy
        and #PLANE_BANKS-1
        .byte SKIP_WORD
by_parity
        lda copy
        sta piece
        tya
        clc
        adc piece
        eor piece
        and #PLANE_BANKS-1
        eor piece               ; the sum's bank, with the copy's parity
        sta piece
        tya
        and #$100-PLANE_BANKS
        eor piece
        ldy plane_sites,x
        stx piece
        tax                     ; X = the piece in this copy
        bpl array
        clc
        adc #<(plane_heads-PLANE_HEAD)
        bne store               ; always
array   lda plane_piece_lows,x
        sta (target),y
        iny
        lda plane_piece_highs,x
store   sta (target),y
        ldx piece
        inx
        inx
last    = *+1                   ; patched above
        cpx #0
        bne site
        lda front
        rts

offsets
        .for bank=0, bank<PLANE_BANKS, bank+=1
        .byte PLANE_FIRST_CROSSING+(bank*PLANE_CROSSING_BYTES)
        .next
        .bend
