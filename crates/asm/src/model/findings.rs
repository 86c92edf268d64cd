//! What the stages find wrong, as plain facts. `diagnose` makes messages of the last pass's.
//!
//! One place in the source is kept once, however often a loop or a macro repeats it.

use std::ops::RangeInclusive;

use rustc_hash::FxHashSet;

use super::fault::Fault;
use super::names::Name;
use super::symbols::{Entry, ScopeId, SymbolId};
use super::texts::Span;
use super::tree::{Expression, Slice};
use crate::arithmetic::Undefined;
use crate::cycles::Uncountable;
use crate::limits;

/// The text to blame.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Place {
    Nowhere,
    Span(Span),
    /// The statement at a position.
    Statement(u32),
    /// A name at a position.
    Name(u32, Name),
    /// The operand that starts with this term.
    Operand(usize),
    /// The row of operands that starts with this term.
    Operands(usize),
}

impl From<Expression> for Place {
    fn from(expression: Expression) -> Place {
        Place::Operands(expression.first())
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Limit {
    SourceBytes,
    SourceLines,
    Lines,
    Steps,
    Symbols,
    NameBytes,
    Arguments,
    EmittedBytes,
    PrintedBytes,
    IncludeDepth,
    MacroDepth,
}

/// A part of what `.print`, `.assert` or `.error` says.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Piece {
    /// In `Tree::bytes`.
    Text(Slice),
    Value(Option<i64>),
}

/// Something that stops the program from being built. A field that ends in `_at` is a position.
#[derive(Clone, Debug)]
pub(crate) enum Error {
    Syntax(Fault),
    /// With the provider's message, or the decoder's.
    Unreadable(String),
    OverLimit(Limit),
    Unsettled,
    /// What TMPx does not take, and what to do instead unless that is empty.
    NotInTmpx(&'static str, &'static str),
    FileNotInTmpx(&'static str, String),
    /// A directive, and the partner that it lacks.
    Unpaired(&'static str, &'static str),
    UnendedLoop,
    UnendedMacro,
    NestedMacro {
        outer_at: u32,
    },
    Undefined(Name),
    NoMacro {
        name: Name,
        label: Option<Name>,
    },
    NoAnonymous(Name, u32),
    SkippedAnonymous(Entry),
    NoBlock(Name),
    NotInBlock {
        block: Name,
        scope: ScopeId,
        name: Name,
    },
    DefinedTwice(Entry),
    NoMark {
        name: Name,
        is_elsewhere: bool,
    },
    /// The index from 0, and the macro with its count of arguments.
    NoArgument(usize, Option<(Name, usize)>),
    ArgumentIsText(usize),
    ArgumentIsValue(usize),
    Arithmetic(Undefined),
    NotAByte(i64),
    NotZeroPage(Option<Name>, i64),
    /// What the value is, the value, and what it may be.
    OutOfRange(&'static str, i64, RangeInclusive<i64>),
    Origin(i64),
    NegativeSkip(i64),
    BranchTooFar {
        target: u16,
        offset: i64,
    },
    /// With the address of the line's last byte.
    PastTheEnd(usize),
    /// The message, and the values of the condition's names. `None` is `*`.
    Assertion(Vec<Piece>, Vec<(Option<Name>, i64)>),
    Raised(Vec<Piece>),
    PageGoesBack,
    PageCrossed {
        start: u32,
        end: u32,
        closed_at: u32,
    },
    RegionHasGap,
    /// With the region's lines in `Record::placed`.
    Uncountable(Uncountable, Slice),
    Cycles {
        taken: RangeInclusive<u32>,
        allowed: RangeInclusive<i64>,
        closed_at: u32,
    },
    BudgetReversed(i64, i64),
    NestedPack {
        outer_at: u32,
    },
    EmptyPack,
    /// The address that a `.pack` block starts at, and a lower one that it writes to.
    BelowPack(u16, u16),
}

/// Something that Turbo Assembler takes, but that seldom does what its author meant. Most are
/// [refused](Self::is_refused).
#[derive(Clone, Debug)]
pub(crate) enum Warning {
    /// With the file's name.
    MayBePetscii(String),
    Unpaired(&'static str, &'static str),
    /// A word that was meant to end the `.if` at this position.
    NotEndIf(u32),
    /// A skipped word that was meant to start another branch.
    NotElse,
    Precedence {
        first: usize,
        value: i64,
        usual: i64,
    },
    WideNumber(i64),
    SplitPointer(u16),
    SplitZeroPagePointer,
    /// With its character, if the text is UTF-8.
    NotAscii(Option<char>),
    BinaryHasNoLength(usize),
    SkipPastTheEnd {
        skip: usize,
        size: usize,
    },
    LengthPastTheEnd {
        length: usize,
        left: usize,
    },
    /// Output lies in the reserved space of this name, from this address on.
    InReservedSpace(Name, u16),
    /// With the index that the line has in `Record::placed`.
    Overlap(usize),
}

impl Warning {
    /// Whether it cannot have been meant, and so is an error unless the assembly is lenient.
    pub(crate) fn is_refused(&self) -> bool {
        !matches!(
            self,
            Warning::Precedence { .. } | Warning::InReservedSpace(..)
        )
    }
}

#[derive(Clone, Debug)]
pub(crate) enum Issue {
    Error(Error),
    Warning(Warning),
}

impl From<Error> for Issue {
    fn from(error: Error) -> Issue {
        Issue::Error(error)
    }
}

impl From<Warning> for Issue {
    fn from(warning: Warning) -> Issue {
        Issue::Warning(warning)
    }
}

/// What led to a line.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Link {
    Call(Name),
    Include,
    /// The trip, from 1, and the loop's variable.
    Loop(u32, Option<(Name, i64)>),
}

#[derive(Clone, Debug)]
pub(crate) struct Finding {
    pub place: Place,
    pub issue: Issue,
    /// The links with their positions, innermost first.
    pub trail: Vec<(u32, Link)>,
    /// Calls and includes that are left out of the middle of the trail.
    pub hidden: usize,
}

impl Finding {
    pub(crate) fn new(place: Place, issue: impl Into<Issue>) -> Finding {
        Finding {
            place,
            issue: issue.into(),
            trail: Vec::new(),
            hidden: 0,
        }
    }

    pub(crate) fn is_error(&self) -> bool {
        matches!(self.issue, Issue::Error(_))
    }
}

/// A label that stands alone on its line, and that nothing has mentioned yet or that hides a macro.
#[derive(Clone, Copy, Debug)]
pub(crate) struct LoneWord {
    pub name: Name,
    pub position: u32,
    pub hides_macro: bool,
}

/// The findings of one pass.
#[derive(Debug, Default)]
pub(crate) struct Findings {
    /// Found when the files were read.
    pub in_files: Vec<Finding>,
    pub list: Vec<Finding>,
    /// What ended the pass early.
    pub fatal: Option<Box<Finding>>,
    /// Strict mode's phase error, which may come from an earlier pass.
    pub phase: Option<Finding>,
    /// The first read of a symbol without a value.
    pub unknown: Option<(Place, SymbolId)>,
    /// Part of the source was not read, so undefined names are not reported.
    pub incomplete: bool,
    pub lone_words: Vec<LoneWord>,
    /// What each `.print` said, with its position.
    pub printed: Vec<(u32, Vec<Piece>)>,
    pub printed_bytes: usize,
    seen: FxHashSet<(Place, usize)>,
    /// Warnings, errors and refused warnings met, up to one over the limit.
    counts: [usize; 3],
}

impl Findings {
    pub(crate) fn begin_pass(&mut self) {
        *self = Findings {
            phase: self.phase.take(),
            ..Findings::default()
        };
    }

    /// Counts a finding, and says whether to keep it: it is new at its place, and within the limit.
    pub(crate) fn admit(&mut self, place: Place, issue: &Issue) -> bool {
        let class = match issue {
            Issue::Error(_) => 1,
            Issue::Warning(warning) if warning.is_refused() => 2,
            Issue::Warning(_) => 0,
        };
        let count = &mut self.counts[class];
        let is_new = *count <= limits::DIAGNOSTICS && self.seen.insert((place, class));
        *count += usize::from(is_new);
        is_new && *count <= limits::DIAGNOSTICS
    }

    pub(crate) fn has_more_errors(&self) -> bool {
        self.counts[1] > limits::DIAGNOSTICS
    }

    pub(crate) fn is_failure(&self) -> bool {
        let mut all = self.in_files.iter().chain(&self.list).chain(&self.phase);
        self.fatal.is_some() || self.unknown.is_some() || all.any(Finding::is_error)
    }
}
