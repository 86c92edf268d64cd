;=======================================================================
; All of a step that touches the tiles' records. There is a copy for each
; parity and bank, so that every array has a fixed address.
;
; This is the copy for parity 0 and bank 0, from which copies.s makes the
; others. Each is a page with its entries at the same offsets, and a short
; *crossing*. So the kernel changes bank by having four bytes patched.
;=======================================================================

PLANE_RUNS_ON   = 1<<6          ; marks from this on need the tile below
PLANE_CROSSING_BYTES = 59

; What to add to an array for a piece: this step's parity or the next's, and
; the bank to the west or the east.
PLANE_NOW       = 0
PLANE_NEXT      = PLANE_BANKS
PLANE_WESTERN   = PLANE_BANKS-1
PLANE_EASTERN   = 1
PLANE_HEAD      = $80           ; as an array: plane_heads

; A *site* is an operand that differs between the copies. For each, this has
; its offset from plane_site_base, and its piece in this copy.
PLANE_CROSSING_SITES = 7
PLANE_SITES     = PLANE_CROSSING_SITES+34
plane_sites     = *
        *= plane_sites+(2*PLANE_SITES)
plane_site_next .var plane_sites

; #plane_site piece, operand: adds one.
plane_site .macro
resume  = *
        *= plane_site_next
        .byte \2-plane_site_base, \1
plane_site_next .var *
        *= resume
        .endm

; #plane_on "instruction", piece, "index": that instruction on that piece.
plane_on .macro
        #plane_piece "array", \2
        @1 array,@3
        #plane_site \2, *-2
        .endm

; #plane_on_head "instruction", parity and bank: on the head of that queue.
plane_on_head .macro
        @1 plane_heads+\2
        #plane_site PLANE_HEAD+\2, *-1
        .endm

;-----------------------------------------------------------------------
; plane_crossing: go on into the tile below, whose marks join the run.
;
; Out:      to plane_crossed, with A = its eastern halo and Y = its low byte
; Keeps:    C
; Cost:     about 70 cycles
;-----------------------------------------------------------------------
plane_site_base .var *
plane_crossing
        .block
        ldy plane_tile
        sty plane_above
        #plane_on "ldx", PLANE_SOUTH, "y"
        stx plane_tile
        #plane_on "lda", PLANE_HIGH, "x"
front   eor #0                  ; plane_front, in each copy
        sta plane_row+1
        sta plane_row_below+1
        #plane_on "ldy", PLANE_MARKS+PLANE_NOW, "x"
        beq unmarked
        sty plane_marks
        lda #0
        #plane_on "sta", PLANE_MARKS+PLANE_NOW, "x"
        lda PLANE_STOP,y
stop    sta plane_stop
        #plane_on "ora", PLANE_WEST_HALO+PLANE_NOW, "x"
        sta plane_west
        #plane_on "ldy", PLANE_LOW, "x"
        #plane_on "lda", PLANE_EAST_HALO+PLANE_NOW, "x"
        jmp plane_crossed
unmarked                        ; finish the marks from above: of row 6, or 7
        lda #1<<1
        bit plane_marks
        bpl stop
        lda #1<<2
        bne stop                ; always
        .bend
        .assert * == (plane_crossing+PLANE_CROSSING_BYTES)
        .assert plane_site_next == (plane_sites+(2*PLANE_CROSSING_SITES))

; #plane_flush_side changes, links, halos, bank, make: passes the changes in
; tile X's outer column to the neighbour on that side. They are exactly the
; changes to its halo. Leaves A = 0, and keeps X and C. 6 cycles if there are
; none; else 45, and 12 to queue it.
plane_flush_side .macro
        lda \1
        beq done
        #plane_on "ldy", \2, "x" ; Y = the neighbour
        beq \5
made    #plane_on "eor", \3+PLANE_NEXT+\4, "y"
        #plane_on "sta", \3+PLANE_NEXT+\4, "y"
        #plane_on "lda", PLANE_MARKS+PLANE_NEXT+\4, "y"
        bne queued
        #plane_on_head "lda", PLANE_NEXT+\4
        #plane_on "sta", PLANE_QUEUE+PLANE_NEXT+\4, "y"
        #plane_on_head "sty", PLANE_NEXT+\4
        lda #0
queued  ora \1
        #plane_on "sta", PLANE_MARKS+PLANE_NEXT+\4, "y"
        lda #0
        sta \1
done
        .endm

;-----------------------------------------------------------------------
; plane_page: the page, which has three entries.
;
; flush_on  a run has left plane_above, whose marks are in A. Files them,
;           and goes on at plane_moved
; end       a run has ended in plane_tile. Files any marks, and starts the
;           next tile's run
; begin     points the kernel at this copy, and starts the run of tile A, the
;           first in the queue. Returns when the queue is empty
;
; Cost:     about 40 cycles to flush and #plane_flush_side twice; 90 to start
;           a run, or 115 in the tile above; 20 to pass a tile that needs none
;-----------------------------------------------------------------------
plane_after_page .var *
        .if FULL
        *= PLANE_COPIES
        .else
        .align 256
PLANE_COPIES    = *
plane_after_page .var *+(PLANE_COPY_PAGES*256)
        .endif
plane_site_base .var *
plane_page
        .block
; While marks are filed, X is their tile, and C is set if the run has ended.
flush_on
        clc
        ldx plane_above
        bne flush
        jsr plane_born_above
        bcc flush               ; always
marked  #plane_on "ora", PLANE_MARKS+PLANE_NEXT, "x"
        #plane_on "sta", PLANE_MARKS+PLANE_NEXT, "x"
        bne west                ; always
make_west
        jsr plane_grow_west
        bne west::made          ; always
make_east
        jsr plane_grow_east
        bne east::made          ; always
null    jsr plane_born_below
        bcs flush               ; always
goes_on jmp plane_moved

end     lda plane_changes
        beq pop
        sec
        ldx plane_tile
        beq null
flush   #plane_on "ldy", PLANE_MARKS+PLANE_NEXT, "x"
        bne marked
        #plane_on "sta", PLANE_MARKS+PLANE_NEXT, "x"
        #plane_on_head "lda", PLANE_NEXT
        #plane_on "sta", PLANE_QUEUE+PLANE_NEXT, "x"
        #plane_on_head "stx", PLANE_NEXT
west    #plane_flush_side plane_changes_west, PLANE_WEST, PLANE_EAST_HALO, PLANE_WESTERN, make_west
east    #plane_flush_side plane_changes_east, PLANE_EAST, PLANE_WEST_HALO, PLANE_EASTERN, make_east
        sta plane_changes
        bcc goes_on

pop     ldx plane_queued
skip    #plane_on "lda", PLANE_QUEUE+PLANE_NOW, "x"
first   tax                     ; X = the tile
        beq done
        #plane_on "ldy", PLANE_MARKS+PLANE_NOW, "x"
        beq skip                ; a run has taken its marks; else Y = those
        stx plane_queued
        lda PLANE_ENTRY,y
aim     sta enter+1
        lsr a                   ; an odd entry starts in the tile above
        bcs above
        lda #0
        #plane_on "sta", PLANE_MARKS+PLANE_NOW, "x"
        sty plane_marks
        lda PLANE_STOP,y
set_up  stx plane_tile
        sta plane_stop
        #plane_on "ora", PLANE_WEST_HALO+PLANE_NOW, "x"
        sta plane_west
        #plane_on "lda", PLANE_EAST_HALO+PLANE_NOW, "x"
        sta plane_east
        ora plane_west
        sta plane_any
        #plane_on "lda", PLANE_HIGH, "x"
front   eor #0                  ; plane_front, in each copy
        sta plane_row+1
        sta plane_row_below+1
        eor #PLANE_OTHER
        sta plane_out+1
        #plane_on "lda", PLANE_LOW, "x"
enter   jmp (plane_entries)

above   #plane_on "ldy", PLANE_NORTH, "x"
        #plane_on "lda", PLANE_MARKS+PLANE_NOW, "y"
        cmp #PLANE_RUNS_ON
        bcs skip                ; that tile's run will come down into this one
        txa
        #plane_on "sta", PLANE_SOUTH, "y" ; news only to the null tile
        tya
        tax
        lda #$80                ; as if its last row were marked
        sta plane_marks
        asl a
        beq set_up              ; always
done    rts

begin   ldx #0
        #plane_on_head "stx", PLANE_NOW
page    ldx #>begin
        stx plane_to_end+1
        stx plane_flush_changed+2
        stx plane_flush_same+2
crossing
        ldx #PLANE_FIRST_CROSSING
        stx plane_cross_jump+1
        bne first               ; always
        .bend
        .assert * <= (plane_page+256)
        .assert plane_site_next == (plane_sites+(2*PLANE_SITES))
        *= plane_after_page

PLANE_END       = plane_page::end-plane_page
PLANE_BEGIN     = plane_page::begin-plane_page
