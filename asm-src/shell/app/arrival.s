;=======================================================================
; Starting with the cells that W has carried from another field. This runs
; once, with boot.s. Every routine here clobbers A, X and Y.
;=======================================================================

ARRIVAL_X       = (WIDTH-CARRIED_WIDTH)/2
ARRIVAL_Y       = (HEIGHT-CARRIED_HEIGHT)/2

has_arrived     .byte 0         ; bit 7

; A copy, at the top of the memory that engine_init leaves alone.
arrived         = START_LIMIT-512
        .assert program_end+$0800 <= arrived, "the start-up code may run into the carried cells"

;-----------------------------------------------------------------------
; arrival_take: before field_begin, take what was carried, if anything. It
; replaces the field that the program was built with.
;-----------------------------------------------------------------------
arrival_take
        .block
        ldx #MARK_BYTES-1
-       lda CARRIED+CARRIED_MARK,x
        cmp mark,x
        bne done
        dex
        bpl -
        stx has_arrived
        stx CARRIED+CARRIED_MARK
        #copy_pages CARRIED, arrived, 2
        lda #OPCODE_RTS
        sta first_cells
done    rts
mark    #carried_mark
        .bend

;-----------------------------------------------------------------------
; arrival_lay: after field_loaded, put the cells in the middle of the field.
; Take up their rule if it can run here, and stay paused if they were.
;
; Cost:     cell_flip for each living cell
;-----------------------------------------------------------------------
arrival_lay
        .block
        bit has_arrived
        bmi +
        rts
+       #set_word point+AXIS_Y, ARRIVAL_Y
row     #set_word point+AXIS_X, ARRIVAL_X
byte    lda arrived+CARRIED_CELLS ; patched
        sta bits
        #inc_word byte+1
cell    asl bits
        bcc +
        jsr cell_flip
+       inc point+AXIS_X
        .assert (ARRIVAL_X+CARRIED_WIDTH) < 256
        lda point+AXIS_X
        and #7
        .assert (ARRIVAL_X&7) == 0
        bne cell
        lda point+AXIS_X
        cmp #ARRIVAL_X+CARRIED_WIDTH
        bne byte
        inc point+AXIS_Y
        lda point+AXIS_Y
        cmp #ARRIVAL_Y+CARRIED_HEIGHT
        bne row
        jsr cells_flush
        jsr field_loaded
        lda arrived+CARRIED_FLAGS
        and #FIELD_EDITED+FIELD_DRAWN
        cmp #FIELD_EDITED+FIELD_DRAWN
        bne +
        jsr field_drawn
+       lda arrived+CARRIED_MODE
        beq rule
        jsr mode_step           ; which pauses at generation 0

rule
        .if ENGINE_SWITCHES
        .if ENGINE != ENGINE_FAST
        lda arrived+CARRIED_RULE+BIRTH_PART
        lsr a
        bcs done                ; only `fast` runs B0
        .endif
        #copy_bytes arrived+CARRIED_RULE, state, RULE_BYTES
        #with_rule rule_choose, state
        .endif
done    rts

bits    .byte 0
state   .fill RULE_BYTES
        .byte WRAP
        .bend

;-----------------------------------------------------------------------
; arrival_say: if the cells' rule is not the one in force, say so.
;-----------------------------------------------------------------------
arrival_say
        .block
        bit has_arrived
        bpl done
        ldx #RULE_BYTES-1
-       lda arrived+CARRIED_RULE,x
        cmp rule_birth,x
        bne other
        dex
        bpl -
done    rts
other   lda #2*MESSAGE_TICKS
        jsr say_for
        .screen ERROR_INK, "That rule cannot run; this is ", TEXT_END
        #copy_bytes rule_birth, number, RULE_BYTES
        jmp print_counts
        .bend
