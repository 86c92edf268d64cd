//! RAM, colour RAM, the ROMs, and the 6510's port that banks them.
//!
//! The port sets a table of what each 4 KiB reads as. A write to ROM goes to the RAM beneath.

use std::sync::Arc;

use crate::Cartridge;
use crate::journal::Marks;
use crate::roms::Images;

/// What answers the CPU at an address.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Area {
    Ram,
    Cartridge,
    Basic,
    Characters,
    /// The chips and the colour RAM.
    Io,
    Kernal,
}

/// The port's pins that are pulled high as inputs: the three banking lines and the tape switch.
const PULLED_UP: u8 = 0x17;
/// The pins that float as inputs, and so keep the level that they were last driven to.
const FLOATING: u8 = 0xc8;

#[derive(Clone)]
pub(crate) struct Memory {
    /// Bytes 0 and 1 hold what the CPU reads from its port, so that reading needs no special case.
    pub ram: [u8; 0x10000],
    pub colors: [u8; 0x400],
    pub marks: Marks,
    pub roms: Arc<Images>,
    cartridge: Option<Cartridge>,
    /// What is in each 4 KiB of the address space.
    areas: [Area; 16],
    direction: u8,
    output: u8,
    charge: u8,
}

impl Memory {
    pub(crate) fn new(roms: Arc<Images>) -> Memory {
        let mut memory = Memory {
            ram: std::array::from_fn(power_on_byte),
            colors: [0; 0x400],
            marks: Marks::POWER_ON,
            roms,
            cartridge: None,
            areas: [Area::Ram; 16],
            direction: 0,
            output: 0,
            charge: 0,
        };
        memory.write_port(0, 0);
        memory
    }

    #[inline(always)]
    pub(crate) fn area(&self, address: u16) -> Area {
        self.areas[usize::from(address >> 12)]
    }

    /// What the CPU reads at an address, unless I/O is there.
    #[inline]
    pub(crate) fn read(&self, address: u16) -> Option<u8> {
        let index = usize::from(address);
        match self.area(address) {
            Area::Ram => Some(self.ram[index]),
            Area::Basic => Some(self.roms.basic[index & 0x1fff]),
            Area::Characters => Some(self.roms.characters[index & 0x0fff]),
            Area::Kernal => Some(self.roms.kernal[index & 0x1fff]),
            Area::Cartridge => self.cartridge.as_ref().map(|it| it.read(address)),
            Area::Io => None,
        }
    }

    pub(crate) fn insert(&mut self, cartridge: Cartridge) {
        self.cartridge = Some(cartridge);
        self.map_areas();
    }

    /// A write to the page of I/O at $DE00.
    pub(crate) fn write_cartridge(&mut self, value: u8) {
        if let Some(cartridge) = &mut self.cartridge {
            cartridge.write(value);
            self.map_areas();
        }
    }

    /// Whether the CPU would read a byte of the stand-in ROMs that a real C64 does not have there.
    pub(crate) fn is_made_up(&self, address: u16) -> bool {
        matches!(self.area(address), Area::Basic | Area::Kernal)
            && (self.roms.facts.as_ref())
                .is_some_and(|facts| !facts.iter().any(|fact| fact.contains(&address)))
    }

    /// Writes to RAM whatever is banked in, or to the port.
    #[inline]
    pub(crate) fn write(&mut self, address: u16, value: u8) {
        match address {
            0 | 1 => self.write_port(address, value),
            _ => self.write_plain(address, value),
        }
    }

    /// Writes to RAM, at an address that is not the port's.
    #[inline(always)]
    pub(crate) fn write_plain(&mut self, address: u16, value: u8) {
        self.ram[usize::from(address)] = value;
        self.marks.set_written(address);
    }

    fn write_port(&mut self, address: u16, value: u8) {
        match address {
            0 => self.direction = value,
            _ => self.output = value,
        }
        let driven = self.output & self.direction;
        self.charge = driven | (self.charge & !self.direction);
        let pins = driven | (!self.direction & (PULLED_UP | (self.charge & FLOATING)));
        self.marks.set_written(address);
        (self.ram[0], self.ram[1]) = (self.direction, pins);
        self.map_areas();
    }

    fn map_areas(&mut self) {
        let pins = self.ram[1];
        let rom_if = |is_in: bool, rom| if is_in { rom } else { Area::Ram };
        self.areas[0xa..=0xb].fill(rom_if(pins & 3 == 3, Area::Basic));
        self.areas[0xe..=0xf].fill(rom_if(pins & 2 != 0, Area::Kernal));
        self.areas[0xd] = match pins & 7 {
            0 | 4 => Area::Ram,
            1..=3 => Area::Characters,
            _ => Area::Io,
        };
        let Some(cartridge) = &self.cartridge else {
            return;
        };
        self.areas[0x8..=0x9].fill(rom_if(pins & 3 == 3 && cartridge.is_on(), Area::Cartridge));
        if cartridge.has_high_rom() {
            self.areas[0xa..=0xb].fill(rom_if(pins & 2 != 0, Area::Cartridge));
            if pins & 7 == 1 {
                self.areas[0xd] = Area::Ram;
            }
        }
    }

    /// The 2 KiB around an address as the VIC-II sees them: RAM, but for the character ROM at
    /// $1000 and $9000.
    #[inline(always)]
    pub(crate) fn video_block(&self, address: u16) -> &[u8; 0x800] {
        let block = usize::from(address >> 11);
        if address & 0x7000 == 0x1000 {
            &self.roms.characters.as_chunks().0[block & 1]
        } else {
            &self.ram.as_chunks().0[block]
        }
    }

    #[inline(always)]
    pub(crate) fn video_read(&self, address: u16) -> u8 {
        self.video_block(address)[usize::from(address & 0x7ff)]
    }

    /// Whether the CPU would read RAM there that nothing has been put in.
    pub(crate) fn is_unwritten_ram(&self, address: u16) -> bool {
        self.marks.is_unwritten(address) && self.area(address) == Area::Ram
    }

    /// Whether the fast path must end before the instruction there.
    #[inline(always)]
    pub(crate) fn is_marked(&self, address: u16) -> bool {
        self.marks.is_any(address) && self.is_marked_as_banked(address)
    }

    /// Ignores the mark of unwritten RAM where a ROM is banked in over it.
    #[cold]
    #[inline(never)]
    fn is_marked_as_banked(&self, address: u16) -> bool {
        self.marks.is_watched(address) || self.is_unwritten_ram(address)
    }
}

/// A byte at power-on: four of $00 and four of $FF in turn, with a few bits flipped by a hash.
fn power_on_byte(address: usize) -> u8 {
    let run = if (address + 2) & 4 == 0 { 0x00 } else { 0xff };
    let inverted = if address & 0x4000 == 0 { run } else { !run };
    let hash = (address as u32).wrapping_mul(0x9e37_79b1) >> 22;
    inverted ^ if hash < 8 { 1 << hash } else { 0 }
}
