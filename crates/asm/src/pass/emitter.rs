//! Writes each line's bytes to memory, and to the source map, the listing and the editor's trace.

use super::context::Context;
use super::memory::{Memory, SIZE};
use super::pack::Packs;
use super::strict::Phases;
use crate::model::findings::{Error, Warning};
use crate::model::record::{EmissionKind, Emitted, Placed};
use crate::model::tree::Slice;

/// An open `.cycles` region.
pub(super) struct Budget {
    pub position: u32,
    pub address: u32,
    pub least: Option<i64>,
    pub most: Option<i64>,
    /// Where its bytes start in [`Regions::code`], and its lines in the source map.
    pub code: usize,
    pub placed: usize,
    /// A label stands before the region, so the region may be the body of a loop.
    pub repeats: bool,
}

/// The `.page` and `.cycles` regions that are open.
#[derive(Default)]
pub(super) struct Regions {
    /// The position and the address of each.
    pub pages: Vec<(u32, u32)>,
    pub budgets: Vec<Budget>,
    /// What was emitted inside `.cycles` regions, as the CPU will see it.
    pub code: Vec<u8>,
}

pub(super) struct Emitter {
    pub memory: Memory,
    pub regions: Regions,
    pub packs: Packs,
    phases: Phases,
    /// Whether this pass fills the source map, and whether the next must: a finding may need it.
    fills_map: bool,
    pub needs_map: bool,
    /// Whether this pass records nothing, so that instructions can go straight to memory.
    memory_only: bool,
    scratch: Vec<u8>,
}

impl Emitter {
    pub(crate) fn new(needs_map: bool) -> Emitter {
        Emitter {
            memory: Memory::new(),
            regions: Regions::default(),
            packs: Packs::default(),
            phases: Phases::default(),
            fills_map: false,
            needs_map,
            memory_only: false,
            scratch: Vec::new(),
        }
    }

    pub(crate) fn begin_pass(&mut self, cx: &Context) {
        self.memory.clear();
        self.regions.code.clear();
        self.packs.rewind();
        self.phases.rewind();
        self.fills_map = self.needs_map;
        let is_recorded = cx.record.listing.is_some() || cx.record.trace.is_some();
        self.memory_only = !(self.fills_map || is_recorded || cx.strict);
    }

    pub(crate) fn has_map_if_needed(&self) -> bool {
        self.fills_map == self.needs_map
    }

    /// Skips bytes whose values do not matter.
    #[inline(always)]
    pub(crate) fn skip(&mut self, cx: &mut Context, size: u32) {
        self.memory.advance(size);
        cx.steps += size as usize;
    }

    /// `word` has zeros above its `size` bytes. A `.cycles` region needs the source map, so a pass
    /// that is `memory_only` and meets one is not the last.
    #[inline(always)]
    pub(crate) fn instruction(&mut self, cx: &mut Context, word: u32, size: u32) {
        if self.memory_only && self.memory.try_append(word, size) {
            return self.skip(cx, size);
        }
        let code = &word.to_le_bytes()[..size as usize];
        self.emit(cx, code, EmissionKind::Instruction);
    }

    /// Emits what `build` puts in an empty buffer.
    pub(crate) fn data(
        &mut self,
        cx: &mut Context,
        build: impl FnOnce(&mut Context, &mut Vec<u8>),
    ) {
        let mut data = std::mem::take(&mut self.scratch);
        data.clear();
        build(cx, &mut data);
        self.emit(cx, &data, EmissionKind::Data);
        self.scratch = data;
    }

    #[inline(never)]
    fn emit(&mut self, cx: &mut Context, code: &[u8], kind: EmissionKind) {
        if cx.strict {
            self.phases.compare(cx, code.len());
        }
        if !cx.is_first_pass() && !code.is_empty() {
            self.store(cx, code, kind);
        }
        self.skip(cx, code.len() as u32);
    }

    fn store(&mut self, cx: &mut Context, code: &[u8], kind: EmissionKind) {
        let memory = &mut self.memory;
        if !self.regions.budgets.is_empty() {
            self.regions.code.extend_from_slice(code);
        }
        let end = memory.address.max(memory.stored) as usize + code.len();
        if end > SIZE as usize {
            if !std::mem::replace(&mut memory.was_reported, true) {
                cx.report_line(Error::PastTheEnd(end - 1));
            }
            return;
        }
        let overlaps = memory.store(code);
        if !std::mem::replace(&mut memory.was_reported, overlaps) && overlaps {
            self.needs_map = true;
            cx.report_line(Warning::Overlap(cx.record.placed.len()));
        }
        let placed = Placed {
            address: memory.address as u16,
            stored: memory.stored as u16,
            size: code.len() as u32,
            is_instruction: kind == EmissionKind::Instruction,
            packing: self.packs.packing,
            position: cx.line.position,
            call: cx.stack.outermost_call,
        };
        if self.fills_map {
            cx.record.placed.push(placed);
            cx.record.code.extend_from_slice(code);
        }
        if let Some(listing) = &mut cx.record.listing {
            listing.show_bytes(&placed, code, memory.eor);
        }
        if let Some(trace) = &mut cx.record.trace {
            trace.emitted.push(Emitted {
                position: cx.line.written,
                address: placed.address,
                code: Slice::new(trace.code.len(), trace.code.len() + code.len()),
                kind,
                is_code: placed.is_instruction,
            });
            trace.code.extend_from_slice(code);
        }
    }
}
