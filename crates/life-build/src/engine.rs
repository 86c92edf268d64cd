//! The engines of the C64 program, and the sizes of field that each can do.

use std::fmt;

use green64_life_model::Size;

use crate::tiles::WINDOW;

/// The part of the C64 program that owns the field and computes generations.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Engine {
    /// 2x2 cells a character; its cost follows the activity.
    Fast,
    /// Incremental neighbour counts; the one engine for odd sizes.
    Counts,
    /// One pixel a cell.
    Hires,
    /// 2x2 cells a character; sweeps the whole field.
    Classic,
    /// One pixel a cell, and no edges: the screen is a window.
    Plane,
}

impl Engine {
    /// Every engine.
    pub const ALL: &[Self] = &[
        Self::Fast,
        Self::Counts,
        Self::Hires,
        Self::Classic,
        Self::Plane,
    ];

    /// Those whose field has a size. Where none is asked for, the first that can do it is used.
    pub const BOXES: &[Self] = &[Self::Fast, Self::Counts, Self::Hires, Self::Classic];

    /// The name that options and workloads use.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Fast => "fast",
            Self::Counts => "counts",
            Self::Hires => "hires",
            Self::Classic => "classic",
            Self::Plane => "plane",
        }
    }

    /// The engine with a [`name`](Self::name), in any letter case.
    pub fn from_name(name: &str) -> Option<Self> {
        let mut engines = Self::ALL.iter().copied();
        engines.find(|engine| engine.name().eq_ignore_ascii_case(name))
    }

    /// The field that fills the screen, or the plane's window.
    pub const fn largest(self) -> Size {
        match self {
            Self::Plane => WINDOW,
            _ => Size::new(320 / self.cell_pixels(), 200 / self.cell_pixels()),
        }
    }

    /// The width and the height of a field must be multiples of this.
    pub const fn granule(self) -> usize {
        match self {
            Self::Counts => 1,
            Self::Fast | Self::Classic => 2,
            Self::Hires | Self::Plane => 8,
        }
    }

    /// Whether the engine can do a field of this size.
    pub const fn runs(self, size: Size) -> bool {
        self.largest().holds(size)
            && size.area() > 0
            && size.width.is_multiple_of(self.granule())
            && size.height.is_multiple_of(self.granule())
    }

    /// Whether the C64 can change its rule, and so takes up that of a file.
    pub const fn switches_rule(self) -> bool {
        matches!(self, Self::Fast | Self::Hires)
    }

    /// Pixels along one side of a cell.
    pub(crate) const fn cell_pixels(self) -> usize {
        match self {
            Self::Hires | Self::Plane => 1,
            Self::Fast | Self::Counts | Self::Classic => 4,
        }
    }

    /// The sizes that it runs, in words.
    pub(crate) fn sizes(self) -> String {
        match self.granule() {
            1 => format!("any size up to {}", self.largest()),
            2 => format!("even sizes up to {}", self.largest()),
            granule => format!("multiples of {granule} up to {}", self.largest()),
        }
    }

    /// Of the sizes that it runs and that hold `pattern`, the nearest to `wanted`. Of two that
    /// are equally near, the larger.
    pub(crate) fn nearest(self, wanted: Size, pattern: Size) -> Option<Size> {
        let (granule, largest) = (self.granule(), self.largest());
        let side = |wanted: usize, least: usize, most: usize| {
            let rounded = (wanted.min(most) + granule / 2) / granule * granule;
            rounded.max(least.max(1).next_multiple_of(granule))
        };
        largest.holds(pattern).then(|| {
            Size::new(
                side(wanted.width, pattern.width, largest.width),
                side(wanted.height, pattern.height, largest.height),
            )
        })
    }
}

impl fmt::Display for Engine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
