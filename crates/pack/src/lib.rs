//! Makes a self-extracting Commodore 64 program out of any PRG.
//!
//! The result loads at $0801 and starts with `RUN`. It puts the program at its own load address
//! and enters it as `SYS` would. The `zx0` crate packs, and `unpack.s` is the 6502 side.
//!
//! ```
//! use green64_c64::Prg;
//!
//! let program = Prg::new(0xc000, &[[0xea; 2000].as_slice(), &[0x60]].concat())?;
//! let packed = green64_pack::pack(&program, None)?;
//! assert!(packed.content().len() < 300);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod stream;
#[cfg(test)]
mod tests;

use green64_asm::{MemorySources, Options, assemble};
use green64_c64::{Machine, Model, Prg, Registers, Stop};

/// The unpacker runs in the stack page, which ends here.
const LOWEST_ADDRESS: u16 = 0x0200;
/// A `LOAD` that goes on past this address writes to the I/O chips.
const IO: usize = 0xd000;
const MEMORY_END: usize = 0x1_0000;
/// The packed bytes must end a little above the unpacked ones. To leave room for that, a program's
/// bytes from here on are stored unpacked, inside the unpacker.
const TAIL: usize = 0xffe8;
/// The KERNAL's pointer to its interrupt handler.
const IRQ_POINTER: usize = 0x0314;
/// The end of the packed program's own `SYS` line.
const LINE_END: usize = 0x080a;
/// The KERNAL's pointers that RESTORE goes through, and the last byte of a cartridge's signature.
const RESTORE_POINTERS: std::ops::Range<usize> = 0x0318..0x032a;
const SIGNATURE_END: usize = 0x8008;
/// Several times what the largest program takes to unpack.
const UNPACK_CYCLES: u64 = 30_000_000;

/// Why a program cannot be packed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PackError {
    #[error(
        "it loads at ${0:04X}, but the unpacker runs in the stack page, \
         so a program must load at ${LOWEST_ADDRESS:04X} or above"
    )]
    TooLow(u16),
    #[error(
        "it loads at $0801 but does not begin with a line such as `10 SYS2061`, \
         so its start address must be given"
    )]
    NoEntry,
    #[error(
        "packed, it would still load up to ${0:04X}, and a LOAD must end below the I/O chips at $D000"
    )]
    TooLarge(usize),
    #[error(
        "it cannot be unpacked in place: its last part hardly packs, so the packed bytes would \
         have to end {0} bytes past $FFFF to keep ahead of the unpacked ones"
    )]
    NoRoom(usize),
    #[error("the unpacker failed its check: {0}")]
    Unpacker(String),
}

/// Packs a program, and checks on an emulated C64 that it unpacks to the same bytes.
///
/// It will start at `entry` if that is given; else where its `SYS` line says; else, unless it is
/// a BASIC program, at its load address. The same program always gives the same bytes.
pub fn pack(program: &Prg, entry: Option<u16>) -> Result<Prg, PackError> {
    let (address, content) = (program.load_address(), program.content());
    if address < LOWEST_ADDRESS {
        return Err(PackError::TooLow(address));
    }
    let by_line = program.sys_address();
    let by_address = (address != Prg::BASIC_START).then_some(address);
    let entry = entry.or(by_line).or(by_address).ok_or(PackError::NoEntry)?;
    let resume = program.sys_line().map(|line| line.end.into());

    let (start, end) = (usize::from(address), usize::from(address) + content.len());
    let shares_memory = start < IO;
    let tail_bytes = if shares_memory {
        end.saturating_sub(TAIL)
    } else {
        0
    };
    let (body, tail) = content.split_at(content.len() - tail_bytes);
    let stream = stream::compress(body);
    let lowest = start + stream.lead;
    let past_the_end = (lowest + stream.bytes.len()).saturating_sub(MEMORY_END);
    let least_end = usize::from(Prg::BASIC_START) + stream.bytes.len();
    if least_end > IO {
        return Err(PackError::TooLarge(least_end - 1));
    } else if shares_memory && past_the_end > 0 {
        return Err(PackError::NoRoom(past_the_end));
    }

    let (map, has_kernal) = memory_map(entry);
    let masked = !has_kernal || (start <= IRQ_POINTER + 1 && end > IRQ_POINTER);
    let flags = u8::from(masked) * Registers::INTERRUPT_DISABLE;
    let is_signed = content.get(SIGNATURE_END.wrapping_sub(start)) == Some(&b'0');
    let takes_restore = is_signed || start < RESTORE_POINTERS.end && end > RESTORE_POINTERS.start;
    let constants = [
        ("TAKES_RESTORE", takes_restore.into()),
        ("ADDRESS", start),
        ("END", end),
        ("ENTRY", entry.into()),
        ("ENTRY_MAP", map.into()),
        ("ENTRY_FLAGS", flags.into()),
        ("RESUME", resume.unwrap_or(LINE_END)),
        ("PIECES", stream.pieces),
        ("PACKED_BYTES", stream.bytes.len()),
        ("LOWEST", lowest),
        ("TAIL_BYTES", tail_bytes),
    ];
    let define = |options: Options, (name, value)| options.define(name, value as i64);
    let options = constants.into_iter().fold(Options::default(), define);
    let mut sources = MemorySources::new()
        .with("unpack.s", include_str!("unpack.s"))
        .with("packed", stream.bytes)
        .with("tail", tail);
    let assembly = assemble("unpack.s", &mut sources, &options).map_err(unpacker_fault)?;
    let packed = Prg::parse(&assembly.prg()).map_err(unpacker_fault)?;
    if usize::from(packed.last_address()) >= IO {
        return Err(PackError::TooLarge(packed.last_address().into()));
    }

    let mut machine = Machine::new(Model::Pal);
    machine.start(&packed, None).map_err(unpacker_fault)?;
    match machine.run(UNPACK_CYCLES, assembly.address("unpacked").as_slice()) {
        Stop::Breakpoint(_) if machine.ram()[start..end] == *content => Ok(packed),
        Stop::Breakpoint(_) => Err(unpacker_fault("it gave other bytes")),
        stop => Err(unpacker_fault(stop)),
    }
}

fn unpacker_fault(cause: impl ToString) -> PackError {
    PackError::Unpacker(cause.to_string())
}

/// The value for the 6510's port that shows the RAM at `entry`, and whether the KERNAL stays in.
fn memory_map(entry: u16) -> (u8, bool) {
    match entry {
        0xa000..0xc000 => (0x36, true),
        0xd000..0xe000 => (0x34, false),
        0xe000.. => (0x35, false),
        _ => (0x37, true),
    }
}
