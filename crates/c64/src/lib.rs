//! A headless, cycle-exact Commodore 64 that needs no ROM.
