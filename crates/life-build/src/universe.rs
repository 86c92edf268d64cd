//! Reads every cell of a running plane, through the routines that the shell uses too.

use green64_c64::{Machine, Stop};
use green64_life_model::Plane;

use crate::tiles::TILE;
use crate::{Build, Fault};

pub(crate) const GLIDER_CELLS: u32 = 5;
/// How many of a glider's cells are born in each generation, and how many die.
pub(crate) const GLIDER_CHANGES: u32 = 2;

/// More than a walk takes to reach the next tile, and more tiles than there can be.
const TILE_CYCLES: u64 = 1_000_000;
const MOST_TILES: usize = 1000;

const CARRY: u8 = 0x01;
const INTERRUPTS_OFF: u8 = 0x04;

/// All that the plane engine holds. Cells count from where the window's corner was at the start.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Universe {
    /// The living cells, without the gliders that have escaped.
    pub cells: Plane,
    pub escaped_gliders: u32,
    /// The cell in the window's top left corner.
    pub window: (i64, i64),
}

impl Universe {
    /// The living cells, with the gliders that have escaped.
    pub fn population(&self) -> usize {
        self.cells.population() + (GLIDER_CELLS * self.escaped_gliders) as usize
    }
}

/// The addresses of the plane's part of the engine interface.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Reader {
    first_tile: u16,
    next_tile: u16,
    tile_column: u16,
    tile_row: u16,
    tile_cells: u16,
    origin: [u16; 2],
    window: [u16; 2],
    escaped: u16,
}

impl Reader {
    pub(crate) fn new(build: &Build) -> Result<Self, Fault> {
        let address = |label| build.address(label).ok_or(Fault::NoTiles(label));
        Ok(Self {
            first_tile: address("engine_first_tile")?,
            next_tile: address("engine_next_tile")?,
            tile_column: address("tile_column")?,
            tile_row: address("tile_row")?,
            tile_cells: address("tile_cells")?,
            origin: [address("tiles_origin")?, address("tiles_origin_y")?],
            window: [address("window_corner")?, address("window_corner_y")?],
            escaped: address("escaped")?,
        })
    }

    pub(crate) fn escaped_gliders(&self, machine: &Machine) -> u32 {
        let [low, middle, high] = bytes(machine, self.escaped);
        u32::from_le_bytes([low, middle, high, 0])
    }

    /// Walks the tiles on a copy of the machine, so that the run itself takes no cycle more.
    pub(crate) fn read(&self, machine: &Machine) -> Result<Universe, Fault> {
        let position = |address| i64::from(i32::from_le_bytes(bytes(machine, address))) * TILE;
        let (origin, window) = (self.origin.map(position), self.window.map(position));
        let mut copy = machine.clone();
        let mut registers = copy.registers();
        registers.p |= INTERRUPTS_OFF;
        copy.set_registers(registers);

        let mut cells = Vec::new();
        let routines = std::iter::once(self.first_tile).chain([self.next_tile; MOST_TILES]);
        for routine in routines {
            if copy.call(routine, TILE_CYCLES) != Stop::Returned {
                break;
            }
            if copy.registers().p & CARRY != 0 {
                return Ok(Universe {
                    cells: cells.into_iter().collect(),
                    escaped_gliders: self.escaped_gliders(machine),
                    window: window.into(),
                });
            }
            // A tile gives its position mod 256, and lies within that of the origin.
            let corner = |address, origin: i64| {
                origin + (TILE * i64::from(copy.peek(address)) - origin).rem_euclid(256 * TILE)
            };
            let left = corner(self.tile_column, origin[0]);
            let top = corner(self.tile_row, origin[1]);
            for (y, row) in (top..).zip(bytes::<8>(&copy, self.tile_cells)) {
                let alive = (0..TILE).filter(|bit| row & 0x80 >> bit != 0);
                cells.extend(alive.map(|bit| (left + bit, y)));
            }
        }
        Err(Fault::EndlessTiles)
    }
}

fn bytes<const N: usize>(machine: &Machine, address: u16) -> [u8; N] {
    std::array::from_fn(|at| machine.ram()[usize::from(address.wrapping_add(at as u16))])
}
