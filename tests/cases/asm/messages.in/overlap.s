 nop
 *=$1000
 rts
