//! What a pass records besides its bytes, each part only if the caller asked for it.

use std::num::NonZeroU32;
use std::ops::RangeInclusive;

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

use super::names::Name;
use super::texts::Span;
use super::tree::{Directive, Slice};
use crate::cycles::{self, Cost};

#[derive(Clone, Debug, Default)]
pub(crate) struct Record {
    pub placed: Vec<Placed>,
    /// The bytes of those lines, one after another, as the CPU will see them.
    pub code: Vec<u8>,
    pub reserved: Vec<Reserved>,
    pub breakpoints: IndexSet<u16, FxBuildHasher>,
    pub listing: Option<Listing>,
    pub trace: Option<Trace>,
}

impl Record {
    pub(crate) fn begin_pass(&mut self) {
        self.placed.clear();
        self.code.clear();
        self.reserved.clear();
        self.breakpoints.clear();
        if let Some(listing) = &mut self.listing {
            listing.clear();
        }
        if let Some(trace) = &mut self.trace {
            trace.uses.clear();
            trace.emitted.clear();
            trace.code.clear();
        }
    }

    /// Puts something to the left of the current line in the listing.
    #[inline]
    pub(crate) fn show(&mut self, shown: Shown) {
        if let Some(row) = self.listing.as_mut().and_then(Listing::current) {
            row.shown = shown;
        }
    }
}

/// The bytes of the program.
#[derive(Clone, Debug)]
pub(crate) struct Image {
    /// The lowest address written.
    pub start: u16,
    /// From there to the highest.
    pub bytes: Vec<u8>,
    pub ranges: Vec<RangeInclusive<u16>>,
}

/// Where the bytes of one line went.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Placed {
    pub address: u16,
    pub stored: u16,
    pub size: u32,
    pub is_instruction: bool,
    pub packing: Packing,
    pub position: u32,
    /// The position of the outermost call. No call starts the root file, so it is never 0.
    pub call: Option<NonZeroU32>,
}

/// What some bytes have to do with a `.pack` block.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Packing {
    #[default]
    None,
    /// They are part of one, and are "stored" where it unpacks to.
    Inside,
    /// They are its packed form, and unpack to these addresses.
    Stream { first: u16, last: u16 },
}

/// The space that `name *= *+n` sets aside.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Reserved {
    pub name: Name,
    pub position: u32,
    pub start: u32,
    pub end: u32,
}

/// What stands to the left of a line's text in the listing.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Shown {
    Nothing,
    Address(u16),
    Value(i64),
    /// The least cycles of a `.cycles` region if it has a bound on them, and the most.
    Cycles(Option<u32>, u32),
    Bytes {
        address: u16,
        stored: u16,
        /// In [`Listing::bytes`].
        bytes: Slice,
        cost: Option<Cost>,
    },
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Row {
    pub position: u32,
    pub in_macro: bool,
    pub shown: Shown,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Listing {
    pub rows: Vec<Row>,
    pub bytes: Vec<u8>,
    is_off: bool,
    hides_expansions: bool,
    /// Whether the current line has a row.
    is_open: bool,
}

impl Listing {
    fn clear(&mut self) {
        self.rows.clear();
        self.bytes.clear();
        (self.is_off, self.hides_expansions) = (false, false);
    }

    /// `.proff`, `.pron`, `.hidemac` or `.showmac`.
    pub(crate) fn apply(&mut self, directive: Directive) {
        match directive {
            Directive::ListingOff => self.is_off = true,
            Directive::ListingOn => self.is_off = false,
            _ => self.hides_expansions = directive == Directive::HideMacros,
        }
    }

    /// Starts the row of a line.
    pub(crate) fn add(&mut self, position: u32, in_macro: bool) {
        self.is_open = !(self.is_off || in_macro && self.hides_expansions);
        if self.is_open {
            self.rows.push(Row {
                position,
                in_macro,
                shown: Shown::Nothing,
            });
        }
    }

    pub(crate) fn current(&mut self) -> Option<&mut Row> {
        self.rows.last_mut().filter(|_| self.is_open)
    }

    /// `code` is as the CPU will see it, and is stored with `eor` applied.
    pub(crate) fn show_bytes(&mut self, placed: &Placed, code: &[u8], eor: u8) {
        let start = self.bytes.len();
        self.bytes.extend(code.iter().map(|byte| byte ^ eor));
        let shown = Shown::Bytes {
            address: placed.address,
            stored: placed.stored,
            bytes: Slice::new(start, self.bytes.len()),
            cost: cycles::cost(code, placed.address).filter(|_| placed.is_instruction),
        };
        if let Some(row) = self.current() {
            row.shown = shown;
        }
    }
}

/// What an editor needs to know of a pass.
#[derive(Clone, Debug, Default)]
pub(crate) struct Trace {
    pub uses: IndexSet<Use, FxBuildHasher>,
    pub emitted: Vec<Emitted>,
    /// Every byte in the order of assembly, as the CPU will see it.
    pub code: Vec<u8>,
    /// The macro calls that have not ended, as indices in `emitted`.
    pub open_calls: Vec<usize>,
}

/// A name in the source, and the definition that it led to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Use {
    pub span: Span,
    pub name: Name,
    pub defined_at: u32,
    /// In a line that text arguments built, the position of the call that gave them.
    pub call: Option<u32>,
}

/// The bytes of a line, or of a whole macro call.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Emitted {
    /// Of the line as it stands in its file.
    pub position: u32,
    pub address: u16,
    /// In [`Trace::code`].
    pub code: Slice,
    pub kind: EmissionKind,
    /// Whether the bytes follow one another in memory, and start with an instruction.
    pub is_code: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EmissionKind {
    Instruction,
    Data,
    /// A macro call, with all of its lines.
    Call,
}
