m .macro
 inx
 .endm
 .proff
 iny
 .pron
 .hidemac
 #m
 .showmac
 #m
 dex
