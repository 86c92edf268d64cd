//! What a caller can choose about an assembly.

use std::str::FromStr;

use crate::encoding::Encoding;
use crate::syntax;

#[derive(Clone, Debug, Default)]
pub struct Options {
    /// Constants that are defined before the first line. The last of one name counts.
    pub defines: Vec<Define>,
    /// Refuse whatever TMPx would not take.
    pub strict: bool,
    /// Only warn of what cannot have been meant, and give Turbo Assembler's bytes for it. A
    /// tokenised file is always read so.
    pub lenient: bool,
    /// Record what [`Assembly::listing`](crate::Assembly::listing) needs.
    pub listing: bool,
    /// Save time and memory by not promising a [source map](crate::Assembly::source_map) or a
    /// [memory map](crate::Assembly::memory_map): they may be empty.
    pub skip_maps: bool,
    pub encoding: Encoding,
}

impl Options {
    pub fn define(mut self, name: impl Into<String>, value: i64) -> Self {
        let name = name.into();
        self.defines.push(Define { name, value });
        self
    }
}

/// A constant given from outside the source. It parses from `NAME` (which is 1) or `NAME=VALUE`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Define {
    pub name: String,
    pub value: i64,
}

/// A number as it is typed outside a source (`40`, `$d020`, `0xd020` or `%101`), if `T` holds it.
pub fn parse_number<T: TryFrom<i64>>(text: &str) -> Option<T> {
    let mut prefixes = [("$", 16), ("0x", 16), ("0X", 16), ("%", 2), ("", 10)].into_iter();
    let (digits, radix) =
        prefixes.find_map(|(prefix, radix)| Some((text.strip_prefix(prefix)?, radix)))?;
    i64::from_str_radix(digits, radix).ok()?.try_into().ok()
}

impl FromStr for Define {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (name, value) = text.split_once('=').unwrap_or((text, "1"));
        let (name, value) = (name.trim(), value.trim());
        if !syntax::is_name(name.as_bytes()) {
            return Err(format!(
                "`{name}` cannot be a name: use letters, digits and `_`, and no mnemonic"
            ));
        }
        let (sign, digits) = value
            .strip_prefix('-')
            .map_or((1, value), |rest| (-1, rest));
        let magnitude = parse_number::<u32>(digits)
            .ok_or_else(|| format!("`{value}` is not a 32-bit number such as 40, $d020 or %101"))?;
        Ok(Define {
            name: name.to_owned(),
            value: sign * i64::from(magnitude),
        })
    }
}
