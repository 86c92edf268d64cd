; The hires engine's terms for B3/S23.
; Written by `green64 tables`: edit crates/life-build/src/tables, not this file.

; The rule, from the total of a cell's 3x3 block: the exclusive-or of the terms
; whose number has no bit that the total lacks. A term is the exclusive-or of
; 1 (bit 0), "the total is odd" (bit 1), the cell (bit 2) and both (bit 3).
HIRES_TERM_0    = %0000
HIRES_TERM_2    = %0010
HIRES_TERM_4    = %1100
HIRES_TERM_6    = %1110
HIRES_TERM_8    = %0000
