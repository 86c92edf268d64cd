;=======================================================================
; Where the title lies, and how a field's program is entered.
;=======================================================================

; Under the KERNAL, clear of any program that is being loaded.
TITLE           = $e000
TITLE_SCREEN    = $f000         ; and a count for each cell, at $f400
TITLE_CHARSET   = $f800         ; and three lists of changes, from $fa00
TITLE_MEMORY    = $ce           ; VIC_MEMORY for those two

; Zero page that BASIC and the KERNAL leave free.
pointer         = $fb
other_pointer   = $fd

BASIC_END       = $2d           ; of its program; then of variables and arrays
PROGRAM_ENTRY   = 2061

; #enter_program: start the program that lies from BASIC_START to BASIC_END,
; as RUN would, so that it can return to BASIC.
enter_program .macro
        ldx #4
        lda BASIC_END
        ldy BASIC_END+1
-       sta BASIC_END,x
        sty BASIC_END+1,x
        dex
        dex
        bne -
        lda #MAP_BASIC
        sta CPU_PORT
        jmp PROGRAM_ENTRY
        .endm
