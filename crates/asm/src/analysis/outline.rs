//! The definitions in the text, and the blocks and macros that they are nested in.

use std::ops::Range;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::model::names::Name;
use crate::model::texts::{Location, Span};
use crate::model::tree::{Directive, Line, Slice, Statement, Tree};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DefinitionKind {
    Label,
    /// The label `-` or `+`.
    Anonymous,
    /// By `=`, or from [`Options::defines`](crate::Options::defines).
    Constant,
    /// By `.var` or `.for`.
    Variable,
    /// By `.macro` or `.segment`.
    Macro,
    /// By `.lbl`, for `.goto`.
    Mark,
}

/// A place where a name is defined, however often that line is assembled.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Definition {
    /// As the source spells it, or as text arguments built it.
    pub name: String,
    pub kind: DefinitionKind,
    /// The name in the source, or the statement that builds it. `None` if the caller defined it.
    pub range: Option<Range<Location>>,
    /// The end of the `.bend` or `.endm`, if it names a block or a macro that has one.
    pub body_end: Option<Location>,
    /// The labelled block or the macro that holds it in its file, as an index in
    /// [`Analysis::definitions`](crate::Analysis::definitions).
    pub parent: Option<usize>,
    /// Its value each time that it was assembled and had one. A variable has only its last.
    pub values: Vec<i64>,
    /// Its own index.
    pub(super) id: usize,
}

/// An index in [`Outline::regions`]. The first is the global one.
type RegionId = usize;

/// The text of a block or a macro.
#[derive(Clone, Copy, Default)]
struct Region {
    outer: Option<RegionId>,
    /// The region that owns its names: itself, unless it is a `.segment` or a file.
    scope: RegionId,
    /// The definition that names it.
    named_by: Option<usize>,
    /// `named_by`, or else that of the nearest named region around it in the file.
    parent: Option<usize>,
    is_macro: bool,
}

pub(super) struct Outline {
    pub definitions: Vec<Definition>,
    /// The text of each definition.
    pub spans: Vec<Option<Span>>,
    /// By the position and the name.
    pub by_position: FxHashMap<(u32, Name), usize>,
    regions: Vec<Region>,
    /// The position at which each stretch of text starts, and its region. Sorted.
    changes: Vec<(u32, RegionId)>,
    /// The first definition of each name in each scope.
    members: FxHashMap<(RegionId, Name), usize>,
    /// The region that a definition names.
    bodies: FxHashMap<usize, RegionId>,
}

impl Outline {
    /// `sources` has the lines of each file in the order of their positions, and where it was
    /// included. `is_use` tells where a variable is assigned again, which defines nothing.
    pub(crate) fn new(
        tree: &Tree,
        sources: &[(Slice, Option<u32>)],
        is_use: impl Fn(u32) -> bool,
    ) -> Outline {
        let mut outline = Outline {
            definitions: Vec::new(),
            spans: Vec::new(),
            by_position: FxHashMap::default(),
            regions: vec![Region::default()],
            changes: vec![(0, 0)],
            members: FxHashMap::default(),
            bodies: FxHashMap::default(),
        };
        for &(lines, included_at) in sources {
            let around = included_at.map_or(0, |at| outline.region_at(tree.texts.origin(at)));
            outline.add_file(tree, &tree.lines[lines.range()], around, &is_use);
        }
        outline
    }

    fn add_file(
        &mut self,
        tree: &Tree,
        lines: &[Line],
        around: RegionId,
        is_use: &impl Fn(u32) -> bool,
    ) {
        let Some(first) = lines.first() else { return };
        // A file's own region has its includer's scope, but no parent.
        let file = Region {
            outer: Some(around),
            scope: self.regions[around].scope,
            ..Region::default()
        };
        let top = self.open(tree.texts.file_at(first.position).base, file);
        let (mut current, mut label_before) = (top, None);
        for &line in lines {
            let line = tree.as_written(line);
            let mut own = None;
            for (span, name, kind) in defined_by(tree, line) {
                if !is_use(span.start) {
                    let id = self.define(tree, (span.start, name), Some(span), kind);
                    own = Some(id).filter(|_| kind != DefinitionKind::Anonymous);
                }
            }
            let end = || tree.texts.statement_at(line.position).end;
            let region = self.regions[current];
            match line.directive() {
                Some(directive @ (Directive::Block | Directive::Macro | Directive::Segment)) => {
                    let named_by = own.or(label_before);
                    let inner = Region {
                        outer: Some(current),
                        scope: match directive {
                            Directive::Segment => region.scope,
                            _ => self.regions.len(),
                        },
                        named_by,
                        parent: named_by.or(region.parent),
                        is_macro: directive != Directive::Block,
                    };
                    current = self.open(end(), inner);
                    self.bodies.extend(named_by.map(|id| (id, current)));
                }
                Some(Directive::Bend) if current != top && !region.is_macro => {
                    current = self.close(tree, current, end());
                }
                // It also ends the blocks that were left open in the macro.
                Some(Directive::EndMacro) => {
                    let is_macro = |&id: &RegionId| self.regions[id].is_macro;
                    let body = self
                        .outwards(current)
                        .take_while(|&id| id != top)
                        .find(is_macro);
                    current = body.map_or(current, |body| self.close(tree, body, end()));
                }
                _ => {}
            }
            label_before = match line.statement {
                Statement::Empty | Statement::LoneWord => own.or(label_before),
                _ => None,
            };
        }
    }

    fn open(&mut self, position: u32, region: Region) -> RegionId {
        self.regions.push(region);
        self.changes.push((position, self.regions.len() - 1));
        self.regions.len() - 1
    }

    /// Returns the enclosing region.
    fn close(&mut self, tree: &Tree, region: RegionId, position: u32) -> RegionId {
        let outer = self.regions[region].outer.unwrap_or(0);
        if let Some(id) = self.regions[region].named_by {
            self.definitions[id].body_end = Some(tree.texts.locate(position));
        }
        self.changes.push((position, outer));
        outer
    }

    /// Adds a definition, unless there is one with that `key` for [`by_position`](Self::by_position).
    pub(crate) fn define(
        &mut self,
        tree: &Tree,
        key: (u32, Name),
        span: Option<Span>,
        kind: DefinitionKind,
    ) -> usize {
        let next = self.definitions.len();
        let id = *self.by_position.entry(key).or_insert(next);
        if id == next {
            let region = self.regions[span.map_or(0, |span| self.region_at(span.start))];
            // `.var` starts its line, and sets a global variable. A `.for` has one of its own.
            let is_global = kind == DefinitionKind::Variable
                && span.is_some_and(|span| tree.texts.is_first_word(span.start));
            let scope = if is_global { 0 } else { region.scope };
            self.members.entry((scope, key.1)).or_insert(id);
            self.spans.push(span);
            self.definitions.push(Definition {
                name: tree.names.text(key.1),
                kind,
                range: span.map(|span| tree.texts.range(span)),
                body_end: None,
                parent: region.parent,
                values: Vec::new(),
                id,
            });
        }
        id
    }

    fn region_at(&self, position: u32) -> RegionId {
        self.changes[self.changes.partition_point(|change| change.0 <= position) - 1].1
    }

    /// A region and those around it. The bound keeps an absurd nesting from being slow.
    fn outwards(&self, region: RegionId) -> impl Iterator<Item = RegionId> {
        std::iter::successors(Some(region), |&id| self.regions[id].outer).take(1_000)
    }

    /// What a name at a position stands for, going by the text alone.
    pub(crate) fn resolve(&self, position: u32, name: Name) -> Option<usize> {
        let mut regions = self.outwards(self.region_at(position));
        regions.find_map(|region| self.members.get(&(region, name)).copied())
    }

    /// What `block::name` stands for, going by the text alone.
    pub(crate) fn member(&self, block: usize, name: Name) -> Option<usize> {
        let body = *self.bodies.get(&block)?;
        self.members.get(&(body, name)).copied()
    }

    pub(crate) fn visible_at(&self, position: u32) -> Vec<&Definition> {
        let around: FxHashSet<RegionId> = self.outwards(self.region_at(position)).collect();
        let members = self.members.iter().filter(|&(&(region, name), &id)| {
            around.contains(&region)
                && !name.is_anonymous()
                && self.resolve(position, name) == Some(id)
        });
        let mut visible: Vec<_> = members.map(|(_, &id)| &self.definitions[id]).collect();
        visible.sort_by_key(|definition| definition.id);
        visible
    }
}

/// The names that a line defines: its label, and the variable of its `.for`.
fn defined_by(tree: &Tree, line: Line) -> impl Iterator<Item = (Span, Name, DefinitionKind)> {
    let label = line.label.map(|name| {
        let kind = match (line.statement, line.directive()) {
            _ if name.is_anonymous() => DefinitionKind::Anonymous,
            (Statement::Assign(_), _) => DefinitionKind::Constant,
            (_, Some(Directive::Var)) => DefinitionKind::Variable,
            (_, Some(Directive::Macro | Directive::Segment)) => DefinitionKind::Macro,
            (_, Some(Directive::Lbl)) => DefinitionKind::Mark,
            _ => DefinitionKind::Label,
        };
        let span = Span::new(line.position, tree.names.bytes(name).len());
        (span, name, kind)
    });
    let variable = match line.statement {
        Statement::Directive(Directive::For, list) => tree.name(list, 0),
        _ => None,
    };
    let variable = variable.map(|term| (term.span(), term.name(), DefinitionKind::Variable));
    let whole = |(span, ..): &(Span, _, _)| !tree.texts.is_cut_by_paste(*span);
    label.into_iter().chain(variable).filter(whole)
}
