;=======================================================================
; The machine: registers, fixed addresses and colours.
;=======================================================================

CPU_PORT        = $01
MAP_RAM         = $34           ; 64 KB of RAM
MAP_IO          = $35           ; RAM and I/O: the map while Life runs
MAP_KERNAL      = $36           ; the same with the KERNAL
MAP_BASIC       = $37           ; the map after reset

STACK           = $0100
BASIC_INPUT     = $0200         ; the line that was last typed
BASIC_INPUT_SIZE = 89
BASIC_START     = $0801
TOKEN_SYS       = $9e
BASIC_PRINT     = $ab1e         ; the text at A, Y, which ends in 0
NMI_VECTOR      = $fffa
IRQ_VECTOR      = $fffe
OPCODE_JMP      = $4c
OPCODE_JSR      = $20
OPCODE_RTS      = $60
SKIP_WORD       = $2c           ; bit abs: skips a two-byte instruction

SCREEN_COLUMNS  = 40
SCREEN_ROWS     = 25
SCREEN_CELLS    = SCREEN_COLUMNS*SCREEN_ROWS
SCREEN_QUARTER  = SCREEN_CELLS/4 ; within reach of an index register
FIRST_LINE      = 51            ; the raster line of the screen's top
FIRST_SPRITE_X  = 24            ; a sprite's X at the screen's left edge
SPRITE_LINES    = 21
SPRITE_POINTERS = $03f8         ; from the start of a screen

IO_AREA         = $d000
VIC_SPRITE_X    = $d000         ; of sprite 0
VIC_SPRITE_Y    = $d001
VIC_SPRITE_X_HIGH = $d010
VIC_CONTROL     = $d011
VIC_RASTER      = $d012
VIC_SPRITES_ON  = $d015
VIC_MEMORY      = $d018
VIC_IRQ_FLAGS   = $d019
VIC_IRQ_MASK    = $d01a
VIC_BORDER      = $d020
VIC_BACKGROUND  = $d021
VIC_SPRITE_COLOUR = $d027
COLOUR_RAM      = $d800

TEXT_MODE       = $1b           ; VIC_CONTROL: screen on, 25 rows
BLANK_MODE      = $0b
BITMAP_MODE     = $3b
RASTER_IRQ      = $01           ; VIC_IRQ_FLAGS and VIC_IRQ_MASK

CIA1_PORT_A     = $dc00         ; keyboard rows, and joystick 2
CIA1_PORT_B     = $dc01         ; keyboard columns, and joystick 1
CIA1_INTERRUPTS = $dc0d
CIA2_PORT_A     = $dd00
CIA2_TIMER_A    = $dd04
CIA2_TIMER_B    = $dd06
CIA2_CONTROL_A  = $dd0e
CIA2_CONTROL_B  = $dd0f
CIA_ALL_OFF     = $7f           ; CIAn_INTERRUPTS: mask every source
CIA_TIMER_A_ON  = $81

; CIAn_CONTROL_A and CIAn_CONTROL_B.
TIMER_STOP      = $00
TIMER_CONTINUE  = $01
TIMER_LOAD      = $10           ; from its latch, and stay stopped
TIMER_RESTART   = $11
TIMER_CHAIN     = $51           ; restart B, counting A's underflows

; CIA2_PORT_A: the VIC-II's 16 KB bank, with the serial bus released.
BANK_0000       = $07
BANK_8000       = $05
BANK_C000       = $04

; The KERNAL's variables and entry points.
KERNAL_ZP       = $90           ; to $ff
KERNAL_STATUS   = $90           ; of the serial bus; what READST reads
KERNAL_DEVICE   = $ba           ; the last one used
KERNAL_KEY_COUNT = $c6
KERNAL_IS_PAL   = $02a6         ; 1, or 0 for NTSC
KERNAL_SPARE    = $02a7         ; the ROMs use none of this
KERNAL_SPARE_END = $0300
KERNAL_NMI      = $0318
KERNAL_OPEN     = $031a
TAPE_BUFFER     = $033c
READST          = $ffb7
SETLFS          = $ffba
SETNAM          = $ffbd
OPEN            = $ffc0
CLOSE           = $ffc3
CHKIN           = $ffc6
CHKOUT          = $ffc9
CLRCHN          = $ffcc
CHRIN           = $ffcf
CHROUT          = $ffd2
STATUS_END      = $40           ; READST: that was the file's last byte
FIRST_DRIVE     = 8
PETSCII_CLEAR   = $93

BLACK           = 0
WHITE           = 1
RED             = 2
CYAN            = 3
PURPLE          = 4
GREEN           = 5
BLUE            = 6
YELLOW          = 7
ORANGE          = 8
BROWN           = 9
LIGHT_RED       = 10
DARK_GREY       = 11
GREY            = 12
LIGHT_GREEN     = 13
LIGHT_BLUE      = 14
LIGHT_GREY      = 15
