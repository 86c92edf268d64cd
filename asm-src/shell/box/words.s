;=======================================================================
; What is printed about a box: its edges, its size and a cell's place. Every
; routine here clobbers A, X and Y.
;=======================================================================

; #say_edges: begins a message with the edges that are in force.
say_edges .macro
        lda edges_wrap
        beq dead
        #message "Edges wrap, "
        bcs done                ; always
dead    #message "Dead edges, "
done
        .endm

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
        jsr print_width
        pla
        jsr print_char
print_height
        lda #HEIGHT
        jmp print_byte
print_width
        lda #<WIDTH
        ldx #>WIDTH
        jmp print_word

; #print_cursor: prints the cursor's column and row.
print_cursor .macro
        lda cursor+AXIS_X
        ldx cursor+AXIS_X+1
        jsr print_word
        lda #","
        jsr print_char
        lda cursor+AXIS_Y
        jsr print_byte
        .endm
