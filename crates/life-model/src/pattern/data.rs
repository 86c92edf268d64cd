//! A pattern as it is read. Cells are kept as horizontal runs, so memory depends on the length of
//! the file and never on the numbers in it.

use super::error::ParseErrorKind;
use super::text::coordinate;
use crate::{Edges, Grid, Rule, Size};

/// The formats of pattern file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Format {
    /// Run-length encoded.
    Rle,
    /// Rows of `.` and `O`: a `.cells` file.
    Plaintext,
    /// Blocks of `.` and `*`, each with its position.
    Life105,
    /// One pair of coordinates for each live cell.
    Life106,
}

/// Live cells side by side, from `left` up to but not including `right`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Run {
    pub y: i32,
    pub left: i32,
    pub right: i32,
}

/// What the letters of RLE stand for, other than `b` and `o`. The file's rule decides.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Letters {
    /// Any is a living cell.
    Alive,
    /// The states of LifeHistory, from `A` on. The odd ones are alive, and the even ones mark
    /// dead cells.
    History,
    /// The rule is not known here, so any but `A` may be a further state.
    Unknown,
}

/// The cells of a pattern file, and what the file says about how to run them.
#[derive(Clone, Debug)]
pub struct Pattern {
    pub(super) name: Option<String>,
    pub(super) rule: Option<Rule>,
    /// Whether the caller gives the rule, so that the file's need not be one that runs.
    pub(super) is_rule_replaced: bool,
    pub(super) letters: Letters,
    pub(super) grid: Option<Grid>,
    /// Where `#CXRLE` puts the origin, measured from the centre of the grid.
    pub(super) position: Option<(i32, i32)>,
    /// The box that the file draws, margins included, from the origin. It holds every run.
    pub(super) frame: Option<Size>,
    /// Once parsed: sorted, and no two touch.
    pub(super) runs: Vec<Run>,
    pub(super) lacks_end: bool,
}

impl Pattern {
    /// The name that the file gives: one line of at most 80 characters, none of them a control
    /// character.
    pub fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    /// The rule, if the file names one.
    pub fn rule(&self) -> Option<Rule> {
        self.rule
    }

    /// The size of the field, if the rule has a `:T` or `:P` suffix.
    pub fn size(&self) -> Option<Size> {
        self.grid.map(|grid| grid.size)
    }

    /// The edges of the field, if the rule has a `:T` or `:P` suffix.
    pub fn edges(&self) -> Option<Edges> {
        self.grid.map(|grid| grid.edges)
    }

    /// Whether it is RLE with no `!`, though it has all the rows that it declares.
    pub fn lacks_end(&self) -> bool {
        self.lacks_end
    }

    /// The number of live cells.
    pub fn population(&self) -> u64 {
        let lengths = self.runs.iter().map(|run| run.right.abs_diff(run.left));
        lengths.map(u64::from).sum()
    }

    /// Adds `count` live cells, going right from (x, y).
    pub(super) fn add_cells(&mut self, x: i64, y: i64, count: i64) -> Result<(), ParseErrorKind> {
        let run = Run {
            y: coordinate(y)?,
            left: coordinate(x)?,
            right: coordinate(x + count - 1)? + 1,
        };
        if !self.runs.last_mut().is_some_and(|last| last.absorb(run)) {
            self.runs.push(run);
        }
        Ok(())
    }
}

impl Run {
    /// Grows to cover `next` if that starts within this run or just after it.
    pub(super) fn absorb(&mut self, next: Self) -> bool {
        let touches = self.y == next.y && (self.left..=self.right).contains(&next.left);
        if touches {
            self.right = self.right.max(next.right);
        }
        touches
    }
}
