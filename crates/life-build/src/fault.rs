//! The ways in which a program can fail its verification.

use green64_c64::{PrgError, StartError, Stop};

use crate::{Mismatch, PictureError};

/// What a program did wrong.
#[derive(Clone, Debug, thiserror::Error)]
pub enum Fault {
    /// Its labels do not say where a generation ends.
    #[error("the program has no label `gen_done`, which marks the end of a generation")]
    NoGenDone,
    /// It was taken for a full build, and lacks one of the counters.
    #[error("the program has no label `{0}`; a build without counters needs --bare")]
    NoCounter(&'static str),
    /// It is not a PRG.
    #[error("the program cannot be loaded: {0}")]
    Load(PrgError),
    /// `RUN` would not start it.
    #[error("{0}")]
    Start(StartError),
    /// It met an opcode that halts the CPU.
    #[error("the program jammed on opcode ${opcode:02X} at {place}")]
    Jam {
        /// The opcode.
        opcode: u8,
        /// Its address, with the nearest label.
        place: String,
    },
    /// It ended in some other way, such as a return to BASIC.
    #[error("the program {0}")]
    Stopped(Stop),
    /// It ran on without finishing the generation.
    #[error("the program hangs: no `gen_done` within {cycles} cycles; it is at {place}")]
    Hang {
        /// How long it was given.
        cycles: u64,
        /// The address that it had reached, with the nearest label.
        place: String,
    },
    /// It holds or ran an opcode that differs between one 6510 and another.
    #[error("the program uses the unstable opcode ${opcode:02X} ({mnemonic}) at {place}")]
    Unstable {
        /// The opcode.
        opcode: u8,
        /// Its name.
        mnemonic: &'static str,
        /// Its address, with the nearest label.
        place: String,
    },
    /// Its picture is not that of a field.
    #[error(transparent)]
    Picture(#[from] PictureError),
    /// Its field is not the model's.
    #[error("{0}")]
    Field(Box<Mismatch>),
    /// One of its counters is wrong.
    #[error("the counter `{name}` is {found}, but should be {expected}")]
    Counter {
        /// The counter's label.
        name: &'static str,
        /// Its value.
        found: u32,
        /// The model's value.
        expected: u32,
    },
    #[error("the program never passes `counts_done`, so its counts cannot be checked")]
    NeverCounted,
    /// Its own count of the previous generation's cycles is wrong.
    #[error("the counter `gen_cycles` is {found}, but the emulator counts {expected}")]
    Timer {
        /// The program's count.
        found: u64,
        /// The machine's count.
        expected: u64,
    },
    /// Something was pushed and not pulled, or the other way round.
    #[error("the stack is not level at `gen_done`: SP is ${found:02X}, and was ${expected:02X}")]
    Stack {
        /// The stack pointer.
        found: u8,
        /// What it was at generation 0.
        expected: u8,
    },
    /// Its status row says something that is not true.
    #[error("the status row shows {row:?}, but {problem}")]
    Status {
        /// The row's text.
        row: String,
        /// What is true.
        problem: String,
        /// Where the first wrong character is in memory.
        address: u16,
    },
    /// It does not keep the pace that it was built for.
    #[error("the program runs at {found:.1} generations a second, but its pace is {expected}")]
    Pace {
        /// The generations a second that were measured.
        found: f64,
        /// Those that were asked for.
        expected: u8,
    },
    /// A generation took more than the plan allows.
    #[error("it took {cycles} CPU cycles, which is over the limit of {limit} (--max-cycles)")]
    TooSlow {
        /// The generation's CPU cycles.
        cycles: u64,
        /// The most that it might take.
        limit: u64,
    },
}
