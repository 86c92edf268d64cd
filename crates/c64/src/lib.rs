//! A headless, cycle-exact Commodore 64 that needs no ROM, and its PRG, D64 and CRT files.
//!
//! ```
//! use green64_c64::{Machine, Model, Prg, Stop};
//!
//! // At $C000: lda #'A' / jsr $ffd2 / rts
//! let prg = Prg::parse(&[0x00, 0xc0, 0xa9, 0x41, 0x20, 0xd2, 0xff, 0x60])?;
//! let mut machine = Machine::new(Model::Pal);
//! machine.start(&prg, None)?;
//! assert_eq!(machine.run(1_000_000, &[]), Stop::Basic);
//! assert_eq!(machine.take_output().text, "A");
//! assert!(machine.still_frame().text().starts_with("A\n"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A run depends on nothing but its inputs, and the crate does no I/O. Each chip is a module that
//! knows no other; `board` connects them and keeps the time; `kernal` stands in for the ROMs.

mod basic;
mod board;
mod cartridge;
mod cia;
mod cpu;
mod disk;
mod doubt;
mod frame;
mod input;
mod journal;
mod kernal;
mod machine;
mod memory;
mod model;
pub mod petscii;
mod prg;
mod roms;
mod sid;
mod stop;
mod vic;

pub use cartridge::{Cartridge, CartridgeError};
pub use cia::{CiaModel, ParseCiaModelError};
pub use cpu::Registers;
pub use disk::{D64, Disk, DiskError, DiskFault, DiskFile, FileKind, ParseDiskFaultError};
pub use doubt::Doubt;
pub use frame::{Frame, PALETTE, TextRow};
pub use input::{Joystick, JoystickPort, Key};
pub use journal::Write;
pub use kernal::Output;
pub use machine::{Machine, Raster, StartError};
pub use memory::Area;
pub use model::Model;
pub use prg::{Prg, PrgError, SysLine};
pub use roms::{RomError, Roms};
pub use stop::{Interrupt, Step, Stop};
