//! Why a pattern file was refused, and where.

use std::fmt;

use crate::RuleError;

/// The longest pattern file, in bytes.
pub const MAX_FILE_BYTES: usize = 4 << 20;

/// The greatest run count, and the furthest that a cell may lie from the origin.
pub(super) const MAX_COORDINATE: i32 = 1_000_000_000;

/// A fault in a pattern file. It displays as `line 4, column 22: cause`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParseError {
    pub(super) kind: ParseErrorKind,
    /// The line and column, counted from 1. `None` if the file as a whole is at fault.
    pub place: Option<(usize, usize)>,
}

/// The causes of a [`ParseError`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum ParseErrorKind {
    #[error("the file is over the limit of {MAX_FILE_BYTES} bytes")]
    FileTooLong,
    #[error("the file is empty")]
    Empty,
    #[error("no pattern found; expected RLE, plaintext (.cells), Life 1.05 or Life 1.06")]
    NoPattern,
    #[error("this is {0}; expected RLE, plaintext (.cells), Life 1.05 or Life 1.06")]
    OtherFormat(&'static str),
    #[error("this is a script, not a pattern; run it in Golly and save the result as RLE")]
    Script,
    #[error(transparent)]
    Rule(#[from] RuleError),
    #[error("unexpected {found:?}; expected {expected}")]
    Unexpected { found: char, expected: &'static str },
    #[error("malformed header; expected one like `x = 3, y = 3, rule = B3/S23`")]
    Header,
    #[error("expected two whole numbers, x and y")]
    Coordinates,
    #[error("this count has no cell after it; the file may be cut short")]
    DanglingCount,
    #[error("the file is cut short: it has {rows} of {declared} rows, and no `!` after its cells")]
    CutShort { rows: usize, declared: usize },
    #[error(
        "this line could be a title or cells; put `#C` before it, or a header such as `x = 3, y = 3` above the cells"
    )]
    Ambiguous,
    #[error("state 6 of LifeHistory is a wall that kills its neighbours, which is not supported")]
    Wall,
    #[error("this line is words, but no `!` has ended the cells")]
    Prose,
    #[error("there are no cells below the header; the file may be cut short")]
    NoCells,
    #[error("these cells have more than two states; only two are supported")]
    MultiState,
    #[error("this run count is over the limit of {MAX_COORDINATE}")]
    RunTooLong,
    #[error("this coordinate is over the limit of {MAX_COORDINATE} cells from the origin")]
    TooFar,
}

impl From<ParseErrorKind> for ParseError {
    fn from(kind: ParseErrorKind) -> Self {
        Self { kind, place: None }
    }
}

impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some((line, column)) = self.place {
            write!(f, "line {line}, column {column}: ")?;
        }
        self.kind.fmt(f)
    }
}

impl std::error::Error for ParseError {}
