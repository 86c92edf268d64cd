; Times loops with CIA 2 while the VIC-II and CIA 1 get in their way.
;
; Every case starts in the same cycle of the same raster line, so its result is exact. The test
; defines LINE_CYCLES, and appends `cases`: eight bytes a case, ended by a zero.

RESULTS     = $4000     ; for each case: cycles (4 bytes), interrupts (2), checksum (2)
SCRATCH     = $c100
FIRST_LINE  = 4         ; synchronising starts here, and takes up to LINE_CYCLES lines
START_LINE  = 250

; The fields of a case.
WORK        = 0         ; which loop, from 1
CONTROL     = 1         ; for $D011
SPRITES     = 2         ; for $D015
EXPANDED    = 3         ; for $D017
SPRITE_STEP = 4         ; lines from each sprite to the next
RASTER_STEP = 5         ; lines between raster interrupts, or 0 for none
TIMER       = 6         ; cycles between timer interrupts, or 0 for none (2 bytes)

case        = $10
result      = $12
interrupts  = $14
checksum    = $16
step        = $18
rounds      = $19

VIC         = $d000
CIA1        = $dc00
CIA2        = $dd00

; Takes \1 cycles, 2 or more. Clobbers: N, V, Z
wait    .macro
        .ifne \1&1
        bit step
        .repeat \1-3/2,$ea
        .endif
        .ifeq \1&1
        .repeat \1/2,$ea
        .endif
        .endm

        sei
        lda #$35
        sta $01
        lda #<handler
        sta $fffe
        lda #>handler
        sta $ffff
        lda #<cases
        sta case
        lda #>cases
        sta case+1
        lda #<RESULTS
        sta result
        lda #>RESULTS
        sta result+1

next    jsr quieten
        ldy #WORK
        lda (case),y
        bne more
exit    sta $d7ff
        jmp *

more    asl a
        tax
        lda loops-2,x
        sta timed+1
        lda loops-1,x
        sta timed+2
        jsr synchronise
        jsr disturb
        lda #$11
        sta CIA2+$0e
        cli
timed   jsr timed
        sei
        lda #0
        sta CIA2+$0e

        ldy #3
record  lda CIA2+4,y
        eor #$ff
        sta (result),y
        dey
        bpl record
        ldy #7
copy    lda interrupts-4,y
        sta (result),y
        dey
        cpy #3
        bne copy
        ldx #2
advance clc
        lda case,x
        adc #8
        sta case,x
        bcc same
        inc case+1,x
same    dex
        dex
        bpl advance
        jmp next

loops   .word reading,writing,mixing,scrolling,flickering,blanking

;-----------------------------------------------------------------------
; quieten: stops all that disturbs the CPU, and waits for a frame's end.
; Clobbers: A, X
;-----------------------------------------------------------------------
quieten lda #$7f
        sta CIA1+$0d
        lda #0
        sta CIA1+$0e
        sta VIC+$11
        sta VIC+$15
        sta VIC+$17
        sta VIC+$1a
        ldx #3
clear   lda #0
        sta interrupts,x
        lda #$ff
        sta CIA2+4,x
        dex
        bpl clear
        lda #$51
        sta CIA2+$0f
        ldx #2
upper   bit VIC+$11
        bpl upper
lower   bit VIC+$11
        bmi lower
        dex
        bne upper
        rts

;-----------------------------------------------------------------------
; disturb: sets up the screen, sprites and interrupts that a case asks for.
; In:       case
; Clobbers: A, X, Y
;-----------------------------------------------------------------------
disturb ldy #SPRITE_STEP
        ldx #0
        lda #60
place   sta VIC+1,x
        clc
        adc (case),y
        inx
        inx
        cpx #16
        bne place
        ldy #CONTROL
        lda (case),y
        sta VIC+$11
        iny
        lda (case),y
        sta VIC+$15
        iny
        lda (case),y
        sta VIC+$17
        ldy #RASTER_STEP
        lda (case),y
        sta step
        sta VIC+$12
        beq timer
        lda #1
        sta VIC+$1a
timer   lda #$0f
        sta VIC+$19
        ldy #TIMER
        lda (case),y
        sta CIA1+4
        iny
        lda (case),y
        sta CIA1+5
        bit CIA1+$0d
        dey
        ora (case),y
        beq none
        lda #$81
        sta CIA1+$0d
        lda #$11
        sta CIA1+$0e
none    rts

;-----------------------------------------------------------------------
; handler: counts an interrupt, and adds the cycle it came in to the checksum.
; Keeps:    all
;-----------------------------------------------------------------------
handler pha
        lda CIA2+4
        jsr note
        lda VIC+$19
        sta VIC+$19
        lsr a
        bcc counted
        lda VIC+$12
        adc step
        sta VIC+$12
counted lda CIA1+$0d
        jsr note
        inc interrupts
        bne done
        inc interrupts+1
done    pla
        rti

;-----------------------------------------------------------------------
; note: adds A to the checksum.
; Clobbers: A
;-----------------------------------------------------------------------
note    clc
        adc checksum
        sta checksum
        adc checksum+1
        sta checksum+1
        rts

        *=*+255&$ff00   ; no branch below may cross a page
;-----------------------------------------------------------------------
; synchronise: returns in a fixed cycle of START_LINE.
;
; Reads the raster every LINE_CYCLES-1 cycles, so a cycle earlier in each
; line, until one line is seen twice: that read was in its last cycle.
;
; Needs:    no bad lines, sprites or interrupts
; Clobbers: A
;-----------------------------------------------------------------------
synchronise
        lda #FIRST_LINE
first   cmp VIC+$12
        bne first
        lda #0
drift   sta rounds      ; 3
        #wait LINE_CYCLES-14
        lda VIC+$12     ; 4
        cmp rounds      ; 3
        bne drift       ; 3
hold    #wait LINE_CYCLES-9
        lda VIC+$12     ; 4
        cmp #START_LINE ; 2
        bne hold        ; 3
        rts

; The loops that are timed. Each takes a few frames, and may clobber A, X and Y.

reading ldy #48
        ldx #0
read    dex
        bne read
        dey
        bne read
        rts

writing ldy #24
        ldx #0
write   inc SCRATCH,x
        dex
        bne write
        dey
        bne write
        rts

        *=*+255&$ff00
; Has each kind of instruction that looks for interrupts in its own way.
mixing  ldy #6
        ldx #0
mix     php
        sei
        lda SCRATCH+$80,x
        cli
        sei
        plp
        jsr leaf
        txa
        lsr a
        bcc even
        dec rounds
even    dex
        bne mix
        dey
        bne mix
leaf    rts

; Makes and cancels bad lines in every cycle of a line.
scrolling
        ldy #8
        ldx #0
scroll  txa
        and #7
        ora #$18
        sta VIC+$11
        inc SCRATCH,x
        dex
        bne scroll
        dey
        bne scroll
        rts

; Enables and expands sprites in every cycle of a line.
flickering
        ldy #12
        ldx #0
flicker stx VIC+$15
        stx VIC+$17
        inc SCRATCH
        dex
        bne flicker
        dey
        bne flicker
        rts

; Switches the display on and off, and reads the raster, in every cycle of a line.
blanking
        ldy #8
        ldx #0
blank   lda VIC+$11
        and #$7f
        eor #$10
        sta VIC+$11
        lda VIC+$12
        sei
        jsr note
        cli
        dex
        bne blank
        dey
        bne blank
        rts

cases
