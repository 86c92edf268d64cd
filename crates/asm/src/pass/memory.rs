//! The 64 KB that a pass writes into, and the directives that say where.

use std::ops::RangeInclusive;

use super::Assembler;
use super::evaluate::describe;
use crate::diagnostic::Problem;
use crate::output::{Placed, Shown};
use crate::syntax::{Expression, Slice};

const SIZE: usize = 0x1_0000;
const DEFAULT_ORIGIN: u32 = 0x1000;

pub(super) struct Memory {
    bytes: Vec<u8>,
    written: Vec<bool>,
    /// Where the next byte runs: the value of `*`.
    address: u32,
    /// Where it is stored.
    stored: u32,
    offset: u16,
    eor: u8,
    emitted: usize,
    is_dirty: bool,
    /// Whether the last bytes overwrote others, or ran off the end. A run of those is one problem.
    in_trouble: bool,
}

impl Memory {
    pub fn new() -> Memory {
        Memory::with(vec![0; SIZE], vec![false; SIZE])
    }

    fn with(bytes: Vec<u8>, written: Vec<bool>) -> Memory {
        Memory {
            bytes,
            written,
            address: DEFAULT_ORIGIN,
            stored: DEFAULT_ORIGIN,
            offset: 0,
            eor: 0,
            emitted: 0,
            is_dirty: false,
            in_trouble: false,
        }
    }

    pub fn clear(&mut self) {
        if self.is_dirty {
            self.bytes.fill(0);
            self.written.fill(false);
        }
        *self = Memory::with(
            std::mem::take(&mut self.bytes),
            std::mem::take(&mut self.written),
        );
    }

    pub fn address(&self) -> u32 {
        self.address
    }

    pub fn emitted(&self) -> usize {
        self.emitted
    }

    pub fn move_to(&mut self, address: u32) {
        self.address = address;
        self.stored = (address as u16).wrapping_add(self.offset).into();
        self.in_trouble = false;
    }

    /// The lowest address written, every byte from there to the highest, and the written ranges.
    pub fn into_image(mut self) -> (u16, Vec<u8>, Vec<RangeInclusive<u16>>) {
        let (mut ranges, mut start) = (Vec::new(), 0);
        for run in self.written.chunk_by(|a, b| a == b) {
            if run[0] {
                ranges.push(start as u16..=(start + run.len() - 1) as u16);
            }
            start += run.len();
        }
        let (Some(first), Some(last)) = (ranges.first(), ranges.last()) else {
            return (DEFAULT_ORIGIN as u16, Vec::new(), ranges);
        };
        self.bytes.truncate(usize::from(*last.end()) + 1);
        self.bytes.drain(..usize::from(*first.start()));
        (*first.start(), self.bytes, ranges)
    }
}

impl Assembler<'_> {
    /// Writes all the bytes of the current line.
    #[inline(always)]
    pub(super) fn emit(&mut self, bytes: &[u8], is_instruction: bool) {
        if self.options.strict {
            self.compare_with_first_pass(bytes.len());
        }
        let memory = &mut self.memory;
        let (address, stored) = (memory.address as usize, memory.stored as usize);
        memory.emitted += bytes.len();
        memory.address += bytes.len() as u32;
        memory.stored += bytes.len() as u32;
        self.steps += bytes.len();
        // The first pass is never the last, so only its addresses matter.
        if self.symbols.pass() > 1 && !bytes.is_empty() {
            self.store(bytes, address, stored, is_instruction);
        }
    }

    fn store(&mut self, bytes: &[u8], address: usize, stored: usize, is_instruction: bool) {
        let memory = &mut self.memory;
        self.checks.record(bytes);
        if address.max(stored) + bytes.len() > SIZE {
            return self.report_overflow(address.max(stored) + bytes.len() - SIZE);
        }
        let range = stored..stored + bytes.len();
        let mut overlaps = false;
        memory.is_dirty = true;
        let cells = memory.bytes[range.clone()]
            .iter_mut()
            .zip(&mut memory.written[range.clone()]);
        for ((cell, written), byte) in cells.zip(bytes) {
            *cell = byte ^ memory.eor;
            overlaps |= std::mem::replace(written, true);
        }
        let placed = Placed {
            address: address as u16,
            stored: stored as u16,
            size: bytes.len() as u32,
            is_instruction,
            source: self.source,
            call: self.control.outermost_call,
        };
        if !std::mem::replace(&mut memory.in_trouble, overlaps) && overlaps {
            self.report_overlap(&placed);
        }
        if self.options.listing {
            self.listing
                .show_bytes(&placed, &self.memory.bytes[range], self.memory.eor);
        }
        if self.is_placing {
            self.placed.push(placed);
        }
    }

    #[cold]
    fn report_overflow(&mut self, excess: usize) {
        if !std::mem::replace(&mut self.memory.in_trouble, true) {
            self.error(self.span, |_| {
                Problem::error("the output passes $ffff")
                    .help(format!("this line ends at ${:x}", 0xffff + excess))
            });
        }
    }

    #[cold]
    fn report_overlap(&mut self, new: &Placed) {
        self.needs_placed = true;
        self.warn(self.span, |this| {
            let end = |placed: &Placed| u32::from(placed.stored) + placed.size;
            let meets = |old: &&Placed| {
                u32::from(old.stored) < end(new) && u32::from(new.stored) < end(old)
            };
            let old = this.placed.iter().rfind(meets);
            let at = old.map_or(new.stored, |old| old.stored.max(new.stored));
            Problem::warning(format!("this overwrites earlier output at ${at:04x}")).related(
                old.map(|old| this.statement_at(old.source.position)),
                "first written",
            )
        });
    }

    pub(super) fn set_origin(&mut self, expression: Expression) {
        let Some(value) = self.evaluate_layout(expression) else {
            return;
        };
        match value {
            0..=0x1_0000 => self.memory.move_to(value as u32),
            -0xffff..0 => self.memory.move_to((value as u16).into()),
            _ => self.error(self.tree.span(expression), |_| {
                Problem::error(format!(
                    "the address {} lies outside $0000 to $ffff",
                    describe(value)
                ))
            }),
        }
        if self.options.listing {
            self.listing
                .show(Shown::Address(self.memory.address as u16));
        }
    }

    pub(super) fn set_offset(&mut self, items: Slice) {
        if let Some(Ok(offset)) = self.argument(items, 0).map(|e| self.evaluate(e)) {
            self.memory.offset = offset as u16;
            self.memory.move_to(self.memory.address);
        }
    }

    pub(super) fn set_eor(&mut self, items: Slice) {
        self.memory.eor = self.argument(items, 0).map_or(0, |e| self.data_byte(e));
    }
}
