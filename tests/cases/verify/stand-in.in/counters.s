generation         .word 0, 0
counted_generation .word 0, 0
population         .word 0
births             .word 0
deaths             .word 0
gen_cycles         .word 0, 0
