;=======================================================================
; A bar of moving colours that runs through both side borders, on PAL.
;
; The VIC-II closes the right border when the beam comes to the edge of
; the window. Narrowing the window in the one cycle between its two
; possible edges lets the beam miss both, so the border stays open.
;=======================================================================

CPU_PORT        = $01
VIC_CONTROL     = $d011
VIC_RASTER      = $d012
VIC_COLUMNS     = $d016
VIC_IRQ_FLAGS   = $d019
VIC_IRQ_MASK    = $d01a
VIC_BACKGROUND  = $d021
CIA1_IRQ        = $dc0d
IRQ_VECTOR      = $fffe

MAP_IO          = $35           ; RAM in place of both ROMs
TEXT_MODE       = $1b
WIDE            = $c8           ; 40 columns
NARROW          = $c0           ; 38
RASTER_IRQ      = $01
BLUE            = 6

BAR_TOP         = 102           ; the bar lies between two bad lines
BAR_LINES       = 5

busy            = $fb

        *= $0801
        .word basic_end, 10     ; 10 SYS2061
        .byte $9e
        .null "2061"
basic_end
        .word 0

start   sei
        lda #MAP_IO
        sta CPU_PORT
        lda #$7f
        sta CIA1_IRQ
        lda CIA1_IRQ
        lda #TEXT_MODE
        sta VIC_CONTROL
        lda #RASTER_IRQ
        sta VIC_IRQ_MASK
        jsr wait_for_bar
        cli
idle    inc busy                ; so that the interrupt comes at any moment
        lda (busy,x)
        jmp idle

;-----------------------------------------------------------------------
; wait_for_bar: have irq_early called two lines above the bar.
;
; Clobbers: A
; Cost:     30 cycles
;-----------------------------------------------------------------------
wait_for_bar
        lda #<irq_early
        sta IRQ_VECTOR
        lda #>irq_early
        sta IRQ_VECTOR+1
        lda #BAR_TOP-2
        sta VIC_RASTER
        lda #RASTER_IRQ
        sta VIC_IRQ_FLAGS
        rts

;-----------------------------------------------------------------------
; rotate: move each colour of the bar down a line.
;
; Clobbers: A, X, Y
; Cost:     79 cycles
;-----------------------------------------------------------------------
rotate  .block
        ldy colours
        ldx #0
next    lda colours+1,x
        sta colours,x
        inx
        cpx #BAR_LINES-1
        bne next
        sty colours+BAR_LINES-1
        rts
        .bend

; The colour below the bar, then its own from the bottom up.
below   .byte BLUE
colours .byte 11, 5, 13, 1, 3

;-----------------------------------------------------------------------
; irq_early: draw the bar.
;
; An interrupt waits for the instruction before it, so this one starts up
; to seven cycles late. It asks for a second, which finds only `nop`s and
; is at most one cycle late. Watching the line change removes that one.
; The comments give the cycle of the line in which an instruction starts.
;-----------------------------------------------------------------------
        .align 256
irq_early
        pha
        txa
        pha
        lda #<irq_exact         ; in the same page
        sta IRQ_VECTOR
        inc VIC_RASTER
        asl VIC_IRQ_FLAGS
        tsx
        cli
        .fill 16, $ea           ; nop, until the next line

irq_exact
        txs                     ; 9 or 10; forgets the second interrupt
        tya
        pha
        ldy #BAR_LINES
        lda below,y
        ldx #6
settle  dex
        bne settle
        nop
        ldx VIC_RASTER          ; 55 or 56
        cpx VIC_RASTER          ; the same line only if it was 55
        beq line                ; which then takes a cycle more

line    sta VIC_BACKGROUND      ; 3
        ldx #WIDE               ; 7
        stx VIC_COLUMNS         ; 9
        dey                     ; 13: Y = the lines still to come
        lda below,y             ; 15: A = the next one's colour
        ldx #6                  ; 19
across  dex
        bne across
        ldx #NARROW             ; 50
open    stx VIC_COLUMNS         ; 52, and writes in 55
opened  bit busy                ; 56
        nop                     ; 59
        cpy #0                  ; 61
        bne line                ; 0

        sta VIC_BACKGROUND
        lda #WIDE
        sta VIC_COLUMNS
        jsr rotate
        jsr wait_for_bar
        pla
        tay
        pla
        tax
        pla
irq_done
        rti
        .assert (irq_early/256) == (*/256)
