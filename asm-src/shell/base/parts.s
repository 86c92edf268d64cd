;=======================================================================
; Cold parts: code that runs only while the engine is stopped.
;
; Each lies packed, and is unpacked to a fixed address in memory that the
; engine lends. It stays there until the engine starts. full.s lists them in
; #cold_parts, which is expanded for the table here, and again for the packed
; blocks, which come last in the program.
;=======================================================================

RESIDENT        = 0             ; as a part: none

PART_SHARES     = $80           ; beside the STALE bits in a part's entry

lent_a_next     .var LENT_A
lent_b_next     .var LENT_B
shared_at       .var 0
shared_end      .var 0

; #cold "name", "file", "a"|"b": a part, and the range that it goes to.
cold    .segment
        .if listing_parts
        #part_entry "@1", part_@1_packed, STALE_@3_BIT
        .else
        #part_block "@1", "@2", "@3"
        .endif
        .endm

; #cold_shared "name", "file": one of the parts that take turns at one address
; in range "a". Their lines must stand together.
cold_shared .segment
        .if listing_parts
        #part_entry "@1", part_@1_packed, STALE_A+PART_SHARES
        .else
        .ifeq shared_at
shared_at       .var lent_a_next
        .endif
lent_a_next     .var shared_at
        #part_block "@1", "@2", "a"
shared_end      .var max(shared_end, lent_a_next)
lent_a_next     .var shared_end
        .endif
        .endm

part_entry .segment
PART_@1         = *-part_table+1
        .byte 0                 ; not 0 while it is unpacked
        .word \2, PART_@1_AT
        .byte \3
        .endm

part_block .segment
PART_@1_AT      = lent_@3_next
part_@1_packed
        .pack PART_@1_AT
        .include "shell/@2"
lent_@3_next    .var *
        .assert * <= LENT_@3_LIMIT, "the part @1 overflows its lent range by ", *-LENT_@3_LIMIT, " bytes"
        .endpack
        .endm
STALE_a_BIT     = STALE_A
STALE_b_BIT     = STALE_B
LENT_a_LIMIT    = LENT_A_END
LENT_b_LIMIT    = LENT_B_END

; #need "name": unpacks that part, unless it is there. Clobbers A, X, Y.
need    .macro
        ldx #PART_@1
        jsr part_unpack
        .endm

PART_BYTES      = 6
part_table
listing_parts   .var 1
        #cold_parts
listing_parts   .var 0
PARTS_END       = *-part_table
        .assert PARTS_END < 128

;-----------------------------------------------------------------------
; part_unpack: stop the engine and unpack part X, unless it is there.
;
; Needs:    the drive is not open, if the part may be absent
; Clobbers: A, X, Y, scratch
; Cost:     13 cycles if it is there; else engine_stop and unpack
;-----------------------------------------------------------------------
part_unpack
        .block
part            = part_table-1
        lda part,x
        bne parts_done
        ldy part+5,x
        bpl alone
sharer          = *+1           ; the last part that had the shared address
        ldy #PART_load
        sta part,y
        stx sharer
alone   inc part,x
        txa
        pha
        .if ZOOMS
        jsr flip_wait
        lda text_memory
        cmp #ON_TEXT_SCREEN
        bcs stop
        jsr text_darken         ; the zoom is showing lent memory
        .endif
stop    jsr engine_stop
        pla
        tax
        #copy_word_at part+1, unpack_from
        #copy_word_at part+3, unpack_to
        lda part+5,x
        and #STALE_A+STALE_B
        ora engine_stale
        sta engine_stale
        jmp unpack
        .bend

;-----------------------------------------------------------------------
; parts_forget: give the lent memory back, before the engine starts.
;
; Clobbers: A, X
; Cost:     14 cycles a part
;-----------------------------------------------------------------------
parts_forget
        ldx #PARTS_END
-       lda #0
        sta part_table-PART_BYTES,x
        txa
        axs #PART_BYTES
        bne -
parts_done
        rts

UNPACK_ZP       = scratch
        .include "lib/unpack.s"
