//! Stand-ins for the ROMs: routines that run on the host, behind the KERNAL's entry points.
//!
//! They keep their state in the C64's RAM where the KERNAL keeps it, and leave the registers and
//! flags that a caller may rely on as it does. Each takes the six cycles of its `rts`. Those
//! that move many bytes take one more for each, so that a cycle limit bounds the host's work too.

mod files;
mod font;
mod keyboard;
mod rom;
mod screen;
mod serial;
mod setup;
pub(crate) mod variables;

use std::collections::VecDeque;

use crate::{Model, Stop, board::Board, cpu::Cpu, disk::Drive, petscii};
pub(crate) use rom::{images, serial_routines};
pub(crate) use setup::start_jiffy_timer;

/// The drive's device number.
pub(crate) const DRIVE: u8 = 8;
/// Where a program started by `SYS` returns to.
pub(crate) const AFTER_SYS: u16 = 0xe147;
/// BASIC's prompt, its warm start, its cold start, and the reset routine.
pub(crate) const BASIC_ENTRIES: [u16; 4] = [0xa474, 0xe37b, 0xe394, 0xfce2];

/// What a program has printed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Output {
    /// The bytes given to CHROUT.
    pub petscii: Vec<u8>,
    /// The same as text, in the case that the screen showed. RETURN is a line feed, the other
    /// control codes are left out, and graphic characters are `▒`.
    pub text: String,
}

impl Output {
    /// What is printed beyond this is dropped, so that output which nobody takes cannot fill the
    /// host's memory. No program prints as much in a frame.
    pub const MAX_BYTES: usize = 1 << 20;

    fn push(&mut self, code: u8, lower_case: bool) {
        if self.petscii.len() < Output::MAX_BYTES {
            self.petscii.push(code);
            self.text.extend(petscii::to_char(code, lower_case));
        }
    }
}

/// What the CPU does after a stand-in.
pub(crate) enum Served {
    Return,
    /// It calls the stand-in again, taking interrupts meanwhile.
    Wait,
    Stop(Stop),
}

/// The state that is not in the C64's RAM.
#[derive(Clone, Default)]
pub(crate) struct Kernal {
    pub output: Output,
    pub drive: Drive,
    /// The line being typed for CHRIN, or once it ends in RETURN, what is left to read of it.
    line: VecDeque<u8>,
    /// The device last told to listen or talk.
    addressed: u8,
}

pub(crate) fn has_service(address: u16) -> bool {
    rom::service(address).is_some()
}

impl Kernal {
    /// Runs the routine at the program counter.
    pub fn serve(&mut self, cpu: &mut Cpu, board: &mut Board, model: Model) -> Served {
        let mut call = Call {
            cpu,
            board,
            kernal: self,
            model,
        };
        match rom::service(call.cpu.pc) {
            Some(service) => service(&mut call),
            None => Served::Stop(rom::stop(&call)),
        }
    }

    /// Does what a reset does.
    pub fn boot(&mut self, cpu: &mut Cpu, board: &mut Board, model: Model) {
        Call {
            cpu,
            board,
            kernal: self,
            model,
        }
        .boot();
    }
}

/// Everything that a routine works on.
struct Call<'a> {
    cpu: &'a mut Cpu,
    board: &'a mut Board,
    kernal: &'a mut Kernal,
    model: Model,
}

impl Call<'_> {
    fn get(&self, address: u16) -> u8 {
        self.board.peek(address)
    }

    fn set(&mut self, address: u16, value: u8) {
        self.board.poke(address, value);
    }

    fn word(&self, address: u16) -> u16 {
        u16::from_le_bytes([self.get(address), self.get(address + 1)])
    }

    fn set_word(&mut self, address: u16, value: u16) {
        let [low, high] = value.to_le_bytes();
        self.set(address, low);
        self.set(address + 1, high);
    }

    /// Loads A, with N and Z to match.
    fn set_a(&mut self, value: u8) {
        self.cpu.a = self.cpu.test(value);
    }

    fn xy(&self) -> u16 {
        u16::from_le_bytes([self.cpu.x, self.cpu.y])
    }

    fn set_xy(&mut self, value: u16) {
        [self.cpu.x, self.cpu.y] = value.to_le_bytes();
    }
}
