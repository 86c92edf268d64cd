//! The video standards, and the timing that follows from them.

/// Which C64 is emulated.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Model {
    /// The European machine: a 6569, with 312 lines of 63 cycles.
    #[default]
    Pal,
    /// The American machine: a 6567R8, with 263 lines of 65 cycles.
    Ntsc,
    /// The earliest American machines: a 6567R56A, with 262 lines of 64 cycles.
    OldNtsc,
}

impl Model {
    /// Cycles in a second.
    pub const fn clock_hz(self) -> u32 {
        match self {
            Model::Pal => 985_248,
            Model::Ntsc | Model::OldNtsc => 1_022_730,
        }
    }

    /// Cycles in a raster line.
    pub const fn cycles_per_line(self) -> u32 {
        match self {
            Model::Pal => 63,
            Model::Ntsc => 65,
            Model::OldNtsc => 64,
        }
    }

    /// Raster lines in a frame.
    pub const fn lines(self) -> u16 {
        match self {
            Model::Pal => 312,
            Model::Ntsc => 263,
            Model::OldNtsc => 262,
        }
    }

    /// Cycles in a frame.
    pub const fn cycles_per_frame(self) -> u32 {
        self.cycles_per_line() * self.lines() as u32
    }

    /// The frequency of the mains, which drives the CIAs' time-of-day clocks.
    pub(crate) const fn mains_hz(self) -> u32 {
        match self {
            Model::Pal => 50,
            Model::Ntsc | Model::OldNtsc => 60,
        }
    }

    /// The raster line at the top of a picture, and the picture's height.
    pub(crate) const fn visible_lines(self) -> (u16, u16) {
        match self {
            Model::Pal => (16, 272),
            Model::Ntsc | Model::OldNtsc => (28, 247),
        }
    }
}
