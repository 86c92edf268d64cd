;=======================================================================
; Reading a file, and putting its cells on the field.
;
; They are read into SCRATCH_FIELD first, so a failure cannot harm the field.
; Every routine here clobbers A, X and Y.
;=======================================================================

;-----------------------------------------------------------------------
; load_over_field: replace the field with the shape, as a change to undo.
; On the plane it leaves by `resume` if the cells have no room.
;-----------------------------------------------------------------------
load_over_field
        #message "Loading"
        jsr field_changing
load_over_kept                  ; the same once the field has been kept
        jsr load_cells
        jsr field_loaded
        .if OPEN_FIELD
        bit cells_lacking
        bvc +
        jsr editor_enter
        jsr command_undo
        jsr redo_forget
        jsr say
        .screen ERROR_INK, "Not loaded: the plane is out of room", TEXT_END
        jmp resume
+
        .endif
        jmp message_end

; load_cells: put the shape on an empty field, under the file's rule and edges.
load_cells
        jsr cells_clear
        jsr rule_take
        #with_point "load", rle_middle
        jsr cursor_to_point
        ldx #BRUSH_FILE
        jsr brush_take
        jsr brush_paint
        jmp brush_drop

; load_report: give the size that the file is for, if that is not the field's,
; and then its name, its comment and the rule.
load_report
        lda #NOTES_OF_FILE+NOTE_RULE
        jsr notes_set
        jsr rule_has_grid
        beq +
        jsr rle_grid_differs
        bne ++
+       rts
+       jsr say
        .screen ERROR_INK, "Made for another size: ", TEXT_END
        lda grid_size+AXIS_X
        ldx grid_size+AXIS_X+1
        jsr print_word
        #words "x"
        lda grid_size+AXIS_Y
        ldx grid_size+AXIS_Y+1
        jmp print_word

        .include "shell/disk/rle_read.s"
        .include "shell/disk/rle_header.s"
        .include "shell/disk/rle_text.s"
        .include "shell/disk/rle_place.s"
