;=======================================================================
; The ring: a stack of bytes in HISTORY_RAM, whose oldest give way to new
; ones. history.s says what they mean.
;
; A place in it is a *depth* below the top. Bytes are pushed above the top,
; and count only once ring_commit has moved it, so a key may abandon that.
; Words are passed in A (low) and X (high). Every routine here clobbers A
; and Y.
;=======================================================================

        .ifndef HISTORY_HAS_GAPS
HISTORY_HAS_GAPS = 0
        .endif
RING_BYTES      = HISTORY_END-HISTORY_RAM-RING_GAPS
RING_PAGES      = RING_BYTES/256
        .assert RING_PAGES < 64

OPCODE_STA_Y    = $91           ; both (zp),y
OPCODE_CMP_Y    = $d1

ring_ptr        = field_ptr

        #busy_variables
ring_top        *= *+2          ; from the ring's first byte
ring_size       *= *+2          ; the depth down to which bytes are still there
ring_guard      *= *+2          ; and down to which they are precious, or 0
RING_STATE      = *-ring_top
ring_page       *= *+1          ; of ring_ptr, counted like ring_top, but not wrapped
        #rare_variables
ring_marked     *= *+RING_STATE ; a copy of those three
        #code

; #history_gap first, end: the engine's #history_gaps leaves out those pages.
history_gap .segment
        cmp #>(\1)
        bcc ring_paged
        adc #(((\2)-(\1))/256)-1 ; C is set
ring_gaps       .var ring_gaps+((\2)-(\1))
        .endm

; #bank_in, #bank_out: round one access, if the ring reaches beneath I/O.
bank_in .macro
        .if HISTORY_END > IO_AREA
        php
        sei
        dec CPU_PORT
        .endif
        .endm
bank_out .macro
        .if HISTORY_END > IO_AREA
        inc CPU_PORT
        plp
        .endif
        .endm

;-----------------------------------------------------------------------
; ring_measure: get ready to push above the top, but store nothing.
; ring_open: the same, storing.
; ring_seek: get ready to pop what lies below depth A, X.
;
; Clobbers: X
;-----------------------------------------------------------------------
ring_measure
        lda #OPCODE_CMP_Y
        .byte SKIP_WORD
ring_open
        lda #OPCODE_STA_Y
        sta ring_store
        .if HISTORY_HAS_GAPS
        sta ring_store_low
        .endif
        lda #0
        tax
ring_seek
        eor #$ff
        sec
        adc ring_top
        sta ring_ptr
        txa
        eor #$ff
        adc ring_top+1
ring_to_page
        sta ring_page
        jsr ring_wrap
        clc
        adc #>HISTORY_RAM
ring_gaps       .var 0
        .if HISTORY_HAS_GAPS
        #history_gaps
        .endif
RING_GAPS       = ring_gaps
ring_paged
        sta ring_ptr+1
        rts

; ring_wrap: bring page A, up to a lap too low or too high, into the ring.
ring_wrap
        tay
        bpl +
        clc
        adc #RING_PAGES
+       cmp #RING_PAGES
        bcc +
        sbc #RING_PAGES
+       rts

;-----------------------------------------------------------------------
; ring_push: push A.
; ring_pop: pop A, with Z to match.
;
; Keeps:    X
; Cost:     22 cycles, 17 more beneath I/O, and about 50 to turn a page
;-----------------------------------------------------------------------
ring_push
        ldy #0
        .if HISTORY_HAS_GAPS
        bit ring_ptr+1
        bmi ring_push_high
        .assert ENGINE_RAM <= $8000
ring_store_low
        sta (ring_ptr),y        ; or cmp, after ring_measure
        inc ring_ptr
        beq +
        rts
ring_push_high
        .endif
        #bank_in
ring_store
        sta (ring_ptr),y        ; or cmp, after ring_measure
        #bank_out
        inc ring_ptr
        beq +
        rts
+       ldy ring_page
        iny
        tya
        jmp ring_to_page

ring_pop
        lda ring_ptr
        bne +
        ldy ring_page
        dey
        tya
        jsr ring_to_page
+       dec ring_ptr
        ldy #0
        #bank_in
        lda (ring_ptr),y
        #bank_out
        tay
        rts

; ring_pushed: A, X = how many bytes have been pushed above the top.
ring_pushed
        lda ring_ptr
        sec
        sbc ring_top
        tay
        lda ring_page
        sbc ring_top+1
        tax
        tya
        rts

;-----------------------------------------------------------------------
; ring_commit: make what has been pushed part of the stack.
; ring_move: move the top up by A, X, or down if that is negative.
;
; Needs:    ring_shorten has made room
; Clobbers: X, scratch
;-----------------------------------------------------------------------
ring_commit
        jsr ring_pushed
ring_move
        .block
distance        = scratch
        sta distance
        stx distance+1
        ldx #ring_guard-ring_top
        lda ring_guard
        ora ring_guard+1
        beq next
word    lda ring_top,x          ; X = each of the three words
        clc
        adc distance
        sta ring_top,x
        lda ring_top+1,x
        adc distance+1
        sta ring_top+1,x
next    dex
        dex
        bpl word
        jsr ring_wrap
        sta ring_top+1
        bit ring_guard+1
        bmi ring_unguard
        rts
        .bend

; ring_unguard: let any byte give way. ring_protect: ring_guard = A, X.
ring_unguard
        lda #0
        tax
ring_protect
        sta ring_guard
        stx ring_guard+1
        rts

; ring_shorten: forget all below depth A, X, which is less than ring_size.
ring_shorten
        sta ring_size
        stx ring_size+1
        rts

; ring_mark: remember the stack. ring_return: go back to that, which needs
; that nothing has been pushed since. Both clobber X.
ring_mark
        #copy_bytes ring_top, ring_marked, RING_STATE
ring_return
        #copy_bytes ring_marked, ring_top, RING_STATE
        rts
