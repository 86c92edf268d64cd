 .include "inner/b.s"
