;=======================================================================
; All of a step that touches the tiles' records. It is assembled once for
; each parity and bank, so that every array has a fixed address.
;
; Each copy of #plane_bank_code is a page, with its entries at the same
; offsets. So the kernel changes bank by having four bytes patched.
;=======================================================================

; #plane_flush_side changes, links, halos, marks, queue, head, make: passes
; the changes in tile X's outer column to the neighbour on that side. They
; are exactly the changes to its halo. Leaves A = 0, and keeps X and C.
; 6 cycles if there are none; else 45, and 12 to queue it.
plane_flush_side .macro
        lda \1
        beq done
        ldy \2,x                ; Y = the neighbour
        beq \7
made    eor \3,y
        sta \3,y
        lda \4,y
        bne queued
        lda \6
        sta \5,y
        sty \6
        lda #0
queued  ora \1
        sta \4,y
        lda #0
        sta \1
done
        .endm

;-----------------------------------------------------------------------
; #plane_bank_code parity, bank: the page, which has three entries.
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
plane_bank_code .macro
now     = (\1*PLANE_BANKS)      ; what picks this step's array, and the next's
next    = PLANE_BANKS-now
to_west = (\2+PLANE_BANKS-1)%PLANE_BANKS
to_east = (\2+1)%PLANE_BANKS
        #plane_piece "due", PLANE_MARKS+now+\2
        #plane_piece "due_queue", PLANE_QUEUE+now+\2
        #plane_piece "west_halos", PLANE_WEST_HALO+now+\2
        #plane_piece "east_halos", PLANE_EAST_HALO+now+\2
        #plane_piece "marks", PLANE_MARKS+next+\2
        #plane_piece "queue", PLANE_QUEUE+next+\2
        #plane_piece "west_marks", PLANE_MARKS+next+to_west
        #plane_piece "west_queue", PLANE_QUEUE+next+to_west
        #plane_piece "halos_of_west", PLANE_EAST_HALO+next+to_west
        #plane_piece "east_marks", PLANE_MARKS+next+to_east
        #plane_piece "east_queue", PLANE_QUEUE+next+to_east
        #plane_piece "halos_of_east", PLANE_WEST_HALO+next+to_east
        #plane_piece "norths", PLANE_NORTH+\2
        #plane_piece "souths", PLANE_SOUTH+\2
        #plane_piece "wests", PLANE_WEST+\2
        #plane_piece "easts", PLANE_EAST+\2
        #plane_piece "highs", PLANE_HIGH+\2
        #plane_piece "lows", PLANE_LOW+\2
heads   = plane_heads+next

        .page
; While marks are filed, X is their tile, and C is set if the run has ended.
flush_on
        clc
        ldx plane_above
        bne flush
        jsr plane_born_above
        bcc flush               ; always
marked  ora marks,x
        sta marks,x
        bne sides               ; always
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
flush   ldy marks,x
        bne marked
        sta marks,x
        lda heads+\2
        sta queue,x
        stx heads+\2
sides
west    #plane_flush_side plane_changes_west, wests, halos_of_west, west_marks, west_queue, heads+to_west, make_west
east    #plane_flush_side plane_changes_east, easts, halos_of_east, east_marks, east_queue, heads+to_east, make_east
        sta plane_changes
        bcc goes_on

pop     ldx plane_queued
skip    lda due_queue,x
first   tax                     ; X = the tile
        beq done
        ldy due,x               ; Y = its marks, unless a run has taken them
        beq skip
        stx plane_queued
        lda PLANE_ENTRY,y
        sta enter+1
        lsr a                   ; an odd entry starts in the tile above
        bcs above
        lda #0
        sta due,x
        sty plane_marks
        lda PLANE_STOP,y
set_up  stx plane_tile
        sta plane_stop
        ora west_halos,x
        sta plane_west
        lda east_halos,x
        sta plane_east
        ora plane_west
        sta plane_any
        lda highs,x
        .if \1
        eor #PLANE_OTHER
        .endif
        sta plane_row+1
        sta plane_row_below+1
        eor #PLANE_OTHER
        sta plane_out+1
        lda lows,x
enter   jmp (plane_entries)

above   ldy norths,x
        lda due,y
        cmp #PLANE_RUNS_ON
        bcs skip                ; that tile's run will come down into this one
        txa
        sta souths,y            ; news only to the null tile
        tya
        tax
        lda #$80                ; as if its last row were marked
        sta plane_marks
        asl a
        beq set_up              ; always
done    rts

        *= flush_on+PLANE_BEGIN
begin   ldx #0
        stx plane_heads+now+\2
        ldx #>begin
        stx plane_to_end+1
        stx plane_flush_changed+2
        stx plane_flush_same+2
        ldx #(\2*PLANE_CROSSING_BYTES)+1
        stx plane_cross_jump+1
        bne first               ; always
        .endpage
        .endm

;-----------------------------------------------------------------------
; #plane_crossing parity, bank: goes on into the tile below, whose marks
; join the run.
;
; Out:      to plane_crossed, with A = its eastern halo and Y = its low byte
; Keeps:    C
; Cost:     about 68 cycles
;-----------------------------------------------------------------------
plane_crossing .macro
now     = (\1*PLANE_BANKS)
        #plane_piece "due", PLANE_MARKS+now+\2
        #plane_piece "west_halos", PLANE_WEST_HALO+now+\2
        #plane_piece "east_halos", PLANE_EAST_HALO+now+\2
        #plane_piece "souths", PLANE_SOUTH+\2
        #plane_piece "highs", PLANE_HIGH+\2
        #plane_piece "lows", PLANE_LOW+\2
        *= plane_crossings+(\1*256)+(\2*PLANE_CROSSING_BYTES)+1
start   ldy plane_tile
        sty plane_above
        ldx souths,y
        stx plane_tile
        lda highs,x
        .if \1
        eor #PLANE_OTHER
        .endif
        sta plane_row+1
        sta plane_row_below+1
        ldy due,x
        beq unmarked
        sty plane_marks
        lda #0
        sta due,x
        lda PLANE_STOP,y
stop    sta plane_stop
        ora west_halos,x
        sta plane_west
        ldy lows,x
        lda east_halos,x
        jmp plane_crossed
unmarked                        ; finish the marks from above: of row 6, or 7
        lda #1<<1
        bit plane_marks
        bpl stop
        lda #1<<2
        bne stop                ; always
        .assert * <= (start+PLANE_CROSSING_BYTES)
        .endm

PLANE_RUNS_ON   = 1<<6          ; marks from this on need the tile below
PLANE_CROSSING_BYTES = 59
PLANE_BEGIN     = 235           ; the offset of `begin`, which ends the page

; Parity 0 comes first, as plane_flush and plane_grow expect.
        .align 256
plane_copies
plane_copy_0    #plane_bank_code 0, 0
        .for plane_copy=1, plane_copy<(2*PLANE_BANKS), plane_copy+=1
        .align 256
        #plane_bank_code plane_copy/PLANE_BANKS, plane_copy%PLANE_BANKS
        .next
PLANE_END       = plane_copy_0::end-plane_copies

; A page for each parity. None is at its first byte, for the sake of `begin`.
        .align 256
plane_crossings
        .for plane_copy=0, plane_copy<(2*PLANE_BANKS), plane_copy+=1
        #plane_crossing plane_copy/PLANE_BANKS, plane_copy%PLANE_BANKS
        .next
