//! From an address back to the line that put a byte there.

use crate::model::record::{Packing, Placed, Record};
use crate::model::texts::{Location, Texts, code, printable};

/// Bytes of a line that are kept for showing it.
const LONGEST_TEXT: usize = 500;

/// The bytes that one line emitted. A line in a loop or a macro has an entry for each time.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MapEntry {
    /// Where the bytes run: the value of `*`.
    pub address: u16,
    /// Where they are in the PRG. It differs from `address` under `.offs`.
    pub stored_at: u16,
    /// They lie in a `.pack` block, and so are not in the PRG: `stored_at` is where they unpack to.
    pub is_packed: bool,
    /// As the CPU will see them, without any `.eor`.
    pub bytes: Vec<u8>,
    /// How many there are: at least one.
    pub size: usize,
    pub is_instruction: bool,
    /// The line; in a macro, that of its body.
    pub location: Location,
    /// The line as written, with its indent and comment, and with any `@1` replaced.
    pub text: String,
    /// In a macro, the outermost call.
    pub called_from: Option<Location>,
}

pub(super) fn entries(texts: &Texts, record: &Record) -> Vec<MapEntry> {
    let mut code = record.code.iter().copied();
    let entry = |placed: &Placed| MapEntry {
        address: placed.address,
        stored_at: placed.stored,
        is_packed: placed.packing == Packing::Inside,
        bytes: code.by_ref().take(placed.size as usize).collect(),
        size: placed.size as usize,
        is_instruction: placed.is_instruction,
        location: texts.locate(placed.position),
        text: text_at(texts, placed.position),
        called_from: placed.call.map(|call| texts.locate(call.get())),
    };
    record.placed.iter().map(entry).collect()
}

/// The line at a position, with its indent and comment, and with any `@1` replaced.
pub(super) fn text_at(texts: &Texts, position: u32) -> String {
    let line = texts.line_at(position);
    let shown = |bytes: &[u8]| match bytes.get(..LONGEST_TEXT) {
        Some(start) => printable(start) + " ...",
        None => printable(bytes),
    };
    let Some(pasted) = texts.pasted_line(position) else {
        return shown(line.bytes.trim_ascii_end());
    };
    let (indent, rest) = line.bytes.split_at(line.offset);
    let comment = rest[code(rest).len()..].trim_ascii_end();
    [indent, pasted, comment].map(shown).concat()
}
