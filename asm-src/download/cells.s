;=======================================================================
; The title's Life: 40x25 cells, one a character, on the screen itself.
;
; A screen code says how old a cell is, or how long it has been dead. The
; glyphs of those codes are redrawn each frame, so that every newborn cell
; swells and every dying one shrinks at no cost per cell.
;=======================================================================

CELL_TRACE      = 58            ; once alive
CELL_GLOW       = 59
CELL_DYING      = 60
CELL_BORN       = 61            ; from here on, alive
CELL_ALIVE      = 62
CELL_OLD        = 63
CELL_KINDS      = 6

; For each cell, the living ones among it and its eight neighbours, and
; bit 7 if it is alive or fading.
neighbours      = TITLE_SCREEN+$0400
ACTIVE          = $80

; The cells that change in the next generation, in the order of the screen.
change_low      = LOGO_FONT+$0200
change_high     = LOGO_FONT+$0300
change_code     = LOGO_FONT+$0400

bead_frame      .byte 0         ; this frame's index in bead_sizes
changes_ready   .byte 0         ; bit 7: the list waits for the animation to end

; The offsets of a 3x3 block, from its top left cell.
around  .byte 0, 1, 2
        .byte SCREEN_COLUMNS, SCREEN_COLUMNS+1, SCREEN_COLUMNS+2
        .byte 2*SCREEN_COLUMNS, (2*SCREEN_COLUMNS)+1, (2*SCREEN_COLUMNS)+2

;-----------------------------------------------------------------------
; cells_run: work out each generation while the last is being animated.
; It never returns.
;
; Cost:     about 50,000 cycles a generation
;-----------------------------------------------------------------------
cells_run
        .block
        ldy #0
        sty pointer
        sty other_pointer

        jsr first_page
look    lda (pointer),y         ; Y = the cell within its page
        eor #CELL_OLD           ; A = CELL_OLD - its code
        cmp #CELL_OLD-CELL_GLOW+1
        bcs looked
        cmp #CELL_OLD-CELL_BORN+1
        lda (other_pointer),y
        ora #ACTIVE
        sta (other_pointer),y
        bcs looked
        tya
        pha
        sbc #SCREEN_COLUMNS     ; C is clear, so up and one to the left
        sta corner+1
        lda other_pointer+1
        sbc #0
        sta corner+2
        ldy #8
spread  ldx around,y
corner  inc neighbours,x
        dey
        bpl spread
        pla
        tay
looked  iny
        bne look
        jsr next_page
        bne look

        jsr first_page
        ldx #0                  ; the number of changes
judge   lda (other_pointer),y
        beq judged
        cmp #3
        beq born
        cmp #ACTIVE
        bcc clear
        lda (pointer),y
        cmp #CELL_BORN
        lda (other_pointer),y
        bcs alive
        cmp #ACTIVE+3
        beq born
        lda (pointer),y
        sec
        sbc #1                  ; it fades
        bne change              ; always
born    lda #CELL_BORN
        bne change              ; always
alive   sbc #ACTIVE+3
        cmp #2                  ; it lives on with 3 or 4, itself included
        lda #CELL_DYING
        bcs change
        lda (pointer),y
        cmp #CELL_OLD
        beq clear
        adc #1                  ; C is clear

change  sta change_code,x
        tya
        sta change_low,x
        lda pointer+1
        sta change_high,x
        inx
clear   lda #0
        sta (other_pointer),y
judged  iny
        bne judge
        jsr next_page
        bne judge

        stx last+1
        ror changes_ready       ; C is set
wait    bit changes_ready
        bmi wait

; The beam has just passed the last cell, and this loop stays ahead of it.
        ldx #0
show    lda change_high,x
        sta pointer+1
        eor #>(COLOUR_RAM:TITLE_SCREEN)
        sta other_pointer+1
        ldy change_code,x
        lda cell_colours-CELL_TRACE,y
        ldy change_low,x
        sta (other_pointer),y
        lda change_code,x
        sta (pointer),y
        inx
last    cpx #0                  ; the number of changes
        bne show
        jmp cells_run

; first_page, next_page: point at a page of the screen and of `neighbours`.
; Out: Z and C are set after the last page.
first_page
        lda #(TITLE_SCREEN/256)-1
        sta pointer+1
next_page
        inc pointer+1
        lda pointer+1
        eor #>(neighbours:TITLE_SCREEN)
        sta other_pointer+1
        lda pointer+1
        cmp #>neighbours
        rts
        .bend

;-----------------------------------------------------------------------
; cells_animate: draw the next frame's beads into the cells' glyphs. After
; the last frame, start again as soon as the next generation is ready.
;
; Clobbers: A, X, Y
; Cost:     at most 1,800 cycles
;-----------------------------------------------------------------------
cells_animate
        .block
        ldx bead_frame
        cpx #bead_sizes_end-bead_sizes
        bne draw
        asl changes_ready
        bcc done
        ldx #0
draw    ldy #0
glyph   stx bead_frame
        lda bead_sizes,x
        tax
line    lda beads,x
        sta font+(CELL_TRACE*8),y
        sta LOGO_FONT+(CELL_TRACE*8),y
        inx
        iny
        tya
        and #7
        bne line
        inc bead_frame
        ldx bead_frame
        cpy #CELL_KINDS*8
        bne glyph
done    rts
        .bend
