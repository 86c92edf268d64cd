//! The two versions of the CIA, and their names.

use std::str::FromStr;

/// Which chip the two CIAs are, for [`Machine::set_cia`](crate::Machine::set_cia).
///
/// It parses from `6526` or `8521`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum CiaModel {
    /// The original chip.
    #[default]
    Mos6526,
    /// The chip of later C64s, whose interrupts come a cycle earlier.
    Mos8521,
}

/// Text that names no [`CiaModel`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("`{0}` is not a CIA; use 6526 or 8521")]
pub struct ParseCiaModelError(String);

impl FromStr for CiaModel {
    type Err = ParseCiaModelError;

    fn from_str(text: &str) -> Result<CiaModel, ParseCiaModelError> {
        match text.trim() {
            "6526" => Ok(CiaModel::Mos6526),
            "8521" => Ok(CiaModel::Mos8521),
            _ => Err(ParseCiaModelError(text.to_owned())),
        }
    }
}
