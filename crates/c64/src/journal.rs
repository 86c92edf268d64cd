//! Bookkeeping for a debugger: which RAM has ever been written, and what one step touched.

/// Nothing has been put in the RAM there since power-on.
const UNWRITTEN: u8 = 1;
/// The current run has a breakpoint there, or the end of a call, or a trap in the user's ROMs.
const WATCHED: u8 = 2;
/// A call or an interrupt pushed this byte, and not as the low byte of its return address.
const NOT_LOW: u8 = 4;
/// The same for the high byte. Any other write clears both, so `rts` can be used as a jump.
const NOT_HIGH: u8 = 8;
const STACK: usize = 0x0100;

/// For each address, the reasons to leave the fast path before executing it. A byte each takes the
/// host one instruction to test and one to change, where a bit each would take five.
#[derive(Clone)]
pub(crate) struct Marks([u8; 0x10000]);

impl Marks {
    pub(crate) const POWER_ON: Self = Self([UNWRITTEN; 0x10000]);

    #[inline(always)]
    pub(crate) fn set_written(&mut self, address: u16) {
        self.0[usize::from(address)] &= WATCHED;
    }

    pub(crate) fn set_unwritten(&mut self, address: u16) {
        self.set(address, UNWRITTEN, true);
    }

    /// Marks the return address that has just been pushed, and with it any flags.
    #[inline(always)]
    pub(crate) fn set_pushed(&mut self, sp: u8, with_flags: bool) {
        let marks = &[NOT_LOW | NOT_HIGH, NOT_HIGH, NOT_LOW][usize::from(!with_flags)..];
        for (depth, mark) in (1..).zip(marks) {
            self.0[STACK + usize::from(sp.wrapping_add(depth))] |= mark;
        }
    }

    /// Whether the return address that has just been pulled has a byte of a call out of place.
    #[inline(always)]
    pub(crate) fn is_broken_return(&self, sp: u8) -> bool {
        let mark = |sp: u8| self.0[STACK + usize::from(sp)];
        (mark(sp.wrapping_sub(1)) & NOT_LOW) | (mark(sp) & NOT_HIGH) != 0
    }

    pub(crate) fn set_watched(&mut self, address: u16, watched: bool) {
        self.set(address, WATCHED, watched);
    }

    #[inline(always)]
    fn set(&mut self, address: u16, mark: u8, on: bool) {
        let marks = &mut self.0[usize::from(address)];
        *marks = if on { *marks | mark } else { *marks & !mark };
    }

    #[inline(always)]
    pub(crate) fn is_any(&self, address: u16) -> bool {
        self.0[usize::from(address)] != 0
    }

    pub(crate) fn is_unwritten(&self, address: u16) -> bool {
        self.0[usize::from(address)] & UNWRITTEN != 0
    }

    pub(crate) fn is_watched(&self, address: u16) -> bool {
        self.0[usize::from(address)] & WATCHED != 0
    }
}

/// A byte that a step wrote. The two writes of a read-modify-write instruction count as one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Write {
    pub address: u16,
    /// What was there: in RAM, even beneath a ROM, or what a chip's register would have read as.
    pub old: u8,
    pub new: u8,
    /// How many cycles of the step came before the write, stalls included.
    pub delay: u32,
}

/// The accesses of the latest recorded step.
#[derive(Clone, Default)]
pub(crate) struct Journal {
    /// The cycle in which the step began, while it is being recorded.
    pub began: Option<u64>,
    /// Whether to record the 2,000 writes of a stand-in that clears or scrolls the screen.
    pub records_screens: bool,
    pub writes: Vec<Write>,
    /// The cycles that it lost to the VIC-II, counted from its first.
    pub stalls: Vec<std::ops::Range<u32>>,
    pub last_read: (u16, u8),
}
