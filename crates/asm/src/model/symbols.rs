//! Scopes, the names defined in them, and whether a pass changed any.
//!
//! Scopes are numbered in the order in which a pass opens them, so the same block or macro call
//! has the same number in the next pass, and finds its forward names there. Anonymous labels are
//! numbered likewise within their scope.

use rustc_hash::FxHashMap;

use super::names::Name;

pub(crate) type SymbolId = u32;
pub(crate) type ScopeId = u32;
pub(crate) const GLOBAL: ScopeId = 0;
/// The position of a name that the caller defined.
pub(crate) const OUTSIDE: u32 = u32::MAX;

/// No value yet: it depends on this symbol, or with `None` on an error that is reported elsewhere.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Unknown(pub Option<SymbolId>);

pub(crate) type Value = Result<i64, Unknown>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Label,
    Constant,
    Variable,
    /// The value of this and of a `Segment` holds the range of its lines.
    Macro,
    Segment,
    /// A `.lbl`. The value is its index among the marks of the pass.
    Mark,
    /// An anonymous label on a line that is not assembled. The value is no address.
    Skipped,
}

impl Kind {
    pub(crate) fn is_macro(self) -> bool {
        matches!(self, Kind::Macro | Kind::Segment)
    }

    pub(crate) fn is_number(self) -> bool {
        matches!(self, Kind::Label | Kind::Constant | Kind::Variable)
    }
}

/// A name as one line defines it.
#[derive(Clone, Copy)]
pub(crate) struct Definition {
    pub name: Name,
    pub kind: Kind,
    pub value: Value,
    pub position: u32,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Entry {
    pub name: Name,
    pub scope: ScopeId,
    pub kind: Kind,
    /// Of the name where this pass first defined it, or [`OUTSIDE`].
    pub position: u32,
    pub value: Value,
    /// It stands for a number over `$ffff` in the source.
    pub is_wide: bool,
    /// The last pass that defined it.
    pass: u16,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Scope {
    pub parent: ScopeId,
    /// A block's label, or a macro's name.
    pub name: Option<Name>,
    pub is_macro: bool,
    /// The position of the `.block` or the call.
    pub opened_at: u32,
}

/// Lets most look-ups avoid hashing: a name's global symbol, counted from 1, and in the top bit
/// whether any other scope has ever defined the name.
#[derive(Clone, Copy, Debug, Default)]
struct Slot(u32);

impl Slot {
    const EVER_LOCAL: u32 = 1 << 31;

    fn global(self) -> Option<SymbolId> {
        (self.0 & !Slot::EVER_LOCAL).checked_sub(1)
    }

    fn is_ever_local(self) -> bool {
        self.0 & Slot::EVER_LOCAL != 0
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Symbols {
    entries: Vec<Entry>,
    /// By name.
    slots: Vec<Slot>,
    locals: FxHashMap<(ScopeId, Name), SymbolId>,
    /// By scope, sign and number.
    anonymous: FxHashMap<(ScopeId, Name, u32), SymbolId>,
    /// How many of each sign this pass has met in a scope.
    anonymous_met: FxHashMap<(ScopeId, Name), u32>,
    /// The scope that a label names, and the last pass in which it did.
    blocks: FxHashMap<SymbolId, (ScopeId, u16)>,
    /// Scope `n` is at `n - 1`.
    scopes: Vec<Scope>,
    pub current: ScopeId,
    pass: Pass,
}

/// How a pass compares with the one before.
#[derive(Clone, Debug, Default)]
struct Pass {
    number: u16,
    /// The first symbol that it found new or different.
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
    /// With room for so many names.
    pub(crate) fn new(names: usize) -> Symbols {
        Symbols {
            entries: Vec::with_capacity(names),
            slots: vec![Slot::default(); names],
            ..Symbols::default()
        }
    }

    pub(crate) fn begin_pass(&mut self) {
        let last_value = |&id: &SymbolId| (id, self[id].value.ok());
        self.pass = Pass {
            number: self.pass.number + 1,
            defined_before: self.pass.defined,
            variables_before: self.pass.variables.iter().map(last_value).collect(),
            ..Pass::default()
        };
        self.scopes.clear();
        self.anonymous_met.clear();
        self.current = GLOBAL;
    }

    /// Counted from 1.
    pub(crate) fn pass(&self) -> u16 {
        self.pass.number
    }

    pub(crate) fn len(&self) -> usize {
        self.entries.len()
    }

    /// A symbol whose value differs from that of the pass before.
    pub(crate) fn changed(&self) -> Option<SymbolId> {
        let mut variables = self.pass.variables_before.iter();
        let differs = |&&(id, value): &&(SymbolId, _)| self[id].value.ok() != value;
        let changed = self.pass.changed;
        changed.or_else(|| Some(variables.find(differs)?.0))
    }

    pub(crate) fn settled(&self) -> bool {
        self.changed().is_none() && self.pass.defined == self.pass.defined_before
    }

    /// Goes into a new scope, which `label::` then reaches unless it already names one: a call
    /// keeps its label, even if a block starts at the same address.
    pub(crate) fn open(&mut self, scope: Scope, label: Option<SymbolId>) {
        self.scopes.push(scope);
        self.current = self.scopes.len() as ScopeId;
        if let Some(label) = label {
            let named = self.blocks.entry(label).or_default();
            if named.1 == self.pass.number {
                return;
            }
            let before = std::mem::replace(named, (self.current, self.pass.number));
            if before != (self.current, self.pass.number - 1) {
                self.pass.changed.get_or_insert(label);
            }
            self.pass.defined += 1;
        }
    }

    pub(crate) fn mark_wide(&mut self, id: SymbolId) {
        self.entries[id as usize].is_wide = true;
    }

    /// `None` for the global scope.
    pub(crate) fn scope(&self, id: ScopeId) -> Option<Scope> {
        self.scopes.get((id as usize).checked_sub(1)?).copied()
    }

    /// The current scope and those around it, the global one last.
    fn outwards(&self) -> impl Iterator<Item = ScopeId> {
        std::iter::successors(Some(self.current), |&id| Some(self.scope(id)?.parent))
    }

    /// The symbols that this pass has defined.
    pub(crate) fn iter(&self) -> impl Iterator<Item = &Entry> {
        let entries = self.entries.iter();
        entries.filter(|entry| self.is_defined_now(entry))
    }

    /// Whether this pass has met the definition.
    pub(crate) fn is_defined_now(&self, entry: &Entry) -> bool {
        entry.pass == self.pass()
    }

    /// Whether this pass or the one before defined it.
    fn is_recent(&self, entry: &Entry) -> bool {
        entry.pass + 1 >= self.pass()
    }

    /// The symbol of a name in one scope other than the global one. A loop's variable counts only
    /// from its `.for` on.
    pub(crate) fn local(&self, scope: ScopeId, name: Name) -> Option<SymbolId> {
        let is_live = |&id: &SymbolId| match self[id].kind {
            Kind::Variable => self.is_defined_now(&self[id]),
            _ => self.is_recent(&self[id]),
        };
        self.locals.get(&(scope, name)).copied().filter(is_live)
    }

    /// The scope that a label names.
    pub(crate) fn block(&self, label: SymbolId) -> Option<ScopeId> {
        let &(scope, pass) = self.blocks.get(&label)?;
        (pass + 1 >= self.pass()).then_some(scope)
    }

    /// The innermost symbol of that name, from this pass or the one before, that is `wanted`.
    #[inline(always)]
    pub(crate) fn find(
        &self,
        name: Name,
        steps: &mut usize,
        wanted: impl Fn(&Entry) -> bool,
    ) -> Option<SymbolId> {
        let slot = *self.slots.get(name.index())?;
        if slot.is_ever_local()
            && let Some(id) = self.find_local(name, steps, &wanted)
        {
            return Some(id);
        }
        let fits = |&id: &SymbolId| self.is_recent(&self[id]) && wanted(&self[id]);
        slot.global().filter(fits)
    }

    #[inline(never)]
    fn find_local(
        &self,
        name: Name,
        steps: &mut usize,
        wanted: &impl Fn(&Entry) -> bool,
    ) -> Option<SymbolId> {
        let scopes = self.outwards().take_while(|&scope| scope != GLOBAL);
        scopes
            .inspect(|_| *steps += 1)
            .find_map(|scope| self.local(scope, name).filter(|&id| wanted(&self[id])))
    }

    /// The label that a run of `count` signs such as `++` means, in the innermost scope that has it.
    pub(crate) fn find_anonymous(
        &self,
        sign: Name,
        count: u32,
        steps: &mut usize,
    ) -> Option<SymbolId> {
        self.outwards().find_map(|scope| {
            *steps += 1;
            let met = self.anonymous_met.get(&(scope, sign)).map_or(0, |&met| met);
            let number = match sign {
                Name::BACK => met.checked_sub(count)?,
                _ => met + count - 1,
            };
            let id = *self.anonymous.get(&(scope, sign, number))?;
            self.is_recent(&self[id]).then_some(id)
        })
    }

    /// The symbol that a name has or will have in a scope.
    #[inline(always)]
    fn place(&mut self, scope: ScopeId, name: Name) -> SymbolId {
        match self.slots.get_mut(name.index()) {
            Some(slot) if scope == GLOBAL && !name.is_anonymous() => {
                slot.global().unwrap_or_else(|| {
                    slot.0 |= self.entries.len() as SymbolId + 1;
                    self.entries.len() as SymbolId
                })
            }
            _ => self.place_other(scope, name),
        }
    }

    #[inline(never)]
    fn place_other(&mut self, scope: ScopeId, name: Name) -> SymbolId {
        let next = self.entries.len() as SymbolId;
        if name.is_anonymous() {
            let met = self.anonymous_met.entry((scope, name)).or_default();
            let number = std::mem::replace(met, *met + 1);
            return *self.anonymous.entry((scope, name, number)).or_insert(next);
        }
        if self.slots.len() <= name.index() {
            self.slots.resize(name.index() + 1024, Slot::default());
            return self.place(scope, name);
        }
        self.slots[name.index()].0 |= Slot::EVER_LOCAL;
        *self.locals.entry((scope, name)).or_insert(next)
    }

    /// Defines a name in a scope, or sets its variable. The error is the earlier definition.
    #[inline(always)]
    pub(crate) fn define(&mut self, scope: ScopeId, new: Definition) -> Result<SymbolId, SymbolId> {
        let id = self.place(scope, new.name);
        let pass = &mut self.pass;
        let mut entry = Entry {
            name: new.name,
            scope,
            kind: new.kind,
            position: new.position,
            value: new.value,
            is_wide: false,
            pass: pass.number,
        };
        let is_same = match self.entries.get_mut(id as usize) {
            Some(old) if old.pass == pass.number => {
                match (old.kind, new.kind) {
                    (Kind::Variable, Kind::Variable) => {}
                    (Kind::Constant, Kind::Variable) => pass.variables.push(id),
                    _ => return Err(id),
                }
                entry.position = old.position;
                *old = entry;
                return Ok(id);
            }
            Some(old) => {
                // Only the last value of a variable counts, and `changed` compares that.
                let old = std::mem::replace(old, entry);
                old.pass + 1 == pass.number
                    && (old.kind == Kind::Variable || old.value.ok() == new.value.ok())
            }
            None => {
                self.entries.push(entry);
                false
            }
        };
        if !is_same {
            pass.changed.get_or_insert(id);
        }
        pass.defined += 1;
        if new.kind == Kind::Variable {
            pass.variables.push(id);
        }
        Ok(id)
    }
}
