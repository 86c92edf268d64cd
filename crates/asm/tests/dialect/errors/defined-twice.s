a = 1
a = 1                   ; error: first defined at errors/defined-twice.s:1:1
