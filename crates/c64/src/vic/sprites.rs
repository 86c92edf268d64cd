//! Sprites: when their data is fetched, which stalls the CPU, and their pixels and collisions.

use std::ops::Range;

use super::{BACKGROUND_HITS, POINTERS, RegisterFile, SPRITE_HITS, Vic};
use crate::{Model, frame::WIDTH, memory::Memory};

const X_HIGH_BITS: usize = 0x10;
const ENABLE: usize = 0x15;
pub(super) const EXPAND_Y: usize = 0x17;
const BEHIND: usize = 0x1b;
const MULTICOLOR: usize = 0x1c;
const EXPAND_X: usize = 0x1d;
const SHARED_COLORS: usize = 0x25;
const COLORS: usize = 0x27;

const FROM_BACKGROUND_HIT: u8 = 0x02;
const FROM_SPRITE_HIT: u8 = 0x04;

/// The cycle in which each sprite moves on to its next three bytes, or ends.
const ADVANCE: u32 = 15;
const BYTES: u8 = 63;
/// A sprite asks for the bus three cycles before its own two.
const BUS_CYCLES: u32 = 5;
/// A sprite at X = 0 starts this far into a picture's row.
const PICTURE_X: usize = 8;

/// Each `u8` here has a bit for each sprite.
#[derive(Clone)]
pub(super) struct Sprites {
    /// The cycle in which sprite 0 asks for the bus, and the first of the two that start sprites.
    first_request: u32,
    /// For each cycle of a line, the sprites that would hold the bus in it.
    requests: [u8; 65],
    fetching: u8,
    /// Clear for a Y-expanded sprite that is to repeat its line.
    advancing: u8,
    /// The sprites that have data for this line.
    pub shown: u8,
    /// Where in its 64 bytes each sprite's line is, and where its next would be.
    offsets: [u8; 8],
    next_offsets: [u8; 8],
    data: [u32; 8],
}

impl Sprites {
    pub fn new(model: Model) -> Sprites {
        let first_request = if model == Model::Pal { 54 } else { 55 };
        let mut requests = [0; 65];
        for sprite in 0..8 {
            for cycle in 0..BUS_CYCLES {
                let cycle = (first_request + 2 * sprite + cycle) % model.cycles_per_line();
                requests[cycle as usize] |= 1 << sprite;
            }
        }
        Sprites {
            first_request,
            requests,
            fetching: 0,
            advancing: 0xff,
            shown: 0,
            offsets: [0; 8],
            next_offsets: [0; 8],
            data: [0; 8],
        }
    }

    pub fn in_use(&self, registers: &RegisterFile) -> bool {
        registers[ENABLE] | self.fetching | self.shown != 0
    }

    pub fn hold_bus(&self, cycle: u32) -> bool {
        self.requests[cycle as usize] & self.fetching != 0
    }

    /// Writes the Y expansion register in some cycle. Un-expanding a sprite just as it decides to
    /// repeat a line mixes its two offsets, which programs use to "crunch" it.
    pub fn set_expansion(&mut self, expanded: u8, cycle: u32) {
        if cycle == ADVANCE - 1 {
            for sprite in each(!expanded & !self.advancing) {
                let (this, next) = (self.offsets[sprite], self.next_offsets[sprite]);
                self.next_offsets[sprite] = (this & next & 0x2a) | ((this | next) & 0x15);
            }
        }
        self.advancing |= !expanded;
    }
}

/// The numbers of the set bits, lowest first.
fn each(sprites: u8) -> impl Iterator<Item = usize> {
    (0..8).filter(move |sprite| sprites & (1 << sprite) != 0)
}

impl Vic {
    /// The idle sprites that are enabled and whose Y is this line.
    fn starting_sprites(&self) -> u8 {
        each(self.registers[ENABLE] & !self.sprites.fetching)
            .filter(|sprite| self.registers[2 * sprite + 1] == self.line as u8)
            .fold(0, |sprites, sprite| sprites | (1 << sprite))
    }

    /// The next cycle of this line in which a sprite may hold the bus.
    pub(super) fn next_sprite_fetch(&self) -> Option<u32> {
        if !self.sprites.in_use(&self.registers) {
            return None;
        }
        let candidates = self.sprites.fetching | self.starting_sprites();
        (self.done..self.model.cycles_per_line())
            .find(|&cycle| self.sprites.requests[cycle as usize] & candidates != 0)
    }

    pub(super) fn run_sprites(&mut self, cycles: &Range<u32>, memory: &Memory) {
        if !self.sprites.in_use(&self.registers) {
            return;
        }
        if cycles.contains(&0) {
            self.fetch_sprites(memory);
        }
        if cycles.contains(&ADVANCE) {
            let sprites = &mut self.sprites;
            for sprite in each(sprites.fetching & sprites.advancing) {
                sprites.offsets[sprite] = sprites.next_offsets[sprite];
                if sprites.offsets[sprite] == BYTES {
                    sprites.fetching &= !(1 << sprite);
                }
            }
        }
        for cycle in [0, 1].map(|late| self.sprites.first_request + late) {
            if cycles.contains(&cycle) {
                let starting = self.starting_sprites();
                self.sprites.fetching |= starting;
                self.sprites.advancing |= starting;
                each(starting).for_each(|sprite| self.sprites.offsets[sprite] = 0);
            }
            if cycle == 55 && cycles.contains(&cycle) {
                self.sprites.advancing ^= self.sprites.fetching & self.registers[EXPAND_Y];
            }
        }
    }

    fn fetch_sprites(&mut self, memory: &Memory) {
        let pointers = self.bank | u16::from(self.registers[POINTERS] & 0xf0) << 6 | 0x3f8;
        self.sprites.shown = self.sprites.fetching;
        for sprite in each(self.sprites.shown) {
            let block = self.bank | u16::from(memory.video_read(pointers + sprite as u16)) << 6;
            let offset = |byte: u8| (self.sprites.offsets[sprite] + byte) & BYTES;
            let [a, b, c] =
                [0, 1, 2].map(|byte| memory.video_read(block | u16::from(offset(byte))));
            self.sprites.next_offsets[sprite] = offset(3);
            self.sprites.data[sprite] = u32::from_be_bytes([0, a, b, c]);
        }
    }

    /// Puts this line's sprites over its graphics, and notes what collides.
    pub(super) fn draw_sprites(&mut self) {
        let registers = &self.registers;
        let line_pixels = self.model.cycles_per_line() as usize * 8;
        let mut covered = [0u8; 520];
        let (mut sprite_hits, mut background_hits) = (0, 0);
        for sprite in each(self.sprites.shown) {
            let bit = 1 << sprite;
            let has = |register: usize| registers[register] & bit != 0;
            let left = usize::from(registers[2 * sprite]) | usize::from(has(X_HIGH_BITS)) << 8;
            if left >= line_pixels {
                continue;
            }
            let colors = [
                0,
                registers[SHARED_COLORS],
                registers[COLORS + sprite],
                registers[SHARED_COLORS + 1],
            ];
            let (data, stretch) = (self.sprites.data[sprite], usize::from(has(EXPAND_X)));
            for offset in 0..24 << stretch {
                let place = 23 - (offset >> stretch);
                let color = if has(MULTICOLOR) {
                    (data >> (place & !1)) & 3
                } else {
                    ((data >> place) & 1) << 1
                };
                if color == 0 {
                    continue;
                }
                let x = (left + offset + PICTURE_X) % line_pixels.min(512);
                let foreground = x < WIDTH && self.canvas.is_foreground(x);
                if foreground {
                    background_hits |= bit;
                }
                if covered[x] != 0 {
                    sprite_hits |= covered[x] | bit;
                } else if x < WIDTH && !(foreground && has(BEHIND)) {
                    self.canvas.pixels[x] = colors[color as usize] & 0x0f;
                }
                covered[x] |= bit;
            }
        }
        let cycle = self.line_start + u64::from(self.done);
        for (register, hits, source) in [
            (SPRITE_HITS, sprite_hits, FROM_SPRITE_HIT),
            (BACKGROUND_HITS, background_hits, FROM_BACKGROUND_HIT),
        ] {
            if hits != 0 && self.registers[register] == 0 {
                self.raise(source, cycle);
            }
            self.registers[register] |= hits;
        }
    }
}
