SCREEN = $0400
 *= $c000
go sta SCREEN+24*40
 rts
