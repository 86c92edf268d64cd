;=======================================================================
; The download in one file: two fields behind the title.
;
; `green64 build` supplies the three programs in build/, assembles this
; file, and packs it to begin at `start`. The fields unpack to just below
; the title, and the one that is chosen moves down to where it runs.
;=======================================================================

        .include "c64.s"
        .include "download/memory.s"

FIELDS          = 2
FIELDS_BYTES    = field_end-field_1
        .assert FIELDS_BYTES <= (TITLE-BASIC_START), "the two programs do not fit below the title"

        *= TITLE-FIELDS_BYTES
field_1 .binary "build/80.prg", 2
field_2 .binary "build/320.prg", 2
field_end
        .binary "build/title.prg", 2

;-----------------------------------------------------------------------
; start: show the title, and start the program that is chosen there.
;
; Cost:     after the title, about 15 cycles for each byte of the program
;-----------------------------------------------------------------------
start
        .block
        lda #FIELDS
        jsr TITLE_ENTRY         ; X = the field, from 1
        lda #MAP_RAM
        sta CPU_PORT
        lda stored_low-1,x
        sta pointer
        lda stored_high-1,x
        sta pointer+1
        lda end_low-1,x
        sta BASIC_END
        lda end_high-1,x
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
last    #enter_program MAP_BASIC
last_end

END_1           = BASIC_START+field_2-field_1
END_2           = BASIC_START+field_end-field_2
stored_low      .byte <field_1, <field_2
stored_high     .byte >field_1, >field_2
end_low         .byte <END_1, <END_2
end_high        .byte >END_1, >END_2
        .bend

        .assert * <= TITLE_END, "the title runs into its screen"
