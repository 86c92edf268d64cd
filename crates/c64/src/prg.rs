//! PRG files: a load address, then the bytes to put there.

use crate::Cartridge;
use crate::basic::{Reader, Statement};
use crate::kernal::variables as var;

/// `CBM80`, which follows a cartridge's two vectors.
pub(crate) const CARTRIDGE_SIGNATURE: [u8; 5] = [0xc3, 0xc2, 0xcd, 0x38, 0x30];
pub(crate) const CARTRIDGE_START: u16 = 0x8000;

/// Why some bytes are not a PRG.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PrgError {
    #[error("the file is empty; a PRG is a two-byte load address and then the program")]
    Empty,
    #[error("the file is truncated: it has one byte, and a PRG's load address alone takes two")]
    Truncated,
    #[error("the file is truncated: it has a load address (${0:04X}) but nothing to load")]
    NoContent(u16),
    #[error(
        "the program is too large: {length} bytes loaded at ${address:04X} would run past $FFFF"
    )]
    TooLarge { address: u16, length: usize },
}

/// The `SYS` statement that starts a program.
#[derive(Clone, Copy, Debug)]
pub struct SysLine {
    pub entry: u16,
    pub number: u16,
    /// Where BASIC goes on if the program returns.
    pub end: u16,
}

/// A program file that fits in memory.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Prg {
    address: u16,
    content: Vec<u8>,
}

impl Prg {
    /// Where BASIC programs, and so those that start with `RUN`, are loaded.
    pub const BASIC_START: u16 = 0x0801;

    /// Reads the bytes of a PRG file.
    pub fn parse(file: &[u8]) -> Result<Prg, PrgError> {
        match file {
            [] => Err(PrgError::Empty),
            [_] => Err(PrgError::Truncated),
            [low, high, content @ ..] => Prg::new(u16::from_le_bytes([*low, *high]), content),
        }
    }

    /// A program of some bytes at an address.
    pub fn new(address: u16, content: &[u8]) -> Result<Prg, PrgError> {
        match content.len() {
            0 => Err(PrgError::NoContent(address)),
            length if usize::from(address) + length > 0x10000 => {
                Err(PrgError::TooLarge { address, length })
            }
            _ => Ok(Prg {
                address,
                content: content.to_vec(),
            }),
        }
    }

    /// The address of the first byte.
    pub fn load_address(&self) -> u16 {
        self.address
    }

    /// The address of the last byte.
    pub fn last_address(&self) -> u16 {
        self.address + (self.content.len() - 1) as u16
    }

    /// The bytes after the load address.
    pub fn content(&self) -> &[u8] {
        &self.content
    }

    /// The bytes of the file.
    pub fn to_bytes(&self) -> Vec<u8> {
        [&self.address.to_le_bytes()[..], &self.content].concat()
    }

    /// Where `RUN` goes, if this is a BASIC program that starts, after any remarks, with `SYS`.
    pub fn sys_address(&self) -> Option<u16> {
        self.sys_line().map(|line| line.entry)
    }

    /// The statement that [`Prg::sys_address`] comes from.
    pub fn sys_line(&self) -> Option<SysLine> {
        let (start, end) = (Prg::BASIC_START, self.last_address().wrapping_add(1));
        let pointers = [start, end].map(u16::to_le_bytes);
        let peek = |address: u16| match address.wrapping_sub(var::BASIC_START) {
            offset @ 0..4 => Some(pointers.as_flattened()[usize::from(offset)]),
            _ if address == start - 1 => Some(0),
            _ => (self
                .content
                .get(usize::from(address.checked_sub(self.address)?)))
            .copied(),
        };
        let mut reader = Reader::new(&peek, start, start - 1);
        match (reader.statement(), reader.line, reader.at) {
            (Statement::Sys(entry), Some(number), end) => Some(SysLine { entry, number, end }),
            _ => None,
        }
    }

    /// The plain cartridge of which this is the ROM, with a load address in front.
    pub(crate) fn as_cartridge(&self) -> Option<Cartridge> {
        Cartridge::plain(&self.content)
            .ok()
            .filter(|_| self.address == CARTRIDGE_START)
    }

    /// The two bytes at an address, if the program has both.
    pub(crate) fn word(&self, address: u16) -> Option<u16> {
        let offset = usize::from(address.checked_sub(self.address)?);
        let bytes = self.content.get(offset..)?.first_chunk()?;
        Some(u16::from_le_bytes(*bytes))
    }
}
