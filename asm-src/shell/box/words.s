;=======================================================================
; What is printed about a box: its edges, its size and a cell's place. Every
; routine here clobbers A, X and Y.
;=======================================================================

; say_edges: begin a message with the edges that are in force.
say_edges
        lda edges_wrap
        beq +
        #message "Edges wrap, "
        rts
+       #message "Dead edges, "
        rts

; print_grid: print the suffix that a rule has in Golly, such as :T80,48.
print_grid
        #words ":"
        lda #"T"
        ldx edges_wrap
        bne +
        lda #"P"
+       jsr print_petscii
        lda #","                ; falls through

; print_size: print WIDTH and HEIGHT with screen code A between them.
print_size
        pha
        lda #<WIDTH
        ldx #>WIDTH
        jsr print_word
        pla
        jsr print_char
        lda #HEIGHT
        jmp print_byte

; print_cursor: print the cursor's column and row.
print_cursor
        lda cursor+AXIS_X
        ldx cursor+AXIS_X+1
        jsr print_word
        lda #","
        jsr print_char
        lda cursor+AXIS_Y
        jmp print_byte
