;=======================================================================
; Starting the engine on the field that the program was built with.
;=======================================================================

;-----------------------------------------------------------------------
; field_begin: start the engine on the options and field of the build.
;
; Out:      the stopped engine shows generation 0
; Clobbers: A, X, Y, field_ptr, field_row, row_bits
; Needs:    MAP_IO, interrupts off
; Cost:     engine_init and first_cells
;-----------------------------------------------------------------------
field_begin
        #set_word rule_birth, RULE_BIRTH
        #set_word rule_survival, RULE_SURVIVAL
        lda #WRAP
        sta edges_wrap
        lda #CELL_COLOUR
        sta birth_colour
        .ifeq FULL              ; else title_show has set these
        lda #EDGE_COLOUR
        sta VIC_BORDER
        lda #BLACK
        sta VIC_BACKGROUND
        .endif
        lda #FULL*$80
        sta colour_on
        asl a
        sta step_abortable
        lda #STALE_ALL
        sta engine_stale
        jsr engine_init         ; and falls through

        #field_part "first"
