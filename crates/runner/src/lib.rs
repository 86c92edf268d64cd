//! Runs, profiles and tests 6502 programs on the headless Commodore 64.
