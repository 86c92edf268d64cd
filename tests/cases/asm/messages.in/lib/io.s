put .macro
 lda #\1
 .endm

 #put 300
