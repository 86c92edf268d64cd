//! Life-like rules: two states, eight neighbours, and only their number matters.

use std::fmt;
use std::str::FromStr;

use nom::branch::alt;
use nom::character::complete::{char, one_of};
use nom::combinator::{eof, opt, success};
use nom::sequence::{delimited, preceded, terminated};
use nom::{Parser, multi::fold_many0};

use crate::{Grid, GridError};

/// The neighbour counts at which a cell is born and at which it survives. Never B0.
///
/// It parses from `B3/S23`, `b3s23`, `S23/B3`, `23/3` or a name such as `Life`, and displays as
/// the first of those.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Rule {
    birth: u16,
    survival: u16,
}

/// Why a rule was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RuleError {
    #[error("unknown rule `{0}`; write birth and survival counts from 0 to 8, such as B3/S23")]
    Unknown(String),
    #[error("the rule `{0}` has B0 (birth with no neighbours), which is not supported")]
    B0(String),
    #[error("the rule `{text}` is {family}; only Life-like rules such as B3/S23 are supported")]
    Unsupported { text: String, family: &'static str },
    #[error("`{0}` names a grid as well as a rule; give the size and edges separately")]
    UnwantedGrid(String),
    #[error(transparent)]
    Grid(#[from] GridError),
}

/// Rules that files call by name, with the name's letters alone.
const NAMED: &[(&str, &str)] = &[
    ("life", "b3/s23"),
    ("conway", "b3/s23"),
    ("conwayslife", "b3/s23"),
    ("highlife", "b36/s23"),
    ("seeds", "b2/s"),
    ("daynight", "b3678/s34678"),
    ("dayandnight", "b3678/s34678"),
    ("lifewithoutdeath", "b3/s012345678"),
    ("maze", "b3/s12345"),
    ("diamoeba", "b35678/s5678"),
    ("anneal", "b4678/s35678"),
    ("replicator", "b1357/s1357"),
];

impl Rule {
    /// Conway's Life, B3/S23.
    pub const CONWAY: Self = Self {
        birth: 1 << 3,
        survival: 1 << 2 | 1 << 3,
    };

    /// A rule from masks in which bit `n` stands for `n` neighbours. `None` for B0, or for a bit
    /// above 8.
    pub const fn from_masks(birth: u16, survival: u16) -> Option<Self> {
        if birth & 1 == 0 && (birth | survival) >> 9 == 0 {
            Some(Self { birth, survival })
        } else {
            None
        }
    }

    /// Bit `n` is set if a dead cell with `n` live neighbours is born.
    pub const fn birth_mask(self) -> u16 {
        self.birth
    }

    /// Bit `n` is set if a live cell with `n` live neighbours survives.
    pub const fn survival_mask(self) -> u16 {
        self.survival
    }

    /// Whether a cell is alive in the next generation. `neighbours` leaves out the cell itself.
    pub const fn next(self, alive: bool, neighbours: u8) -> bool {
        let mask = if alive { self.survival } else { self.birth };
        neighbours <= 8 && mask >> neighbours & 1 == 1
    }

    /// Reads a rule that may end in a grid, such as `B3/S23:T80,48`.
    pub fn parse_with_grid(text: &str) -> Result<(Self, Option<Grid>), RuleError> {
        match text.split_once(':') {
            Some((rule, suffix)) => Ok((rule.parse()?, Grid::from_suffix(suffix)?)),
            None => Ok((text.parse()?, None)),
        }
    }
}

impl Default for Rule {
    fn default() -> Self {
        Self::CONWAY
    }
}

impl FromStr for Rule {
    type Err = RuleError;

    fn from_str(text: &str) -> Result<Self, RuleError> {
        let written = text.trim().to_owned();
        if text.contains(':') {
            Self::parse_with_grid(text)?;
            return Err(RuleError::UnwantedGrid(written));
        }
        let plain = text.to_lowercase().replace(char::is_whitespace, "");
        let name = plain.replace(['\'', '’', '&', '-', '_'], "");
        let named = NAMED.iter().find(|(known, _)| *known == name);
        let plain = named.map_or(plain.as_str(), |(_, counts)| counts);
        match (masks(plain), family(plain)) {
            (Some((birth, survival)), _) => {
                Self::from_masks(birth, survival).ok_or(RuleError::B0(written))
            }
            (None, Some(family)) => Err(RuleError::Unsupported {
                text: written,
                family,
            }),
            (None, None) => Err(RuleError::Unknown(written)),
        }
    }
}

/// The birth and survival masks of a rule in lower case without spaces.
fn masks(text: &str) -> Option<(u16, u16)> {
    let digit = || one_of::<_, _, ()>("012345678").map(|digit| digit as u8 - b'0');
    let counts = || fold_many0(digit(), || 0, |mask, count| mask | 1 << count);
    let marked = |letter| preceded(char(letter), counts());
    let half = |letter| preceded(opt(char(letter)), counts());
    // As in Golly, a half that is left out is empty.
    let rest = |letter| terminated(alt((marked(letter), success(0))), eof);
    let after_slash = |letter| delimited(one_of("/_"), half(letter), eof);
    // Without letters, survival comes first.
    let survival_first = alt(((half('s'), after_slash('b')), (marked('s'), rest('b'))));
    let birth_first = alt(((half('b'), after_slash('s')), (marked('b'), rest('s'))));
    let mut rule = alt((survival_first.map(|(s, b)| (b, s)), birth_first));
    let (_, masks) = rule.parse(text).ok()?;
    (!matches!(text, "b" | "s")).then_some(masks)
}

/// Names the family of a rule that is not Life-like.
fn family(text: &str) -> Option<&'static str> {
    let life_like_before = |suffix| text.strip_suffix(suffix).and_then(masks).is_some();
    let without_hensel = text.replace(|c| "cekainyqjrtwz-".contains(c), "");
    let has_digit = text.contains(|c: char| c.is_ascii_digit());
    if text.ends_with("history") || text.ends_with("super") {
        Some("a multi-state rule")
    } else if text.starts_with("map") {
        Some("a non-totalistic MAP rule")
    } else if life_like_before('h') {
        Some("a hexagonal rule")
    } else if life_like_before('v') {
        Some("a von Neumann rule")
    } else if text.starts_with('r') && text.contains(",c") {
        Some("a Larger than Life rule")
    } else if has_digit && text.matches('/').count() == 2 {
        Some("a multi-state Generations rule")
    } else if has_digit && masks(&without_hensel).is_some() {
        Some("a non-totalistic rule (Hensel notation)")
    } else {
        None
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let digits = |mask: u16| -> String {
            let counts = ('0'..='8').enumerate();
            counts
                .filter_map(|(count, digit)| (mask >> count & 1 == 1).then_some(digit))
                .collect()
        };
        let (birth, survival) = (digits(self.birth), digits(self.survival));
        f.pad(&format!("B{birth}/S{survival}"))
    }
}

impl fmt::Debug for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
