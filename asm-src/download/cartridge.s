;=======================================================================
; The code of the Magic Desk cartridge. It sets the KERNAL up, shows the
; title, and copies the field that is chosen there to RAM.
;
; `green64 build` supplies build/cartridge.s, which calls #file for the title
; and for each field, and gives COLD_PARTS. It lays the files out in the other banks.
;=======================================================================

        .include "c64.s"
        .include "download/memory.s"
        .include "macros.s"

VIC_CONTROL_2   = $d016
KERNAL_TAPE     = $b2           ; points at TAPE_BUFFER
KERNAL_BOTTOM   = $0281         ; of BASIC's memory
KERNAL_TOP      = $0283
KERNAL_SCREEN   = $0288         ; its page
CINT            = $ff81
IOINIT          = $ff84
RESTOR          = $ff8a
NMI_EXIT        = $febc
BASIC_ROM       = $a000

; #file start, end, bank, address: where it belongs, and where it is.
file    .macro
        .word \1, \2, \4, \3
        .endm
FILE_BYTES      = 8

        *= CARTRIDGE_ROM
        .word reset, NMI_EXIT   ; RESTORE does nothing
        .text "CBM80"

        .assert * == CARTRIDGE_ENTRY
        jmp enter
        .assert * == CARTRIDGE_PART
        jmp shelf_part
this_bank
        .byte 0                 ; `green64 build` numbers each copy of this code

; enter: start field X, or the one that is chosen on the title if X is 0.
enter   sei
        lda #BLANK_MODE
        sta VIC_CONTROL
        ldy #0
-       lda stored,y
        sta LOADER,y
        iny
        bne -
        jmp start

;-----------------------------------------------------------------------
; reset: do what the KERNAL's reset would, but for its two seconds of
; testing the RAM. BASIC is started only when a field's program quits.
;-----------------------------------------------------------------------
reset   lda #0
        sta VIC_CONTROL_2
        jsr IOINIT
        lda #0
        tax
-       sta !$02,x
        sta $0200,x
        sta $0300,x
        inx
        bne -
        lda #<TAPE_BUFFER
        sta KERNAL_TAPE
        lda #>TAPE_BUFFER
        sta KERNAL_TAPE+1
        lda #>BASIC_START
        sta KERNAL_BOTTOM+1
        lda #>BASIC_ROM
        sta KERNAL_TOP+1
        lda #>$0400
        sta KERNAL_SCREEN
        lda #FIRST_DRIVE
        sta KERNAL_DEVICE
        jsr RESTOR
        jsr CINT
        jsr shelf_connect
        ldx #$f8                ; as deep as SYS would leave it
        txs
        lda #>(quit-1)
        pha
        lda #<(quit-1)
        pha
        ldx #0
        beq enter               ; always

;-----------------------------------------------------------------------
; quit: where a field's program returns to. Switch the cartridge off, from
; the stack page, and start BASIC.
;-----------------------------------------------------------------------
quit
        .block
        sei
        jsr RESTOR
        #copy_bytes last, STACK, last_end-last
        cli
        jmp STACK
last    lda #CARTRIDGE_OFF
        sta CARTRIDGE_BANK
        jmp (BASIC_ROM)
last_end
        .bend

        .include "download/shelf.s"

; The rest runs in RAM, since it takes this bank away.
stored  *= LOADER
        .offs stored-*

start   txa
        bne +
        jsr copy
        lda #MAP_IO
        sta CPU_PORT
        lda #(files_end-files)/FILE_BYTES-1
        jsr TITLE_ENTRY
+       jsr copy
        #enter_program MAP_KERNAL

;-----------------------------------------------------------------------
; copy: copy file X to where it belongs, in whole pages, and go back to
; bank 0. File 0 is the title.
;
; Out:      BASIC_END
; Clobbers: A, X, Y, pointer, other_pointer
; Cost:     17 cycles a byte
;-----------------------------------------------------------------------
copy
        .block
to      = pointer
from    = other_pointer
        lda #MAP_BASIC
        sta CPU_PORT
        txa
        asl a
        asl a
        asl a
        .assert FILE_BYTES == 8
        tay
        ldx #0
-       lda files,y
        sta to,x
        lda files+2,y
        sta BASIC_END,x
        lda files+4,y
        sta from,x
        iny
        inx
        cpx #2
        bne -
        ldx files+4,y           ; X = the bank

        ldy #0
page    stx CARTRIDGE_BANK
-       lda (from),y
        sta (to),y
        iny
        bne -
        inc from+1
        lda from+1
        cmp #>CARTRIDGE_ROM_END
        bcc +
        lda #>CARTRIDGE_ROM
        sta from+1
        inx
+       inc to+1
        lda BASIC_END+1
        cmp to+1
        bcs page
        sty CARTRIDGE_BANK
        rts
        .bend

files   .include "build/cartridge.s"
files_end
        .assert * <= (LOADER+$0100), "`enter` copies one page"

contents        = stored+*-LOADER
