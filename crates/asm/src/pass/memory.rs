//! The 64 KB that a pass writes into.

use std::ops::Range;

use crate::model::record::Image;

pub(super) const SIZE: u32 = 0x1_0000;
const DEFAULT_ORIGIN: u32 = 0x1000;
/// A byte that is written where it runs.
const IN_PLACE: u8 = 1;
/// A byte that is written under `.offs`.
const MOVED: u8 = 2;

pub(super) struct Memory {
    bytes: Vec<u8>,
    /// For each byte 0, [`IN_PLACE`] or [`MOVED`].
    written: Vec<u8>,
    /// Nothing is written from here up.
    top: u32,
    /// Where the next byte runs: the value of `*`.
    pub address: u32,
    /// Where it is stored.
    pub stored: u32,
    pub offset: u16,
    pub eor: u8,
    /// Bytes so far, overwritten ones included.
    pub emitted: usize,
    /// The last bytes overwrote others or ran past `$ffff`. A run of such bytes is reported once.
    pub was_reported: bool,
}

impl Memory {
    pub(crate) fn new() -> Memory {
        Memory::with(vec![0; SIZE as usize], vec![0; SIZE as usize])
    }

    fn with(bytes: Vec<u8>, written: Vec<u8>) -> Memory {
        Memory {
            bytes,
            written,
            top: 0,
            address: DEFAULT_ORIGIN,
            stored: DEFAULT_ORIGIN,
            offset: 0,
            eor: 0,
            emitted: 0,
            was_reported: false,
        }
    }

    pub(crate) fn clear(&mut self) {
        let [bytes, written] = [&mut self.bytes, &mut self.written].map(|cells| {
            cells[..self.top as usize].fill(0);
            std::mem::take(cells)
        });
        *self = Memory::with(bytes, written);
    }

    pub(crate) fn move_to(&mut self, address: u32) {
        self.address = address;
        self.stored = (address as u16).wrapping_add(self.offset).into();
        self.was_reported = false;
    }

    #[inline(always)]
    pub(crate) fn advance(&mut self, size: u32) {
        self.emitted += size as usize;
        self.address += size;
        self.stored += size;
    }

    /// Stores an instruction as one word, if it lies above all that is written and needs nothing
    /// more done. `word` has zeros above its `size` bytes.
    #[inline(always)]
    pub(crate) fn try_append(&mut self, word: u32, size: u32) -> bool {
        let is_plain = self.stored >= self.top && self.eor == 0 && self.offset == 0;
        if !is_plain || self.address.max(self.stored) + 4 > SIZE {
            return false;
        }
        let at = self.stored as usize;
        let marks = 0x0101_0101u32 >> (32 - 8 * size);
        self.bytes[at..at + 4].copy_from_slice(&word.to_le_bytes());
        self.written[at..at + 4].copy_from_slice(&marks.to_le_bytes());
        (self.top, self.was_reported) = (self.stored + size, false);
        true
    }

    /// Stores bytes that fit, and says whether they overwrite others.
    pub(crate) fn store(&mut self, code: &[u8]) -> bool {
        let range = self.stored as usize..self.stored as usize + code.len();
        self.top = self.top.max(range.end as u32);
        let cells = self.bytes[range.clone()].iter_mut();
        let mark = if self.offset == 0 { IN_PLACE } else { MOVED };
        let mut overlaps = false;
        for ((cell, written), byte) in cells.zip(&mut self.written[range]).zip(code) {
            *cell = byte ^ self.eor;
            overlaps |= std::mem::replace(written, mark) != 0;
        }
        overlaps
    }

    /// The first of these addresses that holds a byte which also runs there.
    pub(crate) fn first_in_place(&self, range: Range<u32>) -> Option<u16> {
        let marks = &self.written[range.start as usize..range.end as usize];
        Some(range.start as u16 + memchr::memchr(IN_PLACE, marks)? as u16)
    }

    pub(crate) fn into_image(mut self) -> Image {
        let written = &self.written[..self.top as usize];
        let (mut ranges, mut end) = (Vec::new(), 0);
        while let Some(gap) = memchr::memchr2(IN_PLACE, MOVED, &written[end..]) {
            let start = end + gap;
            end = memchr::memchr(0, &written[start..]).map_or(written.len(), |run| start + run);
            ranges.push(start as u16..=(end - 1) as u16);
        }
        let start = ranges.first().map_or(DEFAULT_ORIGIN as u16, |r| *r.start());
        self.bytes.truncate(end);
        self.bytes.drain(..end.min(start.into()));
        Image {
            start,
            bytes: self.bytes,
            ranges,
        }
    }
}
