//! Resolves each name in the text to its definitions.

use rustc_hash::FxHashSet;

use super::outline::{DefinitionKind, Outline};
use crate::model::names::Name;
use crate::model::record::{Trace, Use};
use crate::model::symbols::{Kind, OUTSIDE, Symbols};
use crate::model::texts::{Span, is_pasted};
use crate::model::tree::{Atom, Slice, Tree};
use crate::syntax::is_word_byte;

/// A name in a file, and a definition that it stands for.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Mention {
    span: Span,
    definition: usize,
}

pub(super) struct Index {
    pub outline: Outline,
    /// Uses and definitions, in the order of the text.
    mentions: Vec<Mention>,
}

impl Index {
    pub(crate) fn new(
        tree: &Tree,
        sources: &[(Slice, Option<u32>)],
        symbols: &Symbols,
        trace: &Trace,
    ) -> Index {
        let traced: FxHashSet<u32> = trace.uses.iter().map(|one| one.span.start).collect();
        let defined: FxHashSet<u32> = symbols.iter().map(|entry| entry.position).collect();
        let is_use = |position| traced.contains(&position) && !defined.contains(&position);
        let mut index = Index {
            outline: Outline::new(tree, sources, is_use),
            mentions: Vec::new(),
        };
        index.add_symbols(tree, symbols);
        for one in &trace.uses {
            index.add_use(tree, one);
        }
        index.add_unreached(tree, &traced);
        for (definition, span) in index.outline.spans.iter().enumerate() {
            let name = index.outline.definitions[definition].name.as_bytes();
            let span = span.filter(|&span| tree.texts.slice(span) == name);
            let mention = span.map(|span| Mention { span, definition });
            index.mentions.extend(mention);
        }
        index.mentions.sort_unstable();
        index.mentions.dedup();
        index
    }

    /// Gives the definitions their values, and adds those that `@1` or the caller made.
    fn add_symbols(&mut self, tree: &Tree, symbols: &Symbols) {
        for entry in symbols.iter() {
            let kind = match entry.kind {
                _ if entry.name.is_anonymous() => DefinitionKind::Anonymous,
                Kind::Label | Kind::Skipped => DefinitionKind::Label,
                Kind::Constant => DefinitionKind::Constant,
                Kind::Variable => DefinitionKind::Variable,
                Kind::Macro | Kind::Segment => DefinitionKind::Macro,
                Kind::Mark => DefinitionKind::Mark,
            };
            let span = defining_text(tree, entry.position, entry.name);
            let key = (span.map_or(OUTSIDE, |span| span.start), entry.name);
            let id = self.outline.define(tree, key, span, kind);
            let value = entry.value.ok().filter(|_| entry.kind.is_number());
            self.outline.definitions[id].values.extend(value);
        }
    }

    fn add_use(&mut self, tree: &Tree, one: &Use) {
        let position = one.span.start;
        let span = match one.call {
            // A name in a line that was built comes from the template, or from the call.
            Some(call) => [position, call]
                .into_iter()
                .find_map(|at| word_in_statement(tree, tree.texts.origin(at), one.name)),
            None if one.name.is_anonymous() => Some(one.span),
            None => Some(Span::new(position, tree.names.bytes(one.name).len())),
        };
        let defined = defining_text(tree, one.defined_at, one.name);
        let key = (defined.map_or(OUTSIDE, |span| span.start), one.name);
        if let Some((span, &definition)) = span.zip(self.outline.by_position.get(&key)) {
            self.mentions.push(Mention { span, definition });
        }
    }

    /// Adds the names that the last pass did not look up, or did not find.
    fn add_unreached(&mut self, tree: &Tree, traced: &FxHashSet<u32>) {
        let known: FxHashSet<u32> = self.mentions.iter().map(|one| one.span.start).collect();
        // `Some` directly after `block::`, with the definition of `block` if it has one.
        let mut block = None;
        for term in &tree.terms {
            let (span, outer) = (term.span(), block.take());
            if !matches!(term.atom, Atom::Name | Atom::Block) || is_pasted(span.start) {
                continue;
            }
            let found = match outer {
                Some(outer) => Option::and_then(outer, |id| self.outline.member(id, term.name())),
                None => self.outline.resolve(span.start, term.name()),
            };
            block = (term.atom == Atom::Block).then_some(found);
            let is_new = !traced.contains(&span.start) && !known.contains(&span.start);
            if let Some(definition) = found.filter(|_| is_new && !tree.texts.is_cut_by_paste(span))
            {
                self.mentions.push(Mention { span, definition });
            }
        }
    }

    /// The name that a position is in or just after, and its definitions.
    pub(crate) fn at(&self, position: u32) -> Option<(Span, impl Iterator<Item = usize>)> {
        let count = self.mentions.partition_point(|m| m.span.start <= position);
        let span = self.mentions[..count].last()?.span;
        let first = self.mentions.partition_point(|m| m.span < span);
        let definitions = self.mentions[first..count].iter().map(|m| m.definition);
        (position <= span.end).then_some((span, definitions))
    }

    pub(crate) fn uses_of(&self, definition: usize) -> impl Iterator<Item = Span> {
        let own = self.outline.spans.get(definition).copied().flatten();
        let mentions = self.mentions.iter();
        mentions
            .filter(move |one| one.definition == definition && Some(one.span) != own)
            .map(|one| one.span)
    }
}

/// The text in a file that defines the name at a position.
fn defining_text(tree: &Tree, position: u32, name: Name) -> Option<Span> {
    match position {
        OUTSIDE => None,
        _ if is_pasted(position) => {
            let origin = tree.texts.origin(position);
            word_in_statement(tree, origin, name).or(Some(tree.texts.statement_at(origin)))
        }
        _ => Some(Span::new(position, tree.names.bytes(name).len())),
    }
}

/// Where a name first stands as a whole word in the statement at a position.
fn word_in_statement(tree: &Tree, position: u32, name: Name) -> Option<Span> {
    let text = tree.texts.slice(tree.texts.statement_at(position));
    let name = tree.names.bytes(name);
    let joins = |byte: Option<&u8>| byte.is_some_and(|&byte| is_word_byte(byte) || byte == b'@');
    let is_whole = |&at: &usize| !joins(text[..at].last()) && !joins(text.get(at + name.len()));
    let at = memchr::memmem::find_iter(text, name).find(is_whole)?;
    Some(Span::new(position + at as u32, name.len()))
}
