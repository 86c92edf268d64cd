;=======================================================================
; The counts and the colours, for the full build: only when the shell asks.
;
; A step pays nothing for them. It queues every tile that changes, and so
; overwrites one of its two PLANE_QUEUE links. A *review* leaves a note in
; both links of each tile that is not queued, with bits that no tile number
; has. While both notes last, the tile has not changed:
;
;   first link    the cells alive in both bitmaps
;   second link   the cells alive in only the front, if as many are alive in
;                 only the back; and PLANE_COOLING
;=======================================================================

PLANE_NOTE      = $e0
PLANE_COOLING   = $10           ; its colour has yet to reach the last
PLANE_UNCOUNTED = $0f           ; the notes cannot hold its counts
        .assert PLANE_RECORDS <= PLANE_NOTE

PLANE_LONGEST_WAIT = 5          ; ticks, so that no figure grows two seconds old

plane_review_resume = *
                *= plane_scratch
plane_notes_2   *= *+2          ; with a tile in Y, its second link,
plane_due       *= *+2          ; and its marks
plane_totals    *= *+6          ; words: cells alive in both, born and dead
plane_counts    *= *+3          ; a tile's: in either, the front and the back
plane_work      *= *+1          ; in units of about 500 cycles, up to 255
                .assert * <= ENGINE_ZP_END
                *= plane_review_resume
plane_notes     = plane_queues
PLANE_IN_BOTH   = 0
PLANE_BORN      = 2
PLANE_DEAD      = 4

; As a screen holds them, the colours of a tile as it cools.
plane_ramp
        .byte PLANE_HOT, LIGHT_GREEN<<4, CYAN<<4, LIGHT_BLUE<<4
PLANE_COLDEST   = *-plane_ramp-1

; By 0 to 127, how many bits are set.
cell_counts
        .for plane_number=0, plane_number<128, plane_number+=1
        .byte bits(plane_number)
        .next

; #plane_total word: adds A to one of plane_totals.
plane_total .macro
        clc
        adc plane_totals+\1
        sta plane_totals+\1
        bcc done
        inc plane_totals+\1+1
done
        .endm

; #plane_count byte: adds the cells in A to one of plane_counts. Clobbers X.
plane_count .macro
        lsr a                   ; the adc adds this cell
        tax
        lda cell_counts,x
        adc plane_counts+\1
        sta plane_counts+\1
        .endm

;-----------------------------------------------------------------------
; engine_count: see docs/internals/engines.md. It counts whatever is asked.
;
; Clobbers: X, Y
; Cost:     55 cycles for a tile that has its notes, or 330 while it cools;
;           else plane_review
;-----------------------------------------------------------------------
engine_count
        .block
        #allow_abort
        lda #0
        ldx #6
zero    sta plane_totals-1,x
        dex
        bne zero
        lda #8                  ; drawing the status row
        sta plane_work

        lda #PLANE_BANKS-1
bank    jsr plane_select
        ldx plane_bank
        #plane_point_at plane_notes_2, PLANE_QUEUE+PLANE_BANKS
        lda plane_front
        beq marks
        lda #PLANE_BANKS
marks   ora plane_bank
        jsr plane_get_piece
        #copy_word plane_array, plane_due
        ldx plane_bank
        lda plane_tops,x
        beq counted
        tay                     ; Y = the tile
        lsr a
        lsr a
        lsr a
        jsr plane_add_work

tile    lda (plane_notes),y
        eor #PLANE_NOTE
        cmp #$100-PLANE_NOTE
        bcs review
        tax
        lda (plane_notes_2),y
        eor #PLANE_NOTE
        beq still
        cmp #PLANE_UNCOUNTED
        bcs cooling
        jsr plane_total_swing
still   txa
        #plane_total PLANE_IN_BOTH
next    dey
        bne tile
counted ldx plane_bank
        dex
        txa
        bpl bank

        lsr step_abortable
        #copy_bytes plane_totals+PLANE_BORN, births, 4
        lda plane_totals+PLANE_IN_BOTH
        clc
        adc births
        sta population
        lda plane_totals+PLANE_IN_BOTH+1
        adc births+1
        sta population+1
        lda plane_work
        jmp plane_wait

cooling eor #PLANE_COOLING
        cmp #PLANE_UNCOUNTED
        bcs review
        sta plane_review::note
        jsr plane_total_swing
        txa
        sta plane_review::both
        #plane_total PLANE_IN_BOTH
        sty plane_review::either
        sty plane_new           ; it has cells, so it has not been freed
        jsr plane_review::cool
        jmp on
review  lda (plane_highs),y
        beq on_free
        jsr plane_review
on      ldy plane_new
on_free jmp next
        .bend

; plane_total_swing: add A to the cells born, and to the dead. Keeps X and Y.
plane_total_swing
        pha
        #plane_total PLANE_BORN
        pla
plane_total_dead
        #plane_total PLANE_DEAD
        rts

; plane_add_work: add A to plane_work, stopping at 255. Keeps X and Y.
plane_add_work
        clc
        adc plane_work
        bcc +
        lda #$ff
+       sta plane_work
        rts

;-----------------------------------------------------------------------
; plane_wait: the ticks to leave between reviews that do work A, so that they
; take about a twenty-fifth of the time.
;
; Out:      A       the ticks
;           C       set
;-----------------------------------------------------------------------
plane_wait
        .rept 5
        lsr a
        .next
        cmp #PLANE_LONGEST_WAIT
        bcc +
        lda #PLANE_LONGEST_WAIT-1
+       tax
        inx
        txa
        sec
        rts

;-----------------------------------------------------------------------
; plane_review: count tile Y into plane_totals, paint it, and leave its notes.
;
; A tile that has changed is hot, and so is an empty one, ready for whatever
; moves in. Any other cools by one colour.
;
; Out:      plane_new  the tile
; Clobbers: A, X, Y
; Cost:     about 430 cycles, and 60 for each row with cells
;-----------------------------------------------------------------------
plane_review
        .block
either  = plane_counts
both    = plane_temp
born    = plane_temp+1
note    = plane_temp+2
painted = plane_temp+3
        sty plane_new
        lda #1
        jsr plane_add_work
        lda #0
        sta plane_counts
        sta plane_counts+1
        sta plane_counts+2
        sta note
        jsr plane_point
row     lda (plane_cells),y
        ora (plane_old_cells),y
        beq empty
        #plane_count 0
        lda (plane_cells),y
        #plane_count 1
        lda (plane_old_cells),y
        #plane_count 2
empty   dey
        bpl row

        lda either
        beq paint
        sec
        sbc plane_counts+2
        sta born
        #plane_total PLANE_BORN
        lda either
        sec
        sbc plane_counts+1
        tax                     ; X = the dead
        jsr plane_total_dead
        lda plane_counts+1
        sec
        sbc born
        sta both
        #plane_total PLANE_IN_BOTH
        lda #PLANE_UNCOUNTED
        cpx born
        bne noted
        ldy either
        cpy #PLANE_UNCOUNTED    ; so that both numbers are small enough
        bcs noted
        txa
noted   sta note
        .byte SKIP_WORD
paint   sta both

        bit colour_on
        bpl notes
cool    ldy plane_new           ; engine_count joins here if the notes hold the counts
        jsr plane_place_of
        ldx #0                  ; X = its new place in the ramp
        lda (plane_place,x)
        beq notes               ; a lodger
        sta painted
        lda either
        beq colour
        lda (plane_notes),y
        and (plane_notes_2),y
        cmp #PLANE_NOTE
        bcc cooling
        lda painted
find    inx
        cpx #PLANE_COLDEST
        beq colour
        cmp plane_ramp-1,x
        bne find
cooling lda note
        ora #PLANE_COOLING
        sta note
colour  lda plane_ramp,x
        cmp painted
        beq notes
        jsr plane_paint

notes   ldy plane_new
        lda (plane_due),y
        bne done                ; it is in a queue
        lda both
        ora #PLANE_NOTE
        sta (plane_notes),y
        lda note
        ora #PLANE_NOTE
        sta (plane_notes_2),y
done    rts
        .bend

;-----------------------------------------------------------------------
; engine_paint_plain: see docs/internals/engines.md.
;
; Needs:    the engine is stopped
; Clobbers: A, X, Y
; Cost:     about 130 cycles a tile
;-----------------------------------------------------------------------
engine_paint_plain
        .block
        lda #PLANE_PLAIN
        bit colour_on
        bpl chosen
        lda #PLANE_HOT
chosen  sta plane_colour
        jsr plane_first_tile
        beq done
tile    jsr plane_place_of
        ldy #0
        lda (plane_place),y
        beq next                ; a lodger
        lda plane_colour
        sta (plane_place),y
next    jsr plane_next_tile
        bne tile
done    rts
        .bend
