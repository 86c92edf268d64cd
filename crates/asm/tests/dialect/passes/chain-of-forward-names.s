        lda a           ; bytes: a5 04
a = b+1
b = c+1
c = d+1
d = 1
