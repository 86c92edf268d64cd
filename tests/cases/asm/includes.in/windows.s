 .include "LIB\B.S"
