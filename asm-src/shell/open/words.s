;=======================================================================
; What is printed about the plane in place of a box's size and edges. Every
; routine here clobbers A, X and Y.
;=======================================================================

; #say_edges: begins a message with what lies beyond the screen.
say_edges .macro
        #message "No edges, "
        .endm

; print_grid: print the suffix that a rule has in Golly. The plane's has none.
print_grid
        rts

; #print_cursor: prints the cursor's cell, as from the window's first corner.
print_cursor .macro
        jsr print_place
        .endm

print_place
        .block
        ldx #AXIS_X
        jsr axis
        lda #","
        jsr print_char
        ldx #AXIS_Y
axis    jsr window_cell
        lda cursor,x
        clc
        adc number
        sta number
        lda cursor+1,x
        adc number+1
        sta number+1
        bcc sign
        #inc_word number+2
sign    bit number+3
        bpl digits
        lda #"-"
        jsr print_char
        ldx #256-4
        sec
negate  lda #0
        sbc number+4,x          ; the index wraps round the zero page
        sta number+4,x
        inx
        bne negate
digits  jmp print_number
        .bend
