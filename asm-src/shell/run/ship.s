;=======================================================================
; Finding that the field is its checkpoint, moved: a spaceship.
;
; A field's *anchor* is its first cell in reading order. That order begins
; half a torus away from the checkpoint's cells, so no seam upsets it. If the
; population is the checkpoint's, the two anchors tell how far a ship would
; have gone, and every cell is then looked for there. Every routine here
; clobbers A, X and Y.
;=======================================================================

SHIP_CELLS      = 1024          ; it has fewer than this,
SHIP_PERIOD     = 128           ; and a shorter period
SHIP_LOOKS      = 24            ; generations of that population that are looked at
SHIP_TICKS      = 30            ; that the answer stays

        #rare_variables
ship_looks      *= *+1          ; that are left
ship_named      *= *+1          ; not 0: the search has found one
ship_cells      *= *+2          ; the checkpoint's population
        #corner_variables SHIP_CORNER
ship_speed      *= *+PAIR       ; how far it goes along each axis, in the low bytes
ship_origin     *= *+PAIR       ; of the reading order
ship_then       *= *+PAIR       ; the checkpoint's anchor, from ship_origin
ship_now        *= *+PAIR       ; the field's; later, the way from it to ship_then
        #code

;-----------------------------------------------------------------------
; ship_begin: a new checkpoint is the field on show. Look for a ship from
; here if A is SEEK_PERIOD.
;
; Cost:     cells_visit twice
;-----------------------------------------------------------------------
ship_begin
        .block
        ldx #0
        stx ship_looks
        stx ship_named
        and #$80+SEEK_PERIOD
        cmp #SEEK_PERIOD
        bne ship_done
        lda #<first
        ldy #>first
        clc
        jsr ship_visit
        bcc ship_done
        jsr ship_anchor
        bcs ship_done
        #copy_bytes ship_now, ship_then, PAIR
        lda #SHIP_LOOKS
        sta ship_looks
        rts

first   #point_opposite ship_origin
        sec
        rts
        .bend

; ship_anchor: find ship_now and ship_cells. Sets C if there are too many.
; ship_visit: cells_visit, which a key may abandon.
ship_anchor
        lda #0
        sta ship_cells
        sta ship_cells+1
        lda #$ff
        sta ship_now+PAIR-1
        lda #<ship_cell
        ldy #>ship_cell
        clc
ship_visit
        php
        #allow_abort
        plp
        jsr cells_visit
        php
        lsr step_abortable
        plp
ship_done
        rts

ship_cell
        .block
        ldy #ship_origin-ship_origin
        jsr ship_from
        #compare_long point, ship_now
        .assert AXIS_Y > AXIS_X
        bcs count
        #copy_bytes point, ship_now, PAIR
count   #inc_word ship_cells
        lda ship_cells+1
        cmp #>SHIP_CELLS
        rts
        .bend

; ship_less: take the pair Y bytes after ship_origin from the point.
; ship_from: the same, round the torus.
ship_from
        jsr ship_less
        jmp point_round
ship_less
        .block
        ldx #0
        jsr axis
axis    sec
        jsr byte
byte    lda point,x
        sbc ship_origin,y
        sta point,x
        inx
        iny
        rts
        .bend

;-----------------------------------------------------------------------
; ship_watch: is the field a ship, A generations after the checkpoint?
;
; Out:      C       set if so
; Needs:    the engine is running, between two steps
; Cost:     figures_count while it looks, and cells_visit if the count is right
;-----------------------------------------------------------------------
ship_watch
        .block
        .assert SHIP_PERIOD == $80
        tax
        bpl young
        lda #0
        sta ship_looks
young   lda ship_looks
        beq no
        jsr figures_count
        lda population
        cmp ship_cells
        bne no
        lda population+1
        cmp ship_cells+1
        bne no
        dec ship_looks
        jsr ship_anchor
        #copy_bytes ship_then, point, PAIR
        ldy #ship_now-ship_origin
        jsr ship_less
        #copy_bytes point, ship_now, PAIR

        ldx #AXIS_Y             ; nothing is quicker than a cell a generation
axis    lda point,x
        ldy point+1,x
        beq far
        iny
        bne no
        eor #$ff
        tay
        iny
        beq no
        tya
far     sta ship_speed,x
        lda period_age
        cmp ship_speed,x
        bcc no
        dex
        dex
        beq axis
        lda ship_speed+AXIS_X
        ora ship_speed+AXIS_Y
        beq no

        jsr record_top
        lda #<moved
        ldy #>moved
        sec
        jsr ship_visit
        bcs no
        inc ship_named
        sec
        rts
no      clc
        rts

moved   ldy #ship_now-ship_origin
        jsr ship_from
        jmp cell_missing
        .bend

; ship_report: say its speed, such as (2,1)c/6.
ship_report
        .block
        lda #SHIP_TICKS
        jsr say_for
        .screen TITLE_INK, "Spaceship (", TEXT_END
        lda ship_speed+AXIS_X
        ldx ship_speed+AXIS_Y
        cmp ship_speed+AXIS_Y
        bcs sorted
        tax
        lda ship_speed+AXIS_Y
sorted  stx ship_speed+AXIS_Y
        jsr print_byte
        #words ","
        lda ship_speed+AXIS_Y
        jsr print_byte
        #words ")c/"
        lda period_age
        jmp print_byte
        .bend
