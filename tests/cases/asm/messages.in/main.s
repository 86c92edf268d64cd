 nop
 .include "lib/io.s"
