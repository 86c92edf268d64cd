 nop
 lda #-1
