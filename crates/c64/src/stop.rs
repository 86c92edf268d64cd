//! What running reports: why it stopped, and what one step did.

use std::fmt;

/// Why a run ended. Running again goes on after a breakpoint, a limit, a returned call or an
/// exit; after the others it stops again in the same way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    /// The instruction at this breakpoint is next.
    Breakpoint(u16),
    Limit,
    /// The subroutine given to [`Machine::begin_call`](crate::Machine::begin_call) has returned.
    Returned,
    /// The program has returned to BASIC, by `rts` or through a warm or cold start.
    Basic,
    /// The program has written this exit status to $D7FF.
    Exit(u8),
    /// The CPU has met an opcode that halts it.
    Jam {
        address: u16,
        opcode: u8,
    },
    /// A `brk` has reached the stand-in for the KERNAL's own handler.
    Brk {
        address: u16,
    },
    /// The program has gone to a place in ROM that has no stand-in.
    UnsupportedRom {
        address: u16,
    },
    /// The next opcode is in RAM that was never loaded or written. A machine stops for this only if
    /// it is [asked to](crate::Machine::set_stopping_at_unwritten).
    Unwritten {
        address: u16,
    },
    /// An opcode has run whose result varies between chips. A machine stops for this only if it is
    /// [asked to](crate::Machine::set_stopping_at_unstable).
    Unstable {
        address: u16,
        opcode: u8,
    },
    /// BASIC has more to run than the stand-ins can: this line, or else a command in the key buffer.
    MoreBasic {
        line: Option<u16>,
    },
    /// A KERNAL call is waiting for a device that will never answer: a real C64 hangs here.
    SerialHang {
        device: u8,
    },
}

impl Stop {
    /// Whether it is a crash, whatever the run was meant to do.
    pub fn is_crash(self) -> bool {
        use Stop::*;
        !matches!(self, Breakpoint(_) | Limit | Returned | Basic | Exit(_))
    }
}

impl fmt::Display for Stop {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Stop::Breakpoint(address) => write!(f, "reached ${address:04X}"),
            Stop::Limit => write!(f, "reached the cycle limit"),
            Stop::Returned => write!(f, "returned from the call"),
            Stop::Basic => write!(f, "returned to BASIC"),
            Stop::Exit(status) => write!(f, "wrote ${status:02X} to $D7FF"),
            Stop::Jam { address, opcode } => {
                write!(f, "jammed on opcode ${opcode:02X} at ${address:04X}")
            }
            Stop::Brk { address } => write!(f, "hit a BRK at ${address:04X}"),
            Stop::UnsupportedRom { address } => {
                write!(f, "called ${address:04X} in ROM, which has no stand-in")
            }
            Stop::Unwritten { address } => write!(
                f,
                "ran into memory that was never loaded or written, at ${address:04X}"
            ),
            Stop::Unstable { address, opcode } => {
                write!(f, "ran the unstable opcode ${opcode:02X} at ${address:04X}")
            }
            Stop::MoreBasic { line } => {
                let what = line.map_or("a typed command".into(), |line| format!("line {line}"));
                write!(f, "left BASIC to run {what}, which takes ROM images,")
            }
            Stop::SerialHang { device } => write!(
                f,
                "hung in the KERNAL, as a real C64 would, reading from device {device}, which does not answer"
            ),
        }
    }
}

/// A kind of interrupt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Interrupt {
    /// From the VIC-II or CIA 1.
    Irq,
    /// From CIA 2 or RESTORE.
    Nmi,
}

/// One instruction, or the seven cycles that enter an interrupt handler.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    /// The address of the instruction, or of the one that was interrupted.
    pub pc: u16,
    /// The three bytes at `pc` before the step. A stand-in for a ROM routine shows as its `rts`,
    /// or as a `jmp` while it waits or uses up its cycles.
    pub bytes: [u8; 3],
    pub cpu_cycles: u32,
    /// The cycles that it lost to the VIC-II.
    pub stalled_cycles: u32,
    /// The interrupt entered, if this step was not an instruction.
    pub interrupt: Option<Interrupt>,
    /// Why a run would end with this step. Never a breakpoint or the limit.
    pub stop: Option<Stop>,
}
