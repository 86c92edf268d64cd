;=======================================================================
; The machine: registers, fixed addresses and colours.
;=======================================================================

CPU_PORT        = $01
MAP_RAM         = $34           ; 64 KB of RAM
MAP_IO          = $35           ; RAM and I/O: the map while Life runs
MAP_KERNAL      = $36           ; the same with the KERNAL
MAP_BASIC       = $37           ; the map after reset

STACK           = $0100
BASIC_START     = $0801
TOKEN_SYS       = $9e
NMI_VECTOR      = $fffa
IRQ_VECTOR      = $fffe

SCREEN_COLUMNS  = 40
SCREEN_ROWS     = 25

VIC_CONTROL     = $d011
VIC_RASTER      = $d012
VIC_MEMORY      = $d018
VIC_BORDER      = $d020
VIC_BACKGROUND  = $d021
COLOUR_RAM      = $d800

TEXT_MODE       = $1b           ; VIC_CONTROL: screen on, 25 rows
BITMAP_MODE     = $3b

CIA1_INTERRUPTS = $dc0d
CIA2_PORT_A     = $dd00
CIA2_INTERRUPTS = $dd0d
CIA_ALL_OFF     = $7f           ; CIAn_INTERRUPTS: mask every source

; CIA2_PORT_A: the VIC-II's 16 KB bank, with the serial bus released.
BANK_0000       = $07
BANK_4000       = $06
BANK_8000       = $05
BANK_C000       = $04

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
