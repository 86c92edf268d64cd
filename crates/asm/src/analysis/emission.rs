//! The bytes of one line, and what they cost to run.

use std::ops::RangeInclusive;

use crate::cycles::{self, Cost};
use crate::model::record::{EmissionKind, Emitted, Trace};
use crate::model::texts::Texts;

/// The output of one line. A line that is assembled several times has several.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Emission<'a> {
    /// Counted from 1.
    pub line: usize,
    /// Where the bytes run: the value of `*`.
    pub address: u16,
    /// As the CPU will see them, without any `.eor`. An operand that has an error may be zero.
    pub bytes: &'a [u8],
    pub kind: EmissionKind,
    is_code: bool,
}

impl<'a> Emission<'a> {
    pub(super) fn new(texts: &Texts, trace: &'a Trace, emitted: &Emitted) -> Self {
        Emission {
            line: texts.line_at(emitted.position).number,
            address: emitted.address,
            bytes: &trace.code[emitted.code.range()],
            kind: emitted.kind,
            is_code: emitted.is_code,
        }
    }

    fn cost(&self) -> Option<Cost> {
        cycles::cost(self.bytes, self.address).filter(|_| self.kind == EmissionKind::Instruction)
    }

    /// The least and the most cycles, at this address. A branch has the least when it is not taken,
    /// and an indexed read when it crosses no page.
    ///
    /// A call is counted as a `.cycles` region is. `None` for data, and for a call that cannot be
    /// counted: one that starts with data, or has a `jsr` or a loop whose count is no constant.
    pub fn cycles(&self) -> Option<RangeInclusive<u32>> {
        if self.kind == EmissionKind::Call && self.is_code {
            return cycles::count(self.bytes, self.address, false, &mut 0).ok();
        }
        Some(match self.cost()? {
            Cost::Fixed(cycles) => cycles..=cycles,
            Cost::Indexed(cycles) => cycles..=cycles + 1,
            Cost::Branch { taken, .. } => 2..=taken,
        })
    }

    pub fn is_branch(&self) -> bool {
        matches!(self.cost(), Some(Cost::Branch { .. }))
    }

    /// Whether the most cycles include a page crossing, by a branch or by an index.
    pub fn crosses_page(&self) -> bool {
        matches!(
            self.cost(),
            Some(Cost::Indexed(_) | Cost::Branch { taken: 4, .. })
        )
    }
}
