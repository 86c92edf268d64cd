//! A program's lines of source, and the labels that stand before each.
//!
//! Overlays and packed blocks put several lines at one address, so a line is known by its index.

use std::collections::BTreeMap;

use green64_asm::{Assembly, Location, MapEntry, SymbolKind};

use crate::program::{is_global, rank_of_name};

/// Every line that emitted bytes, in the order of assembly. It is empty for a bare PRG.
#[derive(Clone, Debug, Default)]
pub(crate) struct Source {
    pub lines: Vec<MapEntry>,
    by_address: BTreeMap<u16, Vec<usize>>,
    /// The best name of each labelled line.
    labels: BTreeMap<usize, String>,
    /// Those outside every block and macro.
    global_labels: BTreeMap<usize, String>,
    /// For a line that has a label of a macro's own: the same line in the macro's first call.
    first_calls: BTreeMap<usize, usize>,
}

impl Source {
    pub(crate) fn new(assembly: &Assembly) -> Self {
        let mut source = Self {
            lines: assembly.source_map().to_vec(),
            ..Self::default()
        };
        for (index, line) in source.lines.iter().enumerate() {
            source
                .by_address
                .entry(line.address)
                .or_default()
                .push(index);
        }
        let labels = assembly
            .symbols()
            .filter(|symbol| symbol.kind == SymbolKind::Label);
        let mut labelled = Vec::from_iter(labels.filter_map(|label| {
            let (distance, line) =
                source.line_after(label.address()?, &assembly.location(label)?)?;
            Some((line, distance, &label.path))
        }));
        labelled.sort_by_key(|&(_, distance, name)| (rank_of_name(name), usize::MAX - distance));
        for (line, _, name) in labelled {
            source.labels.insert(line, name.clone());
            if is_global(name) {
                source.global_labels.insert(line, name.clone());
            }
        }
        let mut firsts = BTreeMap::new();
        for (&line, name) in &source.labels {
            let MapEntry {
                location,
                called_from,
                ..
            } = &source.lines[line];
            if let (Some((scopes, _)), Some(_)) = (name.rsplit_once('.'), called_from) {
                let scope = scopes.split('@').next();
                let first = firsts
                    .entry((scope, &location.file, location.line))
                    .or_insert(line);
                source.first_calls.insert(line, *first);
            }
        }
        source
    }

    /// The line that stands for a routine which begins at `line`. A macro may make it many times.
    pub(crate) fn routine(&self, line: usize) -> usize {
        self.first_calls.get(&line).copied().unwrap_or(line)
    }

    /// The line that a label stands before, and by how many lines. It may open an included file.
    fn line_after(&self, address: u16, label: &Location) -> Option<(usize, usize)> {
        let file = |index: usize| {
            let line = &self.lines[index];
            &line.called_from.as_ref().unwrap_or(&line.location).file
        };
        let distance = |index: usize| {
            let line = &self.lines[index];
            let places = line.called_from.iter().chain([&line.location]);
            let in_file = places.filter(|place| place.file == label.file);
            let nearest = in_file
                .filter_map(|place| place.line.checked_sub(label.line))
                .min();
            let opens_file = index == 0 || file(index - 1) != file(index);
            nearest.or(opens_file.then_some(usize::MAX))
        };
        self.at(address)
            .filter_map(|index| Some((distance(index)?, index)))
            .min()
    }

    /// The lines that were assembled to run at an address.
    pub(crate) fn at(&self, address: u16) -> impl DoubleEndedIterator<Item = usize> {
        self.by_address.get(&address).into_iter().flatten().copied()
    }

    pub(crate) fn label(&self, line: usize) -> Option<&str> {
        self.labels.get(&line).map(String::as_str)
    }

    /// The last global label at or before a line.
    pub(crate) fn label_above(&self, line: usize) -> Option<&str> {
        let (_, name) = self.global_labels.range(..=line).next_back()?;
        Some(name)
    }

    /// `file:line  text`, with single spaces in the text.
    pub(crate) fn describe(&self, line: usize) -> String {
        let MapEntry { text, location, .. } = &self.lines[line];
        let words = Vec::from_iter(text.split_whitespace());
        format!("{}:{}  {}", location.file, location.line, words.join(" "))
    }
}
