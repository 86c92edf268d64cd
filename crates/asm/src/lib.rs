//! A 6502 cross-assembler for the Turbo Assembler dialect.
