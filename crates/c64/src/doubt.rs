//! Why a run may not be what a real C64 would have done. The machine notes a doubt and goes on.

use green64_isa::{Mnemonic::*, Mode, OPCODES, Opcode};

use crate::kernal::entries::{IRQ_EXIT, IRQ_HANDLER};
use crate::memory::{Area, Memory};

/// Something that the machine made up or could not do, or that no program means to do.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Doubt {
    #[error(
        "${0:04X} in ROM was read as data, and without ROM images that byte is made up \
         (--kernal, --basic and --chargen load them)"
    )]
    RomRead(u16),
    #[error("a return took half of a call's address")]
    BrokenReturn,
    #[error("the drive was sent `{0}`, which is not emulated")]
    DriveCommand(String),
    #[error(
        "the drive was sent `{0}`, and the program relies on it without falling back to the \
         KERNAL; the drive's processor and memory are not emulated"
    )]
    DriveCode(String),
    #[error("the program opened a file that cannot be read from the image: {0}")]
    LeftOutFile(String),
}

/// The doubts of a run, each with the cycle of its cause.
#[derive(Clone, Default)]
pub(crate) struct Doubts {
    first: Option<(u64, Doubt)>,
    /// A use of the drive's memory. It is forgiven if the program goes on to use a file through
    /// the KERNAL, as a fast loader does on a drive that it does not know.
    drive_code: Option<(u64, Doubt)>,
    /// Whether the program has since looked at the serial lines, where the drive's code would answer.
    pub has_polled: bool,
    /// Whether it has been given bytes of the drive's memory.
    pub has_read_drive: bool,
}

impl Doubts {
    pub(crate) fn note(&mut self, cycle: u64, doubt: Doubt) {
        if let Doubt::DriveCode(_) = doubt {
            (self.drive_code, self.has_polled) = (Some((cycle, doubt)), false);
        } else {
            self.first.get_or_insert((cycle, doubt));
        }
    }

    pub(crate) fn forgive_drive_code(&mut self) {
        (self.drive_code, self.has_read_drive) = (None, false);
    }

    pub(crate) fn get(&self) -> Option<&(u64, Doubt)> {
        let matters = self.has_polled || self.has_read_drive;
        (self.first.as_ref()).or(self.drive_code.as_ref().filter(|_| matters))
    }

    /// Notes a read of ROM by the instruction at `pc`, if the byte is made up and gets used.
    #[cold]
    pub(crate) fn check_read(&mut self, memory: &Memory, address: u16, pc: u16, cycle: u64) {
        if memory.is_made_up(address) && self.first.is_none() && is_used(memory, pc) {
            self.note(cycle, Doubt::RomRead(address));
        }
    }
}

// What an instruction can use or set.
const A: u8 = 1;
const X: u8 = 2;
const Y: u8 = 4;
const NZ: u8 = 8;
const C: u8 = 16;
const V: u8 = 32;
const FLAGS: u8 = NZ | C | V;
const ALL: u8 = A | X | Y | FLAGS;
/// How many instructions to look through for a use.
const HORIZON: usize = 64;

/// What an instruction uses, and what it sets. One that is not listed may use anything.
fn effect(opcode: Opcode) -> (u8, u8) {
    let index = match opcode.mode {
        Mode::ZeroPageX | Mode::AbsoluteX | Mode::IndirectX => X,
        Mode::ZeroPageY | Mode::AbsoluteY | Mode::IndirectY => Y,
        Mode::Accumulator => A,
        Mode::Indirect => ALL,
        _ => 0,
    };
    let (uses, sets) = match opcode.mnemonic {
        Lda | Pla => (0, A | NZ),
        Ldx | Tsx => (0, X | NZ),
        Ldy => (0, Y | NZ),
        And | Eor | Ora => (A, A | NZ),
        Adc | Sbc => (A | C, A | FLAGS),
        Cmp => (A, NZ | C),
        Cpx => (X, NZ | C),
        Cpy => (Y, NZ | C),
        Bit => (0, NZ | V),
        Sta | Pha => (A, 0),
        Stx | Txs => (X, 0),
        Sty => (Y, 0),
        Tax => (A, X | NZ),
        Tay => (A, Y | NZ),
        Txa => (X, A | NZ),
        Tya => (Y, A | NZ),
        Inx | Dex => (X, NZ),
        Iny | Dey => (Y, NZ),
        Inc | Dec => (0, NZ),
        Asl | Lsr => (0, NZ | C),
        Clc | Sec => (0, C),
        Beq | Bne | Bmi | Bpl => (NZ, 0),
        Bcc | Bcs => (C, 0),
        Bvc | Bvs => (V, 0),
        Rti => (A | X | Y, FLAGS),
        Nop | Sei | Cli | Cld | Sed | Jmp | Jsr => (0, 0),
        _ => (ALL, 0),
    };
    (uses | index, sets)
}

/// Whether anything may come of the byte that the instruction at `pc` reads. Nothing does where the
/// instruction is only there to take time or to skip another, as in a stable raster's `lda $eaa5`.
fn is_used(memory: &Memory, pc: u16) -> bool {
    let byte = |at: u16, offset| memory.read(at.wrapping_add(offset)).unwrap_or(0);
    let opcode = |at| OPCODES[usize::from(byte(at, 0))];
    let after = |at: u16| at.wrapping_add(opcode(at).size().into());
    match opcode(pc).mnemonic {
        Bit => return opcode(after(pc)).mode == Mode::Relative && effect(opcode(after(pc))).0 != C,
        Lda | Ldx | Ldy | And | Eor | Ora | Cmp | Cpx | Cpy => {}
        _ => return true,
    }
    // Each place that the code can reach, with what still holds the byte there.
    let mut places = vec![(after(pc), effect(opcode(pc)).1)];
    let mut is_replaced = false;
    for index in 0..HORIZON {
        let Some(&(at, held)) = places.get(index) else {
            return !is_replaced && places[0].1 & !FLAGS != 0;
        };
        let (uses, sets) = effect(opcode(at));
        let ends_interrupt =
            memory.area(at) == Area::Kernal && (IRQ_HANDLER..=IRQ_EXIT).contains(&at);
        if uses & held != 0 && !ends_interrupt {
            return true;
        } else if held & !sets == 0 || ends_interrupt {
            is_replaced = true;
            continue;
        }
        let branch = after(at).wrapping_add_signed((byte(at, 1) as i8).into());
        let next = match (opcode(at).mnemonic, opcode(at).mode) {
            (Jmp | Jsr, _) => [u16::from_le_bytes([byte(at, 1), byte(at, 2)]); 2],
            (_, Mode::Relative) => [after(at), branch],
            _ => [after(at); 2],
        };
        for place in next.map(|to| (to, held & !sets)) {
            if !places.contains(&place) {
                places.push(place);
            }
        }
    }
    true
}
