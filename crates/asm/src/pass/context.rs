//! Where a pass is, what names mean there, and what it has found so far.

use super::stack::Stack;
use crate::model::findings::{Error, Finding, Findings, Issue, Link, Place};
use crate::model::names::Name;
use crate::model::record::{Listing, Record, Shown, Trace, Use};
use crate::model::symbols::{Definition, Entry, GLOBAL, Kind, ScopeId, SymbolId, Symbols, Value};
use crate::model::texts::{Span, is_pasted};
use crate::model::tree::{Line, Slice, Term, Tree};
use crate::options::Options;

/// Calls and includes that a finding keeps at each end of its trail, and loops that it keeps.
const TRAIL_ENDS: usize = 3;

/// An error here is one after which the pass cannot go on.
pub(super) type Flow<T = ()> = Result<T, Box<Finding>>;

/// The line that is being assembled.
#[derive(Clone, Copy, Default)]
pub(super) struct Current {
    /// Of its text, which text arguments may have built.
    pub position: u32,
    /// Its position in its file.
    pub written: u32,
    /// The address at its start.
    pub here: u32,
}

/// What is done about a conditional whose value is unknown.
#[derive(Default)]
pub(super) struct Guess {
    /// Whether the first pass goes into it.
    pub enters: bool,
    /// Whether this pass has kept out of one.
    pub was_made: bool,
}

pub(super) struct Context {
    pub symbols: Symbols,
    pub stack: Stack,
    pub findings: Findings,
    pub record: Record,
    pub line: Current,
    /// The last label, and its address.
    pub last_label: Option<(SymbolId, u32)>,
    pub guess: Guess,
    /// Work done in all passes, against the limit.
    pub steps: usize,
    /// The last expression held a number over `$ffff`, or a name that stands for one.
    pub met_wide_number: bool,
    pub strict: bool,
}

impl Context {
    pub(crate) fn new(options: &Options, names: usize, traces: bool) -> Context {
        Context {
            symbols: Symbols::new(names),
            stack: Stack::default(),
            findings: Findings::default(),
            record: Record {
                listing: options.listing.then(Listing::default),
                trace: traces.then(Trace::default),
                ..Record::default()
            },
            line: Current::default(),
            last_label: None,
            guess: Guess::default(),
            steps: 0,
            met_wide_number: false,
            strict: options.strict,
        }
    }

    pub(crate) fn begin_pass(&mut self, root: Slice) {
        self.symbols.begin_pass();
        self.stack = Stack::new(root);
        self.findings.begin_pass();
        self.record.begin_pass();
        self.last_label = None;
        self.guess.was_made = false;
    }

    /// The first pass is never the last, so only its addresses matter.
    #[inline]
    pub(crate) fn is_first_pass(&self) -> bool {
        self.symbols.pass() == 1
    }

    /// The whole of the current line.
    pub(crate) fn whole_line(&self) -> Place {
        Place::Statement(self.line.position)
    }

    #[cold]
    pub(crate) fn report(&mut self, place: impl Into<Place>, issue: impl Into<Issue>) {
        self.add(place.into(), issue.into());
    }

    /// Reports something about the whole of the current line.
    pub(crate) fn report_line(&mut self, issue: impl Into<Issue>) {
        self.report(self.whole_line(), issue);
    }

    fn add(&mut self, place: Place, issue: Issue) {
        // All that is built from one template counts as one place.
        let key = match place {
            Place::Statement(position) if position != self.line.position => place,
            _ if is_pasted(self.line.position) => Place::Statement(self.line.written),
            _ => place,
        };
        if self.findings.admit(key, &issue) {
            self.steps += 1_000;
            let finding = self.finding(place, issue);
            self.findings.list.push(finding);
        }
    }

    #[cold]
    pub(crate) fn fatal(&self, error: Error) -> Box<Finding> {
        self.finding(self.whole_line(), error.into()).into()
    }

    /// With the calls, includes and loops that led to the current line.
    fn finding(&self, place: Place, issue: Issue) -> Finding {
        let stack = &self.stack;
        let depth = stack.outer.len();
        let hidden = TRAIL_ENDS..depth.saturating_sub(TRAIL_ENDS);
        let frames = std::iter::once(&stack.frame).chain(stack.outer.iter().rev());
        let frames = (0..depth).zip(frames);
        let frames = frames.filter(|(index, _)| !hidden.contains(index));
        let frames = frames.map(|(_, frame)| {
            let link = frame.call.map_or(Link::Include, |c| Link::Call(c.name));
            (frame.entered_at, link)
        });
        let loops = stack.loops.iter().rev().take(TRAIL_ENDS).map(|open| {
            let entry = open.variable.map(|id| self.symbols[id]);
            let variable = entry.and_then(|entry| Some((entry.name, entry.value.ok()?)));
            (open.position, Link::Loop(open.trip, variable))
        });
        Finding {
            place,
            issue,
            trail: frames.chain(loops).collect(),
            hidden: hidden.len(),
        }
    }

    /// Reports, in strict mode, a layout that TMPx cannot make in its two passes. Later passes may
    /// not see it, so the first such error is kept.
    #[cold]
    pub(crate) fn phase_error(&mut self, what: &'static str, help: &'static str) {
        if self.findings.phase.is_none() {
            self.findings.phase = Some(*self.fatal(Error::NotInTmpx(what, help)));
        }
    }

    /// Gives the line's label, if it has one, the current address.
    #[inline(always)]
    pub(crate) fn label(&mut self, line: &Line) {
        if let Some(name) = line.label {
            self.named_label(name);
        }
    }

    #[inline(never)]
    fn named_label(&mut self, name: Name) {
        let here = self.line.here;
        let id = self.define(name, Kind::Label, Ok(here.into()));
        if !name.is_anonymous() || self.label_here().is_none() {
            self.last_label = id.map(|id| (id, here));
        }
        self.record.show(Shown::Address(here as u16));
    }

    /// The label of the current address, on this line or on one of its own just before.
    pub(crate) fn label_here(&self) -> Option<SymbolId> {
        let (id, address) = self.last_label?;
        (address == self.line.here).then_some(id)
    }

    #[inline(always)]
    pub(crate) fn definition(&self, name: Name, kind: Kind, value: Value) -> Definition {
        Definition {
            name,
            kind,
            value,
            position: self.line.position,
        }
    }

    /// Defines the name that starts the current line, in the current scope.
    #[inline(always)]
    pub(crate) fn define(&mut self, name: Name, kind: Kind, value: Value) -> Option<SymbolId> {
        let definition = self.definition(name, kind, value);
        let result = self.symbols.define(self.symbols.current, definition);
        result
            .map_err(|first| self.redefined(definition, first))
            .ok()
    }

    /// `name .var value`. The variable is global, unless a `.for` has made one in a nearer scope.
    pub(crate) fn set_variable(&mut self, name: Name, value: Value) {
        let is_variable = |entry: &Entry| entry.kind == Kind::Variable;
        let found = self.symbols.find(name, &mut self.steps, is_variable);
        let scope = found.map_or(GLOBAL, |id| self.symbols[id].scope);
        let id = self.assign(scope, self.definition(name, Kind::Variable, value));
        self.note_width(id, value);
    }

    /// Whether the value that was just worked out has more than 16 bits because a number in the
    /// source has. One that only arithmetic made so wide may be meant to wrap.
    pub(crate) fn is_wide(&self, value: i64) -> bool {
        self.met_wide_number && value.unsigned_abs() > 0xffff
    }

    /// Marks the symbol that was just given `value`, if that [is wide](Self::is_wide).
    pub(crate) fn note_width(&mut self, id: Option<SymbolId>, value: Value) {
        if let Some(id) = id.filter(|_| value.is_ok_and(|value| self.is_wide(value))) {
            self.symbols.mark_wide(id);
        }
    }

    /// Gives a variable its next value.
    pub(crate) fn assign(&mut self, scope: ScopeId, definition: Definition) -> Option<SymbolId> {
        if let Ok(value) = definition.value {
            self.record.show(Shown::Value(value));
        }
        let result = self.symbols.define(scope, definition);
        let id = result
            .map_err(|first| self.redefined(definition, first))
            .ok()?;
        if self.record.trace.is_some() && self.symbols[id].position != definition.position {
            self.trace_use(Span::new(definition.position, 0), id);
        }
        Some(id)
    }

    #[cold]
    pub(crate) fn redefined(&mut self, second: Definition, first: SymbolId) {
        let error = Error::DefinedTwice(self.symbols[first]);
        self.report(Place::Name(second.position, second.name), error);
    }

    /// Notes for an editor that a term led to a symbol.
    #[inline(always)]
    pub(crate) fn used(&mut self, term: &Term, id: SymbolId) {
        if self.record.trace.is_some() {
            self.trace_use(term.span(), id);
        }
    }

    #[cold]
    fn trace_use(&mut self, span: Span, id: SymbolId) {
        let entry = &self.symbols[id];
        if let Some(trace) = &mut self.record.trace {
            trace.uses.insert(Use {
                span,
                name: entry.name,
                defined_at: entry.position,
                call: is_pasted(span.start).then_some(self.stack.frame.entered_at),
            });
        }
    }

    /// Starts a line's row in the listing, if there is one.
    pub(crate) fn list(&mut self, tree: &Tree, position: u32) {
        if let Some(listing) = &mut self.record.listing {
            self.steps += tree.texts.line_at(position).bytes.len() / 4;
            listing.add(position, self.stack.macro_depth() > 0);
        }
    }
}
