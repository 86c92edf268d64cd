ptr = $fb
 *=$c000
clear lda #<buf
 sta ptr
 lda #>buf
 sta ptr+1
 lda #0
 ldy #8
loop sta (ptr),y
 dey
 bpl loop
 rts
buf .fill 8,1
lives .byte 3
irq inc $d020
 rti
chained inc lives
 jmp $ea81
lap inx
 jmp lap
nested pha
 jsr double
 tsx
 inc $0101,x
 pla
 rts
below sta $0120
 rts
double asl a
 bcc small
 nop
small rts
print jsr $e544
 jsr $ffd2
 jsr $ffd2
 rts
