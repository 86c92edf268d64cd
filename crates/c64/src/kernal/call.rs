//! What every stand-in works on, and how it can end.

use std::collections::VecDeque;

use crate::{Doubt, Model, board::Board, cpu::Cpu, disk::Drive, petscii, stop::Stop};

/// What a program has printed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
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

    pub(super) fn push(&mut self, code: u8, lower_case: bool) {
        if self.petscii.len() < Output::MAX_BYTES {
            self.petscii.push(code);
            self.text.extend(petscii::to_char(code, lower_case));
        }
    }
}

/// What the CPU does after a stand-in.
pub(crate) enum Next {
    Return,
    /// It spends `cycles` and continues at `to`, unless an interrupt comes first.
    Jump {
        to: u16,
        cycles: u16,
    },
    Stop(Stop),
}

/// The cycles that a stand-in has yet to spend. An interrupt may call another stand-in meanwhile,
/// so each is identified by its stack pointer.
#[derive(Clone, Copy)]
pub(super) struct Pending {
    pub sp: u8,
    pub cycles: u16,
    /// Where it continues afterwards, or `None` if it returns.
    pub then: Option<u16>,
}

/// Why a file call fails.
pub(super) enum Refusal {
    /// The call returns this number in A, with carry set.
    Error(u8),
    /// The original would wait for this device for ever.
    Hang(u8),
    /// Tape and RS-232.
    Unsupported,
}

/// The state that is not in the C64's RAM.
#[derive(Clone, Default)]
pub(crate) struct Kernal {
    pub output: Output,
    pub drive: Drive,
    /// The line being typed for CHRIN, or once it ends in RETURN, what is left to read of it.
    pub(super) line: VecDeque<u8>,
    /// The device last told to listen or talk.
    pub(super) addressed: u8,
    pub(super) pending: Vec<Pending>,
    /// How many of the keys in the buffer came from the keyboard, and not from the program.
    pub(super) typed_keys: u8,
    /// The cycle of the latest stand-in that does not take the real routine's time.
    pub last_untimed_call: Option<u64>,
}

/// Everything that a routine works on.
pub(crate) struct Call<'a> {
    pub kernal: &'a mut Kernal,
    pub cpu: &'a mut Cpu,
    pub board: &'a mut Board,
    pub model: Model,
}

impl<'a> Call<'a> {
    pub(crate) fn new(
        kernal: &'a mut Kernal,
        cpu: &'a mut Cpu,
        board: &'a mut Board,
        model: Model,
    ) -> Self {
        Call {
            kernal,
            cpu,
            board,
            model,
        }
    }

    pub(crate) fn get(&self, address: u16) -> u8 {
        self.board.peek(address)
    }

    /// A byte that the program has pointed a routine at, which may be in ROM.
    pub(crate) fn get_data(&mut self, address: u16) -> u8 {
        if self.board.memory.is_made_up(address) {
            self.doubt(Doubt::RomRead(address));
        }
        self.get(address)
    }

    pub(crate) fn doubt(&mut self, doubt: Doubt) {
        self.board.doubts.note(self.board.clock, doubt);
    }

    pub(crate) fn set(&mut self, address: u16, value: u8) {
        self.board.poke(address, value);
    }

    pub(crate) fn set_bits(&mut self, address: u16, bits: u8, on: bool) {
        self.set(address, (self.get(address) & !bits) | (u8::from(on) * bits));
    }

    /// Stops the run at a routine, or a use of one, that has no stand-in.
    pub(crate) fn unsupported(&self) -> Next {
        let address = self.cpu.pc;
        Next::Stop(Stop::UnsupportedRom { address })
    }

    /// The word `depth` bytes above the stack pointer.
    pub(crate) fn stacked_word(&self, depth: u8) -> u16 {
        let byte = |depth| self.get(0x0100 | u16::from(self.cpu.sp.wrapping_add(depth)));
        u16::from_le_bytes([byte(depth), byte(depth + 1)])
    }

    pub(crate) fn word(&self, address: u16) -> u16 {
        u16::from_le_bytes([self.get(address), self.get(address.wrapping_add(1))])
    }

    pub(crate) fn set_word(&mut self, address: u16, value: u16) {
        let [low, high] = value.to_le_bytes();
        self.set(address, low);
        self.set(address.wrapping_add(1), high);
    }

    pub(crate) fn set_bytes(&mut self, first: u16, bytes: &[u8]) {
        for (address, &byte) in (first..).zip(bytes) {
            self.set(address, byte);
        }
    }

    /// Loads A, with N and Z to match.
    pub(crate) fn set_a(&mut self, value: u8) {
        self.cpu.a = self.cpu.set_nz(value);
    }

    /// Loads X and then Y, with N and Z to match.
    pub(crate) fn load_xy(&mut self, x: u8, y: u8) {
        (self.cpu.x, self.cpu.y) = (x, self.cpu.set_nz(y));
    }

    pub(crate) fn xy(&self) -> u16 {
        u16::from_le_bytes([self.cpu.x, self.cpu.y])
    }

    pub(crate) fn set_xy(&mut self, value: u16) {
        [self.cpu.x, self.cpu.y] = value.to_le_bytes();
    }
}
