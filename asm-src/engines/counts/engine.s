;=======================================================================
; The counts engine: Strickland and Vass's design, in which every cell
; keeps its neighbour count and only a change alters it.
; docs/internals/engine-counts.md describes its lists and its chain of checks.
;=======================================================================

        .include "engines/nibbles.s"
        .include "tables/counts.s"

; Each row of cells has a page, with three arrays by *place*: column + MARGIN.
PLACES          = 80+(2*MARGIN)
CELLS           = 1             ; so that place -1 is on the same page
NEW_LINKS       = CELLS+PLACES  ; the next change in the list being made
OLD_LINKS       = NEW_LINKS+PLACES ; and in the one that was applied last
FIRST           = MARGIN        ; the places of a row's first and last cells
LAST            = MARGIN+WIDTH-1
NONE            = $ff           ; ends a list

ROW_PAGES       = ENGINE_RAM
CHECK_CODE      = ROW_PAGES+(50*256) ; a page for each row
                .assert CHECK_CODE >= LENT_B_END
APPLY_CODE      = $e000         ; half a page for each row
BEYOND_PAGE     = $c400         ; the row beyond a dead edge
CHECKS_END      = $c500         ; a page of check code that only returns
SAVED_SCREEN    = $cc00

; With more changes than this a step is slow to draw, so it first saves
; the screen for engine_stop and stays abortable.
MANY_CHANGES    = 512

code_resumes    = *
                *= CHARS_ZP_END
new_heads       *= *+HEIGHT
beyond_head     *= *+1          ; of the row beyond a dead edge; never written
old_heads       *= *+HEIGHT
screen_saved    *= *+1
cell_row        *= *+1

; The operands that differ from one row's code to another's: see rows.s.
; The pages of the three rows are also the high bytes of pointers.
blanks          = *
above           *= *+2
here            *= *+2
below           *= *+2
above_head      *= *+1
here_head       *= *+1
below_head      *= *+1
here_old_head   *= *+1
row_screen      *= *+2
row_colours     *= *+1          ; high byte
row_bit_of      *= *+1          ; low byte
row_number      *= *+1
row_check       *= *+1          ; high byte
row_applied     *= *+2          ; where engine_step goes on after the row
BLANKS          = *-blanks
                .assert * <= ENGINE_ZP_END

                *= CHECK_CODE   ; labels for profiles and monitors
check_rows      *= APPLY_CODE
apply_rows      *= code_resumes

        .include "engines/counts/rows.s"
        .include "engines/counts/start.s"

DISPATCH_BYTES  = 7             ; of a row, in engine_step

;-----------------------------------------------------------------------
; engine_step: see docs/internals/engines.md.
;
; Clobbers: A, X, Y
; Cost:     6 cycles a row, 40 more for one with a change, and about 205
;           for each change
;-----------------------------------------------------------------------
engine_step
        .if FULL
        #next_colour
        #allow_abort
        #clear_counts
        .endif
        clc
first_check
        jsr CHECKS_END+CHECK_ENTRY ; the page is set below

        .if FULL
        .block
        lda deaths+1            ; it still includes the births
        cmp #>MANY_CHANGES
        bcc few
        jsr save_screen
        beq saved               ; always
few     lsr step_abortable
saved
        .bend
        .endif

        ; Apply each new list. Y is the page of the last row that had one.
        ldy #>CHECKS_END
dispatch
        .block
        .for row=0, row<HEIGHT, row+=1
        ldx new_heads+row
        bmi +
        jmp APPLY_CODE+(row*128)
+       .next
        .bend
        .assert *-dispatch == (HEIGHT*DISPATCH_BYTES)
        sty first_check+2

        .if FULL
        lda #0
        sta step_abortable
        sta screen_saved
        sec
        lda deaths
        sbc births
        sta deaths
        lda deaths+1
        sbc births+1
        sta deaths+1
        jmp step_counted
        .else
        rts
        .endif

        .if WRAP
; #move_count row, from, to: moves a count from a margin to a cell.
move_count .macro
        ldy #CELLS+\2
        lda (\1),y
        pha
        lda #0
        sta (\1),y
        pla
        ldy #CELLS+\3
        clc
        adc (\1),y
        sta (\1),y
        .endm

; #join_end margin, cell, margin beside that cell.
join_end .macro
        #move_count above, \1, \2
        #move_count here, \1, \2
        #move_count below, \1, \2
        lda old_heads,x
        ldy #OLD_LINKS+\3
        sta (here),y
        lda #\3
        sta old_heads,x
        .endm

;-----------------------------------------------------------------------
; join_ends: carry a row's changes at either end across the seam.
;
; They have altered the counts in the margins of three rows. Those move
; to the cells at the other end, and the margin place there joins the
; old list, so that these cells are checked.
;
; In:       X       the row
; Clobbers: A, Y, above, here, below
; Cost:     about 190 cycles for one end
;-----------------------------------------------------------------------
join_ends
        .block
        jsr point_at_rows
        ldy #CELLS+FIRST-1
        lda (here),y
        beq right
        #join_end FIRST-1, LAST, LAST+1
right   ldy #CELLS+LAST+1
        lda (here),y
        beq done
        #join_end LAST+1, FIRST, FIRST-1
done    rts
        .bend
        .endif

        .if FULL
; #copy_screen from, to. Clobbers A and X.
copy_screen .macro
        ldx #SCREEN_QUARTER
-       .for quarter=0, quarter<4, quarter+=1
        lda \1+(quarter*SCREEN_QUARTER)-1,x
        sta \2+(quarter*SCREEN_QUARTER)-1,x
        .next
        dex
        bne -
        .endm

;-----------------------------------------------------------------------
; save_screen: keep the old generation's picture while a slow step draws.
;
; Out:      Z       set
; Clobbers: A, X
; Cost:     about 11,300 cycles
;-----------------------------------------------------------------------
save_screen
        #copy_screen SCREEN, SAVED_SCREEN
        inc screen_saved
        txa
        rts

;-----------------------------------------------------------------------
; engine_stop: see docs/internals/engines.md.
;
; Clobbers: A, X
; Cost:     14 cycles, or 11,300 after a slow step was abandoned
;-----------------------------------------------------------------------
engine_stop
        lsr screen_saved
        bcc +
        #copy_screen SAVED_SCREEN, SCREEN
+       rts
        .endif
