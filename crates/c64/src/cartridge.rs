//! Cartridges: plain ones of up to 16 KB, and the Magic Desk. They are read from CRT files, or
//! from a plain one's bare ROM.
//!
//! A CRT file is a header, and then a packet for each ROM chip. Its numbers are big-endian.

use std::sync::Arc;

use crate::Prg;
use crate::prg::{CARTRIDGE_SIGNATURE, CARTRIDGE_START};

const CRT_SIGNATURE: &[u8] = b"C64 CARTRIDGE   ";
const CHIP_SIGNATURE: &[u8] = b"CHIP";
const HEADER_BYTES: usize = 0x40;
const PACKET_BYTES: usize = 0x10;
const PLAIN: u16 = 0;
const MAGIC_DESK: u16 = 19;
/// In a Magic Desk's register, this switches the ROM off. The other bits are the bank.
const OFF: u8 = 0x80;

/// The commoner of the other kinds, by their number in a CRT file.
const OTHER_KINDS: [(u16, &str); 22] = [
    (1, "Action Replay"),
    (2, "KCS Power Cartridge"),
    (3, "Final Cartridge III"),
    (4, "Simons' BASIC"),
    (5, "Ocean"),
    (6, "Expert"),
    (7, "Fun Play"),
    (8, "Super Games"),
    (9, "Atomic Power"),
    (10, "Epyx FastLoad"),
    (11, "Westermann"),
    (12, "Rex Utility"),
    (13, "Final Cartridge I"),
    (14, "Magic Formel"),
    (15, "C64 Games System"),
    (16, "Warp Speed"),
    (17, "Dinamic"),
    (18, "Zaxxon"),
    (20, "Super Snapshot 5"),
    (32, "EasyFlash"),
    (36, "Retro Replay"),
    (60, "GMod2"),
];

/// Why some bytes are not a cartridge that can be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CartridgeError {
    #[error("it has neither the header of a C64's CRT file nor a ROM's CBM80")]
    NotOne,
    #[error("its kind is {0}; only plain 8 and 16 KB and Magic Desk cartridges are emulated")]
    Kind(String),
    #[error("the file is truncated")]
    Truncated,
    #[error("the file is damaged: byte {0} should begin a CHIP packet")]
    Packet(usize),
    #[error("its kind has no place for {bytes} bytes at ${address:04X} in bank {bank}")]
    Chip {
        bank: u16,
        address: u16,
        bytes: usize,
    },
    #[error("a ROM of {0} bytes needs a CRT header, which says how its banks are switched")]
    Headless(usize),
    #[error("it would have {0} bytes, and a Magic Desk cartridge holds 1 MB")]
    TooLarge(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Kind {
    Plain8,
    Plain16,
    MagicDesk,
}

/// A cartridge, and the state of its register. Clones share the ROM.
#[derive(Clone, PartialEq, Eq)]
pub struct Cartridge {
    kind: Kind,
    /// A power of two of banks.
    rom: Arc<[u8]>,
    register: u8,
}

impl Cartridge {
    /// The bytes in a bank.
    pub const BANK_BYTES: usize = 0x2000;
    const MAX_BYTES: usize = OFF as usize * Self::BANK_BYTES;

    /// Whether a file is meant as a cartridge: a CRT, or a ROM that starts itself.
    pub fn is_meant(file: &[u8]) -> bool {
        file.starts_with(CRT_SIGNATURE) || has_signature(file) && file.len().is_multiple_of(0x1000)
    }

    /// Reads a CRT file or a bare ROM.
    pub fn parse(file: &[u8]) -> Result<Self, CartridgeError> {
        if !file.starts_with(CRT_SIGNATURE) {
            return Self::plain(file);
        }
        let header = file.get(..HEADER_BYTES).ok_or(CartridgeError::Truncated)?;
        let other = |name: &str| Err(CartridgeError::Kind(name.to_owned()));
        // The lines EXROM and GAME are 0 where the cartridge pulls them.
        let kind = match (word(header, 0x16), header[0x18] == 0, header[0x19] == 0) {
            (PLAIN, true, true) => Kind::Plain16,
            (PLAIN, false, true) => return other("Ultimax"),
            (PLAIN, ..) => Kind::Plain8,
            (MAGIC_DESK, ..) => Kind::MagicDesk,
            (number, ..) => {
                let known = OTHER_KINDS.iter().find(|kind| kind.0 == number);
                let name = known.map_or(String::new(), |kind| format!("{}, ", kind.1));
                return other(&format!("{name}number {number}"));
            }
        };

        // Some old files give the header's length as less than it is.
        let mut at = long(header, 0x10).max(HEADER_BYTES);
        let mut rom = Vec::new();
        while rom.is_empty() || at < file.len() {
            let rest = file.get(at..).unwrap_or_default();
            // A transfer by XMODEM leaves padding.
            if !rom.is_empty() && rest.iter().all(|&byte| byte == 0x1a || byte == 0) {
                break;
            }
            let (packet, rest) =
                (rest.split_at_checked(PACKET_BYTES)).ok_or(CartridgeError::Truncated)?;
            if !packet.starts_with(CHIP_SIGNATURE) {
                return Err(CartridgeError::Packet(at));
            }
            let data = rest.get(..word(packet, 0x0e).into());
            let data = data.ok_or(CartridgeError::Truncated)?;
            let offset = kind.place(word(packet, 0x0a), word(packet, 0x0c), data.len())?;
            rom.resize(rom.len().max(offset + data.len()), 0xff);
            rom[offset..][..data.len()].copy_from_slice(data);
            at = at.saturating_add(long(packet, 4).max(PACKET_BYTES + data.len()));
        }
        Ok(Self::new(kind, &rom))
    }

    /// The plain cartridge that has this ROM, which starts itself, from $8000 on.
    pub(crate) fn plain(rom: &[u8]) -> Result<Self, CartridgeError> {
        match rom.len().div_ceil(Self::BANK_BYTES) {
            _ if !has_signature(rom) => Err(CartridgeError::NotOne),
            1 => Ok(Self::new(Kind::Plain8, rom)),
            2 => Ok(Self::new(Kind::Plain16, rom)),
            _ => Err(CartridgeError::Headless(rom.len())),
        }
    }

    /// A Magic Desk cartridge with these bytes in its banks, one after another.
    pub fn magic_desk(rom: &[u8]) -> Result<Self, CartridgeError> {
        match rom.len() {
            ..=Self::MAX_BYTES => Ok(Self::new(Kind::MagicDesk, rom)),
            bytes => Err(CartridgeError::TooLarge(bytes)),
        }
    }

    fn new(kind: Kind, rom: &[u8]) -> Self {
        let least_banks = match kind {
            Kind::Plain8 => 1,
            Kind::Plain16 => 2,
            Kind::MagicDesk => 4,
        };
        let mut rom = rom.to_vec();
        let least = least_banks * Self::BANK_BYTES;
        rom.resize(rom.len().max(least).next_power_of_two(), 0xff);
        Self {
            kind,
            rom: rom.into(),
            register: 0,
        }
    }

    /// The bytes of a CRT file. Only the first 32 characters of its name are kept.
    pub fn to_crt(&self, name: &str) -> Vec<u8> {
        let (number, chip_bytes) = match self.kind {
            Kind::MagicDesk => (MAGIC_DESK, Self::BANK_BYTES),
            _ => (PLAIN, self.rom.len()),
        };
        let (version, game) = (0x0100, u16::from(self.kind != Kind::Plain16));
        let words = |words: &[u16]| Vec::from_iter(words.iter().flat_map(|it| it.to_be_bytes()));
        let mut file = CRT_SIGNATURE.to_vec();
        file.extend(words(&[
            0,
            HEADER_BYTES as u16,
            version,
            number,
            game,
            0,
            0,
            0,
        ]));
        file.extend(name.to_ascii_uppercase().bytes());
        file.resize(HEADER_BYTES, 0);
        for (bank, data) in (0..).zip(self.rom.chunks(chip_bytes)) {
            let (whole, bytes) = ((PACKET_BYTES + chip_bytes) as u16, chip_bytes as u16);
            file.extend(CHIP_SIGNATURE);
            file.extend(words(&[0, whole, 0, bank, CARTRIDGE_START, bytes]));
            file.extend(data);
        }
        file
    }

    /// What the CPU sees of it after a reset.
    pub fn first_bank(&self) -> Prg {
        let bytes = Self::BANK_BYTES << u8::from(self.has_high_rom());
        Prg::new(CARTRIDGE_START, &self.rom[..bytes]).expect("16 KB fit above $8000")
    }

    /// Whether the KERNAL's reset enters it through $8000.
    pub(crate) fn has_signature(&self) -> bool {
        has_signature(&self.rom)
    }

    /// Whether it has a ROM for $8000.
    pub(crate) fn is_on(&self) -> bool {
        self.register & OFF == 0
    }

    /// Whether it has one for $A000 too.
    pub(crate) fn has_high_rom(&self) -> bool {
        self.kind == Kind::Plain16
    }

    /// A bank that it does not have is the one that has the same low bits.
    pub(crate) fn read(&self, address: u16) -> u8 {
        let offset = usize::from(self.register) * Self::BANK_BYTES + usize::from(address & 0x3fff);
        self.rom[offset & (self.rom.len() - 1)]
    }

    /// A write to anywhere from $DE00 to $DEFF.
    pub(crate) fn write(&mut self, value: u8) {
        if self.kind == Kind::MagicDesk {
            self.register = value;
        }
    }
}

impl Kind {
    /// Where in the whole ROM a chip belongs.
    fn place(self, bank: u16, address: u16, bytes: usize) -> Result<usize, CartridgeError> {
        let (banks, window) = match self {
            Self::Plain8 => (1, Cartridge::BANK_BYTES),
            Self::Plain16 => (1, 2 * Cartridge::BANK_BYTES),
            Self::MagicDesk => (OFF.into(), Cartridge::BANK_BYTES),
        };
        let offset = address.checked_sub(CARTRIDGE_START).map(usize::from);
        let offset = offset.filter(|offset| bank < banks && bytes > 0 && offset + bytes <= window);
        let misplaced = CartridgeError::Chip {
            bank,
            address,
            bytes,
        };
        Ok(usize::from(bank) * window + offset.ok_or(misplaced)?)
    }
}

impl std::fmt::Debug for Cartridge {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(formatter, "{:?} of {} bytes", self.kind, self.rom.len())
    }
}

fn has_signature(rom: &[u8]) -> bool {
    rom.get(4..9) == Some(&CARTRIDGE_SIGNATURE)
}

fn word(bytes: &[u8], at: usize) -> u16 {
    u16::from_be_bytes([bytes[at], bytes[at + 1]])
}

fn long(bytes: &[u8], at: usize) -> usize {
    usize::from(word(bytes, at)) << 16 | usize::from(word(bytes, at + 2))
}
