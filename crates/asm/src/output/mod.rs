//! The result of assembling: bytes, symbols, reports, and the way back from an address to its
//! source.

mod listing;
mod memory_map;
mod source_map;
mod symbols;

use std::ops::RangeInclusive;
use std::sync::OnceLock;

use indexmap::IndexMap;

pub use source_map::MapEntry;
pub use symbols::{Symbol, SymbolKind, read_vice_labels};

use crate::diagnose::Diagnostics;
use crate::model::names::Names;
use crate::model::record::{Image, Record};
use crate::model::symbols::{OUTSIDE, Symbols};
use crate::model::texts::{Location, Texts};
use crate::pass::Outcome;
use crate::sources::Sources;

/// The 32-bit FNV-1a hash by which a label file names its program's bytes.
pub fn hash(bytes: &[u8]) -> u32 {
    let add = |hash: u32, &byte: &u8| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    bytes.iter().fold(0x811c_9dc5, add)
}

/// An assembled program. Its symbols and source map are built when they are first asked for.
#[derive(Clone, Debug)]
pub struct Assembly {
    image: Image,
    warnings: Diagnostics,
    is_lenient: bool,
    files: Vec<String>,
    texts: Texts,
    names: Names,
    table: Symbols,
    record: Record,
    symbols: OnceLock<IndexMap<String, Symbol>>,
    source_map: OnceLock<Vec<MapEntry>>,
}

impl Assembly {
    pub(crate) fn new(sources: Sources, outcome: Outcome, warnings: Diagnostics) -> Assembly {
        Assembly {
            image: outcome.image,
            warnings,
            is_lenient: sources.is_lenient,
            files: sources.files.names.into_iter().collect(),
            texts: sources.tree.texts,
            names: sources.tree.names,
            table: outcome.symbols,
            record: outcome.record,
            symbols: OnceLock::new(),
            source_map: OnceLock::new(),
        }
    }

    /// The lowest address written, or `$1000` if none is.
    pub fn load_address(&self) -> u16 {
        self.image.start
    }

    /// Memory from the lowest address written to the highest, with zeros in the gaps.
    pub fn bytes(&self) -> &[u8] {
        &self.image.bytes
    }

    /// The PRG file: the load address, then [`bytes`](Self::bytes).
    pub fn prg(&self) -> Vec<u8> {
        [&self.image.start.to_le_bytes(), self.bytes()].concat()
    }

    /// The stretches of memory that the program's bytes are stored in, lowest first.
    pub fn ranges(&self) -> &[RangeInclusive<u16>] {
        &self.image.ranges
    }

    /// The warnings, and what `.print` said.
    pub fn warnings(&self) -> &Diagnostics {
        &self.warnings
    }

    /// Whether [`Options::lenient`](crate::Options::lenient) was set, or the root file implied it.
    pub fn is_lenient(&self) -> bool {
        self.is_lenient
    }

    /// Every file that was read, by the provider's name for it, the root first.
    pub fn files(&self) -> &[String] {
        &self.files
    }

    /// Looks up a global name, or a local one by its [`Symbol::path`].
    pub fn symbol(&self, path: &str) -> Option<&Symbol> {
        self.symbol_table().get(path)
    }

    /// The value of [`symbol`](Self::symbol), if there is one and it is an address.
    pub fn address(&self, path: &str) -> Option<u16> {
        self.symbol(path)?.address()
    }

    /// Every label, constant and variable that has a name.
    pub fn symbols(&self) -> impl Iterator<Item = &Symbol> {
        self.symbol_table().values()
    }

    /// Where one of the [`symbols`](Self::symbols) is defined, unless the caller defined it.
    pub fn location(&self, symbol: &Symbol) -> Option<Location> {
        (symbol.position != OUTSIDE).then(|| self.texts.locate(symbol.position))
    }

    fn symbol_table(&self) -> &IndexMap<String, Symbol> {
        let build = || symbols::table(&self.table, &self.names);
        self.symbols.get_or_init(build)
    }

    /// A label file for VICE's monitor: the labels, the constants that instructions use as
    /// addresses, and a breakpoint for each `.break`. Names that the monitor keeps for registers
    /// are left out. A last comment says which bytes they belong to.
    pub fn vice_labels(&self) -> String {
        let labels = symbols::vice_labels(self.symbols(), self.record.breakpoints.iter().copied());
        if labels.is_empty() || self.bytes().is_empty() {
            return labels;
        }
        let (first, hash) = (self.load_address(), hash(self.bytes()));
        let last = usize::from(first) + self.bytes().len() - 1;
        format!("{labels}; for ${first:04x}-${last:04x}, hash ${hash:08x}\n")
    }

    /// Every line that emitted bytes, in the order of assembly.
    pub fn source_map(&self) -> &[MapEntry] {
        let build = || source_map::entries(&self.texts, &self.record);
        self.source_map.get_or_init(build)
    }

    /// The listing, if [`Options::listing`](crate::Options::listing) asked for one.
    pub fn listing(&self) -> Option<String> {
        Some(listing::write(&self.texts, self.record.listing.as_ref()?))
    }

    /// A table of all 64 KB: each stretch of output with the line and label that it starts at,
    /// the reserved space, and the free ranges between.
    pub fn memory_map(&self) -> String {
        memory_map::write(&self.texts, &self.names, &self.record, self.symbols())
    }
}
