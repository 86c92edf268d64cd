//! The shape of a field: its size, and what lies beyond its edges.

use std::fmt;
use std::str::FromStr;

/// A width and a height, in cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    pub width: usize,
    pub height: usize,
}

/// What the cells on a field's border have for neighbours.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Edges {
    /// The cells of the opposite border: a torus.
    #[default]
    Wrap,
    /// Cells that are always dead: a bounded plane.
    Dead,
}

/// A bounded grid, as a rule's suffix names it. It displays as that suffix: `:T80,48`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Grid {
    pub size: Size,
    /// `:T` wraps, `:P` does not.
    pub edges: Edges,
}

/// Why a size or a grid was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum GridError {
    #[error("`{0}` is not a size; write WIDTHxHEIGHT, such as 80x48")]
    Size(String),
    #[error("`{0}` is out of range: a side must be from 1 to {max} cells", max = Size::MAX_SIDE)]
    Range(String),
    #[error("`{0}` is not a grid; write `:T80,48` for a torus or `:P80,48` for dead edges")]
    Suffix(String),
    #[error("the grid `{text}` is {shape}; only a torus (:T) and a plane (:P) are supported")]
    Unsupported { text: String, shape: &'static str },
}

impl Size {
    /// The longest side accepted from text.
    pub const MAX_SIDE: usize = 4096;

    pub const fn new(width: usize, height: usize) -> Self {
        Self { width, height }
    }

    pub const fn area(self) -> usize {
        self.width * self.height
    }

    /// Whether `other` is no wider and no taller.
    pub const fn holds(self, other: Self) -> bool {
        other.width <= self.width && other.height <= self.height
    }

    fn in_range(self, text: &str) -> Result<Self, GridError> {
        let sides = 1..=Self::MAX_SIDE;
        if sides.contains(&self.width) && sides.contains(&self.height) {
            Ok(self)
        } else {
            Err(GridError::Range(text.to_owned()))
        }
    }
}

/// Reads digits. Too many of them give a length that is out of range.
fn side(text: &str) -> Option<usize> {
    let text = text.trim();
    (!text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit()))
        .then(|| text.parse().unwrap_or(usize::MAX))
}

impl FromStr for Size {
    type Err = GridError;

    fn from_str(text: &str) -> Result<Self, GridError> {
        text.split_once(['x', 'X', '×', '*', ','])
            .and_then(|(width, height)| Some(Self::new(side(width)?, side(height)?)))
            .ok_or_else(|| GridError::Size(text.to_owned()))?
            .in_range(text)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}x{}", self.width, self.height))
    }
}

impl fmt::Display for Edges {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Wrap => "wrap",
            Self::Dead => "dead",
        })
    }
}

impl Grid {
    /// Reads what follows a rule's colon. Sides of zero mean the unbounded plane: `None`.
    pub(crate) fn from_suffix(suffix: &str) -> Result<Option<Self>, GridError> {
        let text = format!(":{}", suffix.trim());
        let malformed = || GridError::Suffix(text.clone());
        let unsupported = |shape| {
            let text = text.clone();
            Err(GridError::Unsupported { text, shape })
        };
        let mut letters = suffix.trim().chars();
        let edges = match letters.next().map(|kind| kind.to_ascii_uppercase()) {
            Some('T') => Edges::Wrap,
            Some('P') => Edges::Dead,
            Some('K') => return unsupported("a Klein bottle"),
            Some('C') => return unsupported("a cross-surface"),
            Some('S') => return unsupported("a sphere"),
            _ => return Err(malformed()),
        };
        let sides = letters.as_str();
        if sides.contains(['+', '-']) {
            return unsupported("shifted at its seam");
        }
        let (width, height) = sides.split_once([',', 'x', 'X']).unwrap_or((sides, sides));
        match side(width).zip(side(height)).ok_or_else(malformed)? {
            (0, 0) => Ok(None),
            (0, _) | (_, 0) => unsupported("unbounded in one direction"),
            (width, height) => {
                let size = Size::new(width, height).in_range(&text)?;
                Ok(Some(Self { size, edges }))
            }
        }
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let kind = match self.edges {
            Edges::Wrap => 'T',
            Edges::Dead => 'P',
        };
        write!(f, ":{kind}{},{}", self.size.width, self.size.height)
    }
}
