//! Packed blocks: `.pack` to `.endpack`.
//!
//! A block's size moves the addresses after it, and those may stand in the block. So the passes
//! run with a fixed room for each block, and only when they have settled is a block packed, if its
//! bytes have changed. That is one round. A block that does not fit gets more room, and the passes
//! run again. After [`SHRINKING_ROUNDS`] no room shrinks, so the rounds must end.

use super::context::Context;
use super::emitter::Emitter;
use super::evaluate::count;
use super::memory::Memory;
use crate::model::findings::{Error, Place};
use crate::model::record::{Packing, Shown};
use crate::model::tree::{List, Tree};
use crate::zx0;

const SHRINKING_ROUNDS: usize = 4;
/// Unused bytes of a block's room that are not worth another round.
const SPARE_BYTES: usize = 8;
/// Packing a byte takes about as long as that many other steps.
const STEPS_PER_BYTE: usize = 16;

#[derive(Default)]
struct Block {
    /// What the last pass assembled.
    content: Vec<u8>,
    /// That, packed. `None` if it has changed since the last round.
    stream: Option<Vec<u8>>,
    /// The bytes that it takes in the program. Zeros follow the stream.
    room: usize,
}

pub(super) struct Open {
    position: u32,
    address: u16,
    /// The program's memory. The block has one of its own.
    outer: Memory,
    /// How many `.pack`s inside it, which are errors, have not ended.
    nested: usize,
}

#[derive(Default)]
pub(super) struct Packs {
    pub open: Option<Open>,
    /// That of the bytes which are being emitted.
    pub packing: Packing,
    /// In the order in which a pass meets them.
    blocks: Vec<Block>,
    met: usize,
    rounds: usize,
}

impl Packs {
    pub(crate) fn rewind(&mut self) {
        self.met = 0;
    }

    /// Packs the blocks that have changed. If there are none, the last pass's bytes are final.
    pub(crate) fn settle(&mut self, steps: &mut usize) -> bool {
        let (round, mut is_final) = (self.rounds, true);
        for block in self.blocks[..self.met]
            .iter_mut()
            .filter(|block| block.stream.is_none())
        {
            *steps += STEPS_PER_BYTE * block.content.len();
            let size = block.stream.insert(zx0::pack(&block.content)).len();
            let shrinks = round < SHRINKING_ROUNDS && size + SPARE_BYTES < block.room;
            if size > block.room || shrinks {
                // A little more each round makes it likelier that the next is the last.
                block.room = size + round;
            }
            is_final = false;
        }
        self.rounds += 1;
        is_final
    }
}

pub(super) fn open(cx: &mut Context, out: &mut Emitter, tree: &Tree, list: List) {
    if let Some(open) = &mut out.packs.open {
        open.nested += 1;
        return cx.report_line(Error::NestedPack {
            outer_at: open.position,
        });
    }
    let address = count(cx, tree, tree.value(list, 0), "the address", 0..=0xffff);
    let address = address.map_or(cx.line.here as u16, |address| address as u16);
    // Clearing a memory takes about as long as that many steps.
    cx.steps += 2_000;
    let outer = std::mem::replace(&mut out.memory, Memory::new());
    out.memory.move_to(address.into());
    out.memory.emitted = outer.emitted;
    cx.record.show(Shown::Address(address));
    cx.last_label = None;
    out.packs.packing = Packing::Inside;
    out.packs.open = Some(Open {
        position: cx.line.position,
        address,
        outer,
        nested: 0,
    });
}

pub(super) fn close(cx: &mut Context, out: &mut Emitter) {
    let Some(open) = out.packs.open.take_if(|open| open.nested == 0) else {
        return match &mut out.packs.open {
            Some(open) => open.nested -= 1,
            None => cx.report_line(Error::Unpaired(".endpack", ".pack")),
        };
    };
    let inner = std::mem::replace(&mut out.memory, open.outer);
    out.memory.emitted = inner.emitted;
    cx.last_label = None;
    let (image, place) = (inner.into_image(), Place::Statement(open.position));
    if image.bytes.is_empty() {
        cx.report(place, Error::EmptyPack);
    } else if image.start < open.address {
        cx.report(place, Error::BelowPack(open.address, image.start));
    }
    let gap = vec![0; image.start.saturating_sub(open.address).into()];
    let content = [gap, image.bytes].concat();
    let last = open
        .address
        .wrapping_add(content.len() as u16)
        .wrapping_sub(1);

    let packs = &mut out.packs;
    packs.met += 1;
    if packs.blocks.len() < packs.met {
        packs.blocks.push(Block::default());
    }
    let block = &mut packs.blocks[packs.met - 1];
    if block.content != content {
        (block.content, block.stream) = (content, None);
    }
    let mut stored = block.stream.clone().unwrap_or_default();
    stored.resize(block.room, 0);
    packs.packing = Packing::Stream {
        first: open.address,
        last,
    };
    out.data(cx, |_, data| *data = stored);
    out.packs.packing = Packing::None;
}

/// Refuses a block that is still open when the source ends.
pub(super) fn close_last(cx: &mut Context, out: &mut Emitter) {
    if let Some(open) = out.packs.open.take() {
        cx.report(
            Place::Statement(open.position),
            Error::Unpaired(".pack", ".endpack"),
        );
        (out.memory, out.packs.packing) = (open.outer, Packing::None);
    }
}
