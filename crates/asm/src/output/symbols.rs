//! The final values of names, with a path for those inside blocks and macros.

use std::fmt::Write;

use indexmap::IndexMap;
use rustc_hash::FxHashMap;

use crate::limits::PATH_DEPTH;
use crate::model::names::{Names, Usage};
use crate::model::symbols::{Kind, Symbols};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SymbolKind {
    /// It stands before a line, `name *=*+2` included. The value is where that line runs.
    Label,
    /// By `=`, or from [`Options::defines`](crate::Options::defines).
    Constant,
    /// By `.var` or `.for`. The value is its last.
    Variable,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Symbol {
    /// The name, after those of the scopes around it: `draw.loop`. A block is called by the label
    /// on or just before it, or else `_`; a macro call by the macro. The second scope to have a
    /// path gets `@2` after it, and so on.
    pub path: String,
    /// Its value, which may lie outside 16 bits.
    pub value: i64,
    pub kind: SymbolKind,
    /// It starts the address of some instruction.
    pub is_operand: bool,
    /// Where it is defined: see [`Assembly::location`](crate::Assembly::location).
    pub(super) position: u32,
}

impl Symbol {
    /// The name alone, as the source spells it.
    pub fn name(&self) -> &str {
        self.path.rsplit('.').next().unwrap_or_default()
    }

    /// Whether it stands outside every block and macro.
    pub fn is_global(&self) -> bool {
        !self.path.contains('.')
    }

    /// The value, if it lies in `$0000` to `$ffff`.
    pub fn address(&self) -> Option<u16> {
        self.value.try_into().ok()
    }
}

/// The names and addresses in a VICE monitor file, such as an [`Assembly`](crate::Assembly)
/// writes. Commands other than `al` are ignored.
///
/// ```
/// let labels = green64_asm::read_vice_labels("al C:080d .start\nbreak 080d\nAL $c000 end");
/// assert!(labels.eq([("start", 0x080d), ("end", 0xc000)]));
/// ```
pub fn read_vice_labels(text: &str) -> impl Iterator<Item = (&str, u16)> {
    text.lines().filter_map(|line| {
        let mut words = line.split_whitespace();
        words.next().filter(|w| w.eq_ignore_ascii_case("al"))?;
        let digits = words.next()?.rsplit([':', '$']).next()?;
        let name = words.next()?.trim_start_matches('.');
        Some((name, u16::from_str_radix(digits, 16).ok()?))
    })
}

/// See `Assembly::vice_labels`.
pub(super) fn vice_labels<'a>(
    symbols: impl Iterator<Item = &'a Symbol>,
    breakpoints: impl Iterator<Item = u16>,
) -> String {
    const REGISTERS: [&str; 6] = ["a", "x", "y", "pc", "sp", "fl"];
    let mut known: Vec<_> = symbols
        .filter(|s| s.kind == SymbolKind::Label || s.kind == SymbolKind::Constant && s.is_operand)
        .filter(|s| !REGISTERS.iter().any(|r| r.eq_ignore_ascii_case(&s.path)))
        .filter_map(|symbol| Some((symbol.address()?, symbol)))
        .collect();
    // Of the names for one address, VICE shows the last.
    known.sort_by_key(|&(address, s)| (address, s.kind == SymbolKind::Label, s.is_global()));
    let mut text = String::new();
    for (address, symbol) in known {
        let _ = writeln!(text, "al C:{address:04x} .{}", symbol.path);
    }
    for address in breakpoints {
        let _ = writeln!(text, "break {address:04x}");
    }
    text
}

/// The symbols that have a name and a value, by their paths.
pub(super) fn table(table: &Symbols, names: &Names) -> IndexMap<String, Symbol> {
    let mut paths = Paths {
        table,
        names,
        known: FxHashMap::default(),
        uses: FxHashMap::default(),
    };
    let named = table.iter().filter(|entry| !entry.name.is_anonymous());
    let symbols = named.filter_map(|entry| {
        let kind = match entry.kind {
            Kind::Label => SymbolKind::Label,
            Kind::Constant => SymbolKind::Constant,
            Kind::Variable => SymbolKind::Variable,
            Kind::Macro | Kind::Segment | Kind::Mark | Kind::Skipped => return None,
        };
        let value = entry.value.ok()?;
        let path = paths.prefix(entry.scope) + &names.text(entry.name);
        let is_operand = names.usage(entry.name) == Usage::Address;
        let symbol = Symbol {
            path,
            value,
            kind,
            is_operand,
            position: entry.position,
        };
        Some((symbol.path.clone(), symbol))
    });
    symbols.collect()
}

/// Gives each scope that holds a name a path of its own.
struct Paths<'a> {
    table: &'a Symbols,
    names: &'a Names,
    known: FxHashMap<u32, String>,
    uses: FxHashMap<String, usize>,
}

impl Paths<'_> {
    /// The path with a dot after it, or nothing for the global scope.
    fn prefix(&mut self, id: u32) -> String {
        let table = self.table;
        let outwards = std::iter::successors(Some(id), |&id| Some(table.scope(id)?.parent));
        let scopes = outwards.filter_map(|id| Some((id, table.scope(id)?)));
        let scopes: Vec<_> = scopes.take(PATH_DEPTH).collect();
        let mut prefix = String::new();
        for (id, scope) in scopes.into_iter().rev() {
            if prefix.matches('.').count() >= PATH_DEPTH {
                prefix.clear();
            }
            let path = self.known.entry(id).or_insert_with(|| {
                let name = scope.name.map(|name| self.names.text(name));
                let path = prefix + name.as_deref().unwrap_or("_");
                let uses = self.uses.entry(path.clone()).or_default();
                *uses += 1;
                match uses {
                    1 => format!("{path}."),
                    _ => format!("{path}@{uses}."),
                }
            });
            prefix = path.clone();
        }
        prefix
    }
}
