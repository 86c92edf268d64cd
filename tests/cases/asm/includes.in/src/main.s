 .include "a.s"
 .include "b.s"
 .binary "c.bin"
 .include "lib\b.s"
