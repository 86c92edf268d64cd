;=======================================================================
; The download in one file: two fields behind the title.
;
; `green64 build` assembles this file and packs it, to start at `title`.
; It supplies the programs in build/. They unpack to just below the title,
; and the one that is chosen moves down to where it runs.
;=======================================================================

        .include "c64.s"
        .include "download/memory.s"

PROGRAMS_BYTES  = FIELD_1_BYTES+FIELD_2_BYTES
        .assert PROGRAMS_BYTES <= (TITLE-BASIC_START), "the two programs do not fit below the title"

        *= TITLE-PROGRAMS_BYTES
field_1 .binary "build/field1.bin"
field_2 .binary "build/field2.bin"

        .include "download/title.s"

;-----------------------------------------------------------------------
; launch: start a field's program.
;
; In:       X       0 for the first field, 1 for the second
; Cost:     about 15 cycles for each of its bytes
;-----------------------------------------------------------------------
launch
        .block
        lda #MAP_RAM
        sta CPU_PORT
        lda stored_low,x
        sta pointer
        lda stored_high,x
        sta pointer+1
        lda end_low,x
        sta BASIC_END
        lda end_high,x
        sta BASIC_END+1

        ldy #0
copy    lda (pointer),y
to      sta BASIC_START,y
        iny
        bne copy
        inc pointer+1
        inc to+2
        lda BASIC_END+1
        cmp to+2
        bcs copy

; The KERNAL is about to cover this code, so it ends in the stack page.
        ldx #last_end-last-1
-       lda last,x
        sta STACK,x
        dex
        bpl -
        jmp STACK
last    #enter_program
last_end

stored_low      .byte <field_1, <field_2
stored_high     .byte >field_1, >field_2
end_low         .byte <(BASIC_START+FIELD_1_BYTES), <(BASIC_START+FIELD_2_BYTES)
end_high        .byte >(BASIC_START+FIELD_1_BYTES), >(BASIC_START+FIELD_2_BYTES)
        .bend

        .assert * <= TITLE_SCREEN, "the title runs into its screen"
