//! PRG files: a load address, then the bytes to put there.

const SYS_TOKEN: u8 = 0x9e;
const REM_TOKEN: u8 = 0x8f;

/// Why some bytes are not a PRG.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PrgError {
    /// No bytes at all.
    #[error("the file is empty; a PRG is a two-byte load address and then the program")]
    Empty,
    /// Half a load address.
    #[error("the file is truncated: it has one byte, and a PRG's load address alone takes two")]
    Truncated,
    /// A load address and nothing else.
    #[error("the file is truncated: it has a load address (${0:04X}) but nothing to load")]
    NoContent(u16),
    /// More bytes than fit between the load address and the end of memory.
    #[error(
        "the program is too large: {length} bytes loaded at ${address:04X} would run past $FFFF"
    )]
    TooLarge {
        /// The load address.
        address: u16,
        /// The bytes after it.
        length: usize,
    },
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

    /// Reads the bytes of a file.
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

    /// Where `RUN` goes, if this is a BASIC program that starts, after any remarks, with `SYS`
    /// and a plain number.
    pub fn sys_address(&self) -> Option<u16> {
        let mut rest = self
            .content
            .get(usize::from(Prg::BASIC_START.checked_sub(self.address)?)..)?;
        // A line is a link, whose high byte is 0 after the last line, a number, text and a 0.
        while let [_, 1..=255, _, _, line @ ..] = rest {
            let text = line.split(|&byte| byte == 0).next()?;
            let tokens: Vec<u8> = text
                .iter()
                .copied()
                .filter(|byte| !b" ()".contains(byte))
                .collect();
            match tokens.as_slice() {
                [REM_TOKEN, ..] => rest = line.get(text.len() + 1..)?,
                [SYS_TOKEN, argument @ ..] => {
                    let digits = argument
                        .iter()
                        .take_while(|byte| byte.is_ascii_digit())
                        .count();
                    let is_expression = matches!(argument.get(digits), Some(0xaa..=0xb3));
                    let number = std::str::from_utf8(&argument[..digits]).ok()?.parse().ok();
                    return number.filter(|_| !is_expression);
                }
                _ => break,
            }
        }
        None
    }
}
