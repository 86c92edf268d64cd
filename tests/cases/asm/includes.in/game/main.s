 .include "inner/a.s"
