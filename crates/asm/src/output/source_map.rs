//! From an address back to the line that put a byte there.

use std::num::NonZeroU32;

use super::Assembly;
use crate::syntax::code_length;
use crate::texts::{Location, printable};

/// The bytes before the text in the key of a line that text arguments built.
pub(crate) const PASTED_PREFIX: usize = size_of::<u32>();

/// Bytes of a line that are kept for showing it.
const LONGEST_TEXT: usize = 500;

/// Where a line's text is.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Source {
    pub position: u32,
    /// Which of the lines built from text arguments it became, counted from 1.
    pub pasted: Option<NonZeroU32>,
}

impl Source {
    pub fn at(position: u32) -> Source {
        Source {
            position,
            pasted: None,
        }
    }
}

/// The compact form of a [`MapEntry`], which each pass records.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Placed {
    pub address: u16,
    pub stored: u16,
    pub size: u32,
    pub is_instruction: bool,
    pub source: Source,
    /// The position of the outermost call. No call starts the root file, so it is never 0.
    pub call: Option<NonZeroU32>,
}

/// The bytes that one line emitted. A line in a loop or a macro has an entry for each time.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct MapEntry {
    /// Where the bytes run: the value of `*`.
    pub address: u16,
    /// Where they are in the PRG. It differs from `address` under `.offs`.
    pub stored_at: u16,
    /// How many there are: at least one.
    pub size: usize,
    /// An instruction, as opposed to data.
    pub is_instruction: bool,
    /// The line; in a macro, that of its body.
    pub location: Location,
    /// The line as written, with its indent and comment, and with any `@1` replaced.
    pub text: String,
    /// In a macro, the outermost call.
    pub called_from: Option<Location>,
}

impl Assembly {
    /// Every line that emitted bytes, in the order of assembly.
    pub fn source_map(&self) -> &[MapEntry] {
        self.source_map.get_or_init(|| {
            let locate = |position| self.texts.line_at(position).location();
            let entry = |placed: &Placed| MapEntry {
                address: placed.address,
                stored_at: placed.stored,
                size: placed.size as usize,
                is_instruction: placed.is_instruction,
                location: locate(placed.source.position),
                text: self.text_of(placed.source),
                called_from: placed.call.map(|call| locate(call.get())),
            };
            self.placed.iter().map(entry).collect()
        })
    }

    /// The line whose bytes run at an address; the last, if there are several. This is a linear
    /// search, so index [`source_map`](Self::source_map) for many look-ups.
    pub fn line_at(&self, address: u16) -> Option<&MapEntry> {
        let holds =
            |entry: &&MapEntry| usize::from(address.wrapping_sub(entry.address)) < entry.size;
        self.source_map().iter().rfind(holds)
    }

    pub(super) fn text_of(&self, source: Source) -> String {
        let line = self.texts.line_at(source.position);
        let shown = |bytes: &[u8]| match bytes.get(..LONGEST_TEXT) {
            Some(start) => printable(start) + " ...",
            None => printable(bytes),
        };
        let Some(index) = source.pasted else {
            return shown(line.bytes.trim_ascii_end());
        };
        let (indent, rest) = line.bytes.split_at(line.offset);
        let comment = &rest[rest[..code_length(rest)].trim_ascii_end().len()..];
        let pasted = &self.pasted[index.get() as usize - 1][PASTED_PREFIX..];
        [indent, pasted, comment.trim_ascii_end()]
            .map(shown)
            .concat()
    }
}
