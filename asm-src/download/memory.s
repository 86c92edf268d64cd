;=======================================================================
; Where the parts of the download lie, and how they enter one another.
;=======================================================================

; The disk's or the cartridge's loader, above the largest program.
LOADER          = $c000
LOADER_END      = $c500

; The disk's first file and the cartridge's start the field whose number is
; put here, or the title if it is left at 0.
LOADER_FIELD    = PROGRAM_ENTRY+1

; The cartridge. One bank shows under MAP_BASIC, unless it is off.
CARTRIDGE_ROM   = $8000
CARTRIDGE_ROM_END = $a000
CARTRIDGE_ENTRY = CARTRIDGE_ROM+9 ; starts field X
CARTRIDGE_PART  = CARTRIDGE_ROM+12 ; copies part X of field A to its place
CARTRIDGE_BANK  = $de00         ; write only
CARTRIDGE_OFF   = $80
SHELF_DEVICE    = 3             ; under which it serves its files
SHELF_HOOKS     = $0300         ; where the KERNAL's OPEN then leads

; The title lies under the KERNAL. Its font comes first.
TITLE           = $e000
TITLE_ENTRY     = TITLE+$0200
TITLE_END       = $f000         ; its screen and its variables lie above

; Zero page that BASIC and the KERNAL leave free.
pointer         = $fb
other_pointer   = $fd

BASIC_END       = $2d           ; of its program; then of variables and arrays
PROGRAM_ENTRY   = 2061

; #enter_program map: start the program that lies from BASIC_START to BASIC_END,
; as RUN would, with that in CPU_PORT.
enter_program .macro
        ldx #4
        lda BASIC_END
        ldy BASIC_END+1
-       sta BASIC_END,x
        sty BASIC_END+1,x
        dex
        dex
        bne -
        lda #\1
        sta CPU_PORT
        jmp PROGRAM_ENTRY
        .endm
