//! PRG files: a load address, then the bytes to put there.

const SYS_TOKEN: u8 = 0x9e;
const REM_TOKEN: u8 = 0x8f;
const PLUS_TOKEN: u8 = 0xaa;
const MINUS_TOKEN: u8 = 0xab;
/// From `+` to `<`.
const OPERATOR_TOKENS: std::ops::RangeInclusive<u8> = PLUS_TOKEN..=0xb3;
/// `CBM80`, which follows a cartridge's two vectors.
const CARTRIDGE_SIGNATURE: [u8; 5] = [0xc3, 0xc2, 0xcd, 0x38, 0x30];
const CARTRIDGE_START: u16 = 0x8000;

/// Why some bytes are not a PRG.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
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
    /// The content of a cartridge's ROM.
    #[error(
        "the file is a cartridge image (it has CBM80 at $8004), and cartridges are not emulated"
    )]
    Cartridge,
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
            rom if is_cartridge(rom) && rom.len().is_multiple_of(0x1000) => {
                Err(PrgError::Cartridge)
            }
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
                [SYS_TOKEN, argument @ ..] => return plain_address(argument),
                _ => break,
            }
        }
        None
    }

    /// Whether this is the content of a cartridge, with a load address in front.
    pub(crate) fn is_cartridge(&self) -> bool {
        self.address == CARTRIDGE_START && is_cartridge(&self.content)
    }

    /// The two bytes at an address, if the program has both.
    pub(crate) fn word(&self, address: u16) -> Option<u16> {
        let offset = usize::from(address.checked_sub(self.address)?);
        let bytes = self.content.get(offset..)?.first_chunk()?;
        Some(u16::from_le_bytes(*bytes))
    }
}

fn is_cartridge(rom: &[u8]) -> bool {
    rom.get(4..9) == Some(&CARTRIDGE_SIGNATURE)
}

/// The number that BASIC reads at the start of some tokens, such as `2061`, `2061.5` or `3E3`,
/// unless it is part of an expression.
fn plain_address(tokens: &[u8]) -> Option<u16> {
    fn digits(tokens: &[u8]) -> (String, &[u8]) {
        let count = tokens.iter().take_while(|byte| byte.is_ascii_digit());
        let (digits, rest) = tokens.split_at(count.count());
        (String::from_utf8_lossy(digits).into_owned(), rest)
    }
    let (whole, rest) = digits(tokens);
    let (fraction, rest) = match rest {
        [b'.', rest @ ..] => digits(rest),
        _ => (String::new(), rest),
    };
    let (sign, (exponent, rest)) = match rest {
        [b'E', MINUS_TOKEN, rest @ ..] => ('-', digits(rest)),
        [b'E', PLUS_TOKEN, rest @ ..] | [b'E', rest @ ..] => ('+', digits(rest)),
        _ => ('+', (String::new(), rest)),
    };
    let number: f64 = format!("{whole}.{fraction}e{sign}0{exponent}")
        .parse()
        .ok()?;
    let is_expression = rest
        .first()
        .is_some_and(|next| OPERATOR_TOKENS.contains(next));
    (number < 65536.0 && !is_expression).then_some(number as u16)
}
