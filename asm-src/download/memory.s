;=======================================================================
; Where the parts of the download lie, and how they enter one another.
;=======================================================================

; The disk's or the cartridge's loader, above the largest program.
LOADER          = $c000
LOADER_END      = $c500

; The title lies under the KERNAL. Its font comes first.
TITLE           = $e000
TITLE_ENTRY     = TITLE+$0200
TITLE_END       = $f000         ; its screen and its variables lie above

; Zero page that BASIC and the KERNAL leave free.
pointer         = $fb
other_pointer   = $fd

BASIC_END       = $2d           ; of its program; then of variables and arrays
PROGRAM_ENTRY   = 2061
SCREEN_OFF      = $0b           ; VIC_CONTROL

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
