//! The three ROM images: the user's own, or the stand-ins.

use std::{ops::RangeInclusive, sync::Arc};

/// A ROM image that cannot be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RomError {
    #[error("the {rom} ROM image has {actual} bytes, but must have {expected}")]
    WrongSize {
        rom: &'static str,
        expected: usize,
        actual: usize,
    },
    #[error("the ROM images did not boot to READY; check that KERNAL and BASIC are not swapped")]
    NoPrompt,
}

pub(crate) struct Images {
    pub kernal: [u8; 0x2000],
    pub basic: [u8; 0x2000],
    pub characters: [u8; 0x1000],
    /// In the stand-ins, the only addresses whose bytes are those of a real C64.
    pub facts: Option<Vec<RangeInclusive<u16>>>,
}

/// The user's own ROM images, for [`Machine::with_roms`](crate::Machine::with_roms).
#[derive(Clone)]
pub struct Roms(pub(crate) Arc<Images>);

impl Roms {
    /// Takes the KERNAL and BASIC (8 KiB each) and the character ROM (4 KiB).
    pub fn new(kernal: &[u8], basic: &[u8], characters: &[u8]) -> Result<Roms, RomError> {
        Ok(Roms(Arc::new(Images {
            kernal: sized("KERNAL", kernal)?,
            basic: sized("BASIC", basic)?,
            characters: sized("character", characters)?,
            facts: None,
        })))
    }
}

impl std::fmt::Debug for Roms {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.debug_struct("Roms").finish_non_exhaustive()
    }
}

fn sized<const SIZE: usize>(rom: &'static str, image: &[u8]) -> Result<[u8; SIZE], RomError> {
    image.try_into().map_err(|_| RomError::WrongSize {
        rom,
        expected: SIZE,
        actual: image.len(),
    })
}
