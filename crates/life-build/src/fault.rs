//! The ways in which a program can fail its verification.

use green64_c64::{StartError, Stop};
use green64_isa::OPCODES;

use crate::{Mismatch, PictureError};

/// What a program did wrong. A `place` is an address with its nearest label.
#[derive(Clone, Debug, thiserror::Error)]
pub enum Fault {
    #[error("the program has no label `gen_done`, which marks the end of a generation")]
    NoGenDone,
    #[error(
        "the program has no label `{0}`; a build without counters needs --bare, and one from an older green64 needs `build` again"
    )]
    NoCounter(&'static str),
    #[error("the program has no label `{0}`, so it is not a build of the plane engine")]
    NoTiles(&'static str),
    #[error("{0}")]
    Start(StartError),
    #[error("the program {0}")]
    Stopped(Stop),
    /// The run did something that the emulator cannot vouch for.
    #[error("{0}")]
    Doubt(String),
    #[error("the program hangs: no `gen_done` within {cycles} cycles; it is at {place}")]
    Hang { cycles: u64, place: String },
    #[error("the program has the unstable opcode ${opcode:02X} ({}) at {place}", OPCODES[usize::from(*opcode)].mnemonic.name())]
    Unstable { opcode: u8, place: String },
    #[error(transparent)]
    Picture(#[from] PictureError),
    #[error("{0}")]
    Field(Box<Mismatch>),
    #[error("the cell at ({x}, {y}), outside the window, is alive only on the C64")]
    StrayCell { x: i64, y: i64 },
    #[error(
        "{cells} cells outside the window are alive only in the model, and they are not the {gliders} gliders that the C64 says have escaped"
    )]
    LostCells { cells: usize, gliders: u32 },
    #[error("`engine_next_tile` never comes to the last tile")]
    EndlessTiles,
    #[error("the plane is out of room, and has stopped on the generation before")]
    OutOfRoom,
    #[error("the counter `{name}` is {found}, but should be {expected}")]
    Counter {
        name: &'static str,
        found: u32,
        expected: u32,
    },
    #[error("the program never passes `counts_done`, so its counts cannot be checked")]
    NeverCounted,
    #[error("the counter `gen_cycles` is {found}, but the emulator counts {expected}")]
    Timer { found: u64, expected: u64 },
    #[error("the stack is not level at `gen_done`: SP is ${found:02X}, and was ${expected:02X}")]
    Stack { found: u8, expected: u8 },
    #[error("the status row shows {row:?}, but {problem}")]
    Status {
        row: String,
        problem: String,
        /// Where the first wrong character is in memory.
        address: u16,
    },
    #[error("the program runs at {found:.1} generations a second, but its pace is {expected}")]
    Pace { found: f64, expected: u8 },
    #[error("it took {cycles} CPU cycles, which is over the limit of {limit} (--max-cycles)")]
    TooSlow { cycles: u64, limit: u64 },
}

/// A fault, and the generation that was due when it showed.
#[derive(Clone, Debug, thiserror::Error)]
#[error("generation {generation}: {fault}{}{context}", if context.is_empty() { "" } else { "\n" })]
pub struct FaultAt {
    pub generation: u32,
    pub fault: Fault,
    /// The lines of source that are to blame, as far as a replay can tell. It may be empty.
    pub context: String,
}
