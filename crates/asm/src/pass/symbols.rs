//! Scopes, the names defined in them, and whether a pass changed any.
//!
//! Scopes are numbered in the order in which a pass opens them, so the same block or macro call
//! has the same number in the next pass, and finds its forward names there.

use rustc_hash::FxHashMap;

use crate::names::Name;
use crate::texts::Span;

pub(crate) type SymbolId = u32;
pub(crate) type ScopeId = u32;
pub(crate) const GLOBAL: ScopeId = 0;
const NO_SYMBOL: SymbolId = SymbolId::MAX;

/// No value yet, for want of this symbol's; or for a reason that is reported by itself.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Unknown(pub Option<SymbolId>);

pub(crate) type Value = Result<i64, Unknown>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Label,
    Constant,
    Variable,
    /// The value holds the range of its lines.
    Macro,
    /// The value holds the range of its lines.
    Segment,
    /// A `.lbl`. The value is its index among the marks of the pass.
    Mark,
}

impl Kind {
    pub fn is_macro(self) -> bool {
        matches!(self, Kind::Macro | Kind::Segment)
    }

    pub fn is_number(self) -> bool {
        matches!(self, Kind::Label | Kind::Constant | Kind::Variable)
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Entry {
    pub name: Name,
    pub scope: ScopeId,
    pub kind: Kind,
    pub value: Value,
    /// Where it is defined. The length is 0 if the caller defined it.
    start: u32,
    length: u8,
    /// The last pass that defined it.
    pass: u16,
}

impl Entry {
    pub fn span(&self) -> Option<Span> {
        (self.length > 0).then(|| Span {
            start: self.start,
            end: self.start + u32::from(self.length),
        })
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Scope {
    pub parent: ScopeId,
    /// A block's label, or a macro's name.
    pub name: Option<Name>,
    pub is_macro: bool,
    pub opened_at: Span,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Symbols {
    entries: Vec<Entry>,
    /// By name: its global symbol, and whether any other scope has ever defined it. Most look-ups
    /// end here, without hashing.
    globals: Vec<SymbolId>,
    ever_local: Vec<bool>,
    locals: FxHashMap<(ScopeId, Name), SymbolId>,
    /// Scope `n` is at `n - 1`.
    scopes: Vec<Scope>,
    pub current: ScopeId,
    pass: u16,
    /// The first symbol that this pass found new or different.
    changed: Option<SymbolId>,
    defined: usize,
    defined_before: usize,
    variables: Vec<SymbolId>,
    /// How the pass before left its variables.
    variables_before: Vec<(SymbolId, Option<i64>)>,
}

impl std::ops::Index<SymbolId> for Symbols {
    type Output = Entry;

    fn index(&self, id: SymbolId) -> &Entry {
        &self.entries[id as usize]
    }
}

impl Symbols {
    pub fn begin_pass(&mut self) {
        self.pass += 1;
        self.scopes.clear();
        self.current = GLOBAL;
        self.changed = None;
        self.defined_before = std::mem::take(&mut self.defined);
        self.variables_before.clear();
        let last_value = |id: SymbolId| (id, self.entries[id as usize].value.ok());
        self.variables_before
            .extend(self.variables.drain(..).map(last_value));
    }

    pub fn reserve(&mut self, names: usize) {
        self.entries.reserve(names);
    }

    /// Counted from 1.
    pub fn pass(&self) -> u16 {
        self.pass
    }

    pub fn len(&self) -> usize {
        self.entries.len()
    }

    /// A symbol that this pass left otherwise than the one before.
    pub fn changed(&self) -> Option<SymbolId> {
        let mut variables = self.variables_before.iter();
        let differs = |&&(id, value): &&(SymbolId, _)| self[id].value.ok() != value;
        self.changed.or_else(|| Some(variables.find(differs)?.0))
    }

    pub fn settled(&self) -> bool {
        self.changed().is_none() && self.defined == self.defined_before
    }

    pub fn open(&mut self, name: Option<Name>, is_macro: bool, opened_at: Span) {
        self.scopes.push(Scope {
            parent: self.current,
            name,
            is_macro,
            opened_at,
        });
        self.current = self.scopes.len() as ScopeId;
    }

    /// `None` for the global scope.
    pub fn scope(&self, id: ScopeId) -> Option<Scope> {
        self.scopes.get((id as usize).checked_sub(1)?).copied()
    }

    /// The symbols that this pass has defined.
    pub fn iter(&self) -> impl Iterator<Item = &Entry> {
        self.entries
            .iter()
            .filter(|entry| self.is_defined_now(entry))
    }

    /// Whether this pass has met the definition.
    pub fn is_defined_now(&self, entry: &Entry) -> bool {
        entry.pass == self.pass
    }

    /// The innermost symbol of that name, from this pass or the one before, that is `wanted`.
    #[inline]
    pub fn find(
        &self,
        name: Name,
        steps: &mut usize,
        wanted: impl Fn(&Entry) -> bool,
    ) -> Option<SymbolId> {
        let global = *self.globals.get(name.index())?;
        let fits = |&id: &SymbolId| self[id].pass + 1 >= self.pass && wanted(&self[id]);
        let mut id = if self.ever_local[name.index()] {
            self.current
        } else {
            GLOBAL
        };
        while let Some(scope) = self.scope(id) {
            *steps += 1;
            if let Some(found) = self.locals.get(&(id, name)).copied().filter(fits) {
                return Some(found);
            }
            id = scope.parent;
        }
        Some(global).filter(|&id| id != NO_SYMBOL).filter(fits)
    }

    /// Defines a name in the current scope, or sets a variable, which is always global.
    /// Gives the earlier symbol if that stands in the way.
    pub fn define(
        &mut self,
        name: Name,
        kind: Kind,
        value: Value,
        span: Option<Span>,
    ) -> Result<(), SymbolId> {
        let scope = if kind == Kind::Variable {
            GLOBAL
        } else {
            self.current
        };
        if self.globals.len() <= name.index() {
            self.globals.resize(name.index() + 1024, NO_SYMBOL);
            self.ever_local.resize(self.globals.len(), false);
        }
        let next = self.entries.len() as SymbolId;
        let id = if scope == GLOBAL {
            let global = &mut self.globals[name.index()];
            *global = next.min(*global);
            *global
        } else {
            self.ever_local[name.index()] = true;
            *self.locals.entry((scope, name)).or_insert(next)
        };
        let new = Entry {
            name,
            scope,
            kind,
            value,
            start: span.map_or(0, |span| span.start),
            length: span.map_or(0, |span| {
                (span.end - span.start).try_into().unwrap_or(u8::MAX)
            }),
            pass: self.pass,
        };
        let old = self.entries.get(id as usize);
        let now = old.filter(|old| old.pass == self.pass).map(|old| old.kind);
        match (now, kind) {
            (Some(Kind::Variable), Kind::Variable) => {}
            (Some(Kind::Constant), Kind::Variable) => self.variables.push(id),
            (Some(_), _) => return Err(id),
            (None, _) => {
                // Only the last value of a variable counts, and `changed` compares that.
                let same = |old: &Entry| old.kind == Kind::Variable || old.value.ok() == value.ok();
                if !old.is_some_and(|old| old.pass + 1 == self.pass && same(old)) {
                    self.changed.get_or_insert(id);
                }
                self.defined += 1;
                if kind == Kind::Variable {
                    self.variables.push(id);
                }
            }
        }
        match self.entries.get_mut(id as usize) {
            Some(entry) => *entry = new,
            None => self.entries.push(new),
        }
        Ok(())
    }
}
