//! The listing: each line as it was assembled, with its address, bytes and cycles.

use std::fmt::Write;

use super::{Assembly, Placed, Source};
use crate::cycles::{self, Cost};

const BYTES_A_ROW: usize = 4;
/// Rows of one line's bytes that are shown. The rest are only counted.
const MOST_ROWS: usize = 64;

const HEADING: &str = "\
; cycles: 4+ is one more if the index crosses a page; 2/3 is a branch not taken/taken;
;         2/4! is a branch into another page. `+` after the line number marks a macro's line.
  line  addr  bytes        cycles  source
";

/// What stands to the left of a line's text.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Shown {
    Nothing,
    Address(u16),
    Value(i64),
    /// The worst case of a `.cycles` region.
    Cycles(u32),
    Bytes {
        address: u16,
        stored: u16,
        /// In [`Listing::bytes`].
        start: u32,
        size: u32,
        cost: Option<Cost>,
    },
}

#[derive(Clone, Copy, Debug)]
struct Row {
    source: Source,
    in_macro: bool,
    shown: Shown,
}

/// What the last pass recorded for the listing.
#[derive(Clone, Debug, Default)]
pub(crate) struct Listing {
    rows: Vec<Row>,
    bytes: Vec<u8>,
    is_off: bool,
    hides_expansions: bool,
    /// Whether the current line has a row.
    is_open: bool,
}

impl Listing {
    pub fn clear(&mut self) {
        self.rows.clear();
        self.bytes.clear();
        (self.is_off, self.hides_expansions) = (false, false);
    }

    pub fn set_on(&mut self, on: bool) {
        self.is_off = !on;
    }

    pub fn set_expansions(&mut self, shown: bool) {
        self.hides_expansions = !shown;
    }

    /// Starts the row of a line.
    pub fn add(&mut self, position: u32, macro_depth: usize) {
        let in_macro = macro_depth > 0;
        self.is_open = !(self.is_off || in_macro && self.hides_expansions);
        if self.is_open {
            self.rows.push(Row {
                source: Source::at(position),
                in_macro,
                shown: Shown::Nothing,
            });
        }
    }

    fn current(&mut self) -> Option<&mut Row> {
        self.rows.last_mut().filter(|_| self.is_open)
    }

    pub fn show(&mut self, shown: Shown) {
        if let Some(row) = self.current() {
            row.shown = shown;
        }
    }

    pub fn show_pasted(&mut self, source: Source) {
        if let Some(row) = self.current() {
            row.source = source;
        }
    }

    /// `bytes` are as stored, with `eor` applied.
    pub fn show_bytes(&mut self, placed: &Placed, bytes: &[u8], eor: u8) {
        let plain: [u8; 3] = std::array::from_fn(|i| bytes.get(i).map_or(0, |byte| byte ^ eor));
        self.show(Shown::Bytes {
            address: placed.address,
            stored: placed.stored,
            start: self.bytes.len() as u32,
            size: placed.size,
            cost: cycles::cost(&plain, placed.address).filter(|_| placed.is_instruction),
        });
        self.bytes.extend_from_slice(bytes);
    }
}

impl Assembly {
    /// The listing, if [`Options::listing`](crate::Options::listing) asked for one.
    pub fn listing(&self) -> Option<String> {
        let listing = self.listing.as_ref()?;
        let mut text = HEADING.to_owned();
        let (mut file, mut offset) = (None, 0);
        for row in &listing.rows {
            let line = self.texts.line_at(row.source.position);
            if !row.in_macro && file.replace(line.file) != Some(line.file) {
                let _ = writeln!(text, "; file {}", line.file);
            }
            let mut more: &[u8] = &[];
            let (address, middle, cycles) = match row.shown {
                Shown::Nothing => (None, String::new(), String::new()),
                Shown::Address(address) => (Some(address), String::new(), String::new()),
                Shown::Value(value @ ..0) => (None, format!("= {value}"), String::new()),
                Shown::Value(value) => (None, format!("= ${value:02x}"), String::new()),
                Shown::Cycles(worst) => (None, "at most".to_owned(), worst.to_string()),
                Shown::Bytes {
                    address,
                    stored,
                    start,
                    size,
                    cost,
                } => {
                    if std::mem::replace(&mut offset, stored.wrapping_sub(address)) != offset {
                        let _ = writeln!(text, "; ${address:04x} is stored at ${stored:04x}");
                    }
                    let bytes = &listing.bytes[start as usize..][..size as usize];
                    let (first, rest) = bytes.split_at(bytes.len().min(BYTES_A_ROW));
                    more = rest;
                    (
                        Some(address),
                        hex(first),
                        cost.map(notation).unwrap_or_default(),
                    )
                }
            };
            let mark = if row.in_macro { '+' } else { ' ' };
            let place = address
                .map(|address| format!("{address:04x}"))
                .unwrap_or_default();
            let source = self.text_of(row.source);
            let columns = format!(
                "{:6}{mark} {place:4}  {middle:11}  {cycles:6}  {source}",
                line.number
            );
            text.extend([columns.trim_end(), "\n"]);
            continue_bytes(&mut text, address.unwrap_or(0), more);
        }
        Some(text)
    }
}

/// The rows for a line's bytes after the first few.
fn continue_bytes(text: &mut String, line_address: u16, bytes: &[u8]) {
    for (index, chunk) in bytes.chunks(BYTES_A_ROW).enumerate() {
        let address = usize::from(line_address) + (index + 1) * BYTES_A_ROW;
        if index + 1 == MOST_ROWS {
            let left = bytes.len() - index * BYTES_A_ROW;
            let _ = writeln!(text, "{:8}{address:04x}  ... {left} more", "");
            return;
        }
        let _ = writeln!(text, "{:8}{address:04x}  {}", "", hex(chunk));
    }
}

fn hex(bytes: &[u8]) -> String {
    let pairs: Vec<_> = bytes.iter().map(|byte| format!("{byte:02x}")).collect();
    pairs.join(" ")
}

fn notation(cost: Cost) -> String {
    match cost {
        Cost::Fixed(cycles) => cycles.to_string(),
        Cost::Indexed(cycles) => format!("{cycles}+"),
        Cost::Branch { taken: 3, .. } => "2/3".to_owned(),
        Cost::Branch { taken, .. } => format!("2/{taken}!"),
    }
}
