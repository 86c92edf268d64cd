//! Answers for an editor: where names are defined and used, and what each line became.
//!
//! A name that the last pass looked up resolves as it did there. Any other (in a false `.if`, an
//! uncalled macro or a line with an error) resolves by the nesting of blocks in the text.

mod emission;
mod index;
mod outline;

use std::ops::Range;
use std::sync::OnceLock;

use rustc_hash::FxHashSet;

pub use emission::Emission;
pub use outline::{Definition, DefinitionKind};

use index::Index;

use crate::diagnose::Diagnostics;
use crate::model::record::Trace;
use crate::model::symbols::Symbols;
use crate::model::texts::{Location, printable};
use crate::model::tree::{Directive, Slice, Statement, Tree};
use crate::pass::Outcome;
use crate::sources::Sources;

/// What is known of a source, with or without errors. The names are indexed when they are first
/// asked for.
///
/// A file is called what the provider called it. Lines and columns count from 1, and columns count
/// characters, as in a [`Location`].
///
/// ```
/// use green64_asm::{MemorySources, Options, analyse};
///
/// let mut sources = MemorySources::new().with("a.s", "loop dex\n bne loop\n lda #");
/// let analysis = analyse("a.s", &mut sources, &Options::default());
/// assert_eq!(analysis.diagnostics().iter().count(), 1);
///
/// let (_, definitions) = analysis.name_at("a.s", 2, 7).unwrap();
/// assert_eq!(definitions[0].values, [0x1000]);
/// assert_eq!(analysis.references(definitions[0]).count(), 1);
///
/// let branch = analysis.emissions("a.s").find(|one| one.line == 2).unwrap();
/// assert_eq!((branch.bytes, branch.cycles()), (&[0xd0, 0xfd][..], Some(2..=3)));
/// ```
pub struct Analysis {
    diagnostics: Diagnostics,
    /// The lines of each source file, and the position of the line that first included it.
    sources: Vec<(Slice, Option<u32>)>,
    /// The file names of the directives that were reached.
    requested: FxHashSet<Slice>,
    tree: Tree,
    symbols: Symbols,
    trace: Trace,
    index: OnceLock<Index>,
}

impl Analysis {
    pub(crate) fn new(sources: Sources, outcome: Outcome, diagnostics: Diagnostics) -> Analysis {
        Analysis {
            diagnostics,
            requested: sources.files.requested().collect(),
            sources: sources.files.sources.into_values().collect(),
            tree: sources.tree,
            symbols: outcome.symbols,
            trace: outcome.record.trace.unwrap_or_default(),
            index: OnceLock::new(),
        }
    }

    fn index(&self) -> &Index {
        let build = || Index::new(&self.tree, &self.sources, &self.symbols, &self.trace);
        self.index.get_or_init(build)
    }

    fn position(&self, file: &str, line: usize, column: usize) -> Option<u32> {
        self.tree.texts.file(file)?.position(line, column)
    }

    /// The errors and warnings that [`assemble`](crate::assemble) would give.
    pub fn diagnostics(&self) -> &Diagnostics {
        &self.diagnostics
    }

    /// Each `.include` that no pass reached, with the name as it is written. Its file is not read.
    pub fn skipped_includes(&self) -> impl Iterator<Item = (Range<Location>, String)> {
        let tree = &self.tree;
        let files = self.sources.iter();
        let lines = files.flat_map(|(lines, _)| &tree.lines[lines.range()]);
        lines.filter_map(|line| {
            let Statement::Directive(Directive::Include, list) = line.statement else {
                return None;
            };
            let name = tree.list(list).first()?.text?;
            (!self.requested.contains(&name)).then(|| {
                let range = tree.texts.range(tree.texts.statement_at(line.position));
                (range, printable(&tree.bytes[name.range()]))
            })
        })
    }

    /// Every definition in the files that were read, assembled or not.
    pub fn definitions(&self) -> &[Definition] {
        &self.index().outline.definitions
    }

    /// The name that a place is in or just after, and what it stands for. That is one definition,
    /// unless its line is assembled several times and finds different ones.
    pub fn name_at(
        &self,
        file: &str,
        line: usize,
        column: usize,
    ) -> Option<(Range<Location>, Vec<&Definition>)> {
        let (span, ids) = self.index().at(self.position(file, line, column)?)?;
        let definitions = ids.map(|id| &self.definitions()[id]).collect();
        Some((self.tree.texts.range(span), definitions))
    }

    /// Where a definition of this analysis is used. Each later assignment of a variable is a use.
    pub fn references(&self, definition: &Definition) -> impl Iterator<Item = Range<Location>> {
        let spans = self.index().uses_of(definition.id);
        spans.map(|span| self.tree.texts.range(span))
    }

    /// The names that a line can use, each by its innermost definition.
    pub fn visible_at(&self, file: &str, line: usize) -> Vec<&Definition> {
        let position = self.position(file, line, 1);
        position.map_or_else(Vec::new, |at| self.index().outline.visible_at(at))
    }

    /// What the lines of a file emitted, in the order of assembly. Lines and calls without bytes
    /// are left out. It is empty if a limit ended the first pass.
    pub fn emissions(&self, file: &str) -> impl Iterator<Item = Emission<'_>> {
        let texts = &self.tree.texts;
        let text = texts.file(file);
        let positions = text.map_or(0..0, |text| text.base..text.base + text.bytes.len() as u32);
        let all = self.trace.emitted.iter();
        all.filter(move |emitted| positions.contains(&emitted.position))
            .map(|emitted| Emission::new(texts, &self.trace, emitted))
    }
}
