//! The VIC-II: the raster, its interrupt, bad lines, and when the chip takes the bus.
//!
//! The chip is run lazily, from one point of interest in a line to the next. It is always brought
//! up to date before a register is touched, so every decision sees the registers of its own cycle.
//! Cycles within a line count from 0, one less than in the usual timing diagrams.

mod draw;
mod sprites;

use std::ops::Range;

use crate::{Frame, Model, memory::Memory};
use draw::Canvas;
use sprites::Sprites;

const CONTROL_1: usize = 0x11;
const RASTER: usize = 0x12;
const LIGHT_PEN_X: usize = 0x13;
const LIGHT_PEN_Y: usize = 0x14;
const CONTROL_2: usize = 0x16;
const POINTERS: usize = 0x18;
const INTERRUPTS: usize = 0x19;
const INTERRUPT_MASK: usize = 0x1a;
const SPRITE_HITS: usize = 0x1e;
const BACKGROUND_HITS: usize = 0x1f;
const BORDER_COLOR: usize = 0x20;

const Y_SCROLL: u8 = 0x07;
const ROWS_25: u8 = 0x08;
const DISPLAY_ENABLE: u8 = 0x10;
const FROM_RASTER: u8 = 0x01;
const FROM_LIGHT_PEN: u8 = 0x08;

const FIRST_BAD_LINE: u16 = 0x30;
const LAST_BAD_LINE: u16 = 0xf7;
/// A bad line stops the CPU's reads from this cycle until just before [`BUS_RETURNED`].
const BUS_REQUESTED: u32 = 11;
const BUS_RETURNED: u32 = 54;
const ROW_START: u32 = 13;
const FIRST_COLUMN: u32 = 15;
const ROW_END: u32 = 57;

type RegisterFile = [u8; 0x40];

#[derive(Clone)]
pub(crate) struct Vic {
    model: Model,
    registers: RegisterFile,
    /// The address of the 16 KiB that the chip sees.
    bank: u16,
    line: u16,
    /// The machine's cycle at which this line began.
    line_start: u64,
    /// How many cycles of this line have been run.
    done: u32,
    /// The raster register, which reaches 0 a cycle after the line does.
    raster: u16,
    raster_matches: bool,
    /// Whether the light pen has had its one turn in this frame.
    light_pen_used: bool,
    interrupting_since: Option<u64>,
    /// Whether the display was enabled during this frame's first possible bad line.
    bad_lines_allowed: bool,
    bad_line: bool,
    /// The first cycle of this line in which it was bad.
    bad_since: u32,
    /// In display state, as against idle.
    displaying: bool,
    /// The video counter, its value at the start of the text row, and the line within that row.
    counter: u16,
    counter_base: u16,
    row_line: u8,
    vertical_border: bool,
    /// What the vertical border becomes at the next left edge or line start.
    vertical_border_next: bool,
    sprites: Sprites,
    canvas: Canvas,
}

impl Vic {
    pub fn new(model: Model) -> Vic {
        Vic {
            model,
            registers: [0; 0x40],
            bank: 0,
            line: 0,
            line_start: 0,
            done: 0,
            raster: 0,
            raster_matches: false,
            light_pen_used: false,
            interrupting_since: None,
            bad_lines_allowed: false,
            bad_line: false,
            bad_since: 0,
            displaying: false,
            counter: 0,
            counter_base: 0,
            row_line: 0,
            vertical_border: true,
            vertical_border_next: true,
            sprites: Sprites::new(model),
            canvas: Canvas::new(),
        }
    }

    pub fn interrupting_since(&self) -> Option<u64> {
        self.interrupting_since
    }

    pub fn set_bank(&mut self, bank: u16) {
        self.bank = bank;
    }

    /// Starts or stops drawing pictures.
    pub fn set_drawing(&mut self, on: bool) {
        self.canvas.set_wanted(on);
    }

    /// The newest complete picture.
    pub fn take_frame(&mut self) -> Option<Frame> {
        self.canvas.finished.take()
    }

    /// Runs up to and including a cycle, leaving the chip as the CPU finds it in that cycle.
    pub fn run_to(&mut self, cycle: u64, memory: &Memory) {
        let length = self.model.cycles_per_line();
        while cycle >= self.line_start + u64::from(length) {
            self.run_line_to(length, memory);
            self.finish_line();
            self.line_start += u64::from(length);
            self.done = 0;
            self.line += 1;
            if self.line == self.model.lines() {
                self.line = 0;
            }
        }
        self.run_line_to((cycle + 1).saturating_sub(self.line_start) as u32, memory);
    }

    /// Runs the cycles of this line from `self.done` to just before `end`.
    #[inline]
    fn run_line_to(&mut self, end: u32, memory: &Memory) {
        // A bad line made in mid-line ends the idle state only after that cycle's graphics fetch.
        if self.bad_line && !self.displaying && self.done > 0 && self.done < end {
            self.run_cycles(self.done..self.done + 1, memory);
            self.displaying = true;
        }
        if self.done < end {
            self.run_cycles(self.done..end, memory);
        }
    }

    fn run_cycles(&mut self, cycles: Range<u32>, memory: &Memory) {
        if cycles.contains(&0) {
            self.start_line();
        }
        let raster_cycle = u32::from(self.line == 0);
        if cycles.contains(&raster_cycle) {
            self.raster = self.line;
            self.compare_raster(self.line_start + u64::from(raster_cycle));
        }

        if cycles.contains(&ROW_START) {
            self.counter = self.counter_base;
            if self.bad_line {
                self.row_line = 0;
            }
        }
        self.run_borders(&cycles);
        let column = |cycle: u32| cycle.saturating_sub(FIRST_COLUMN).min(40) as usize;
        let columns = column(cycles.start)..column(cycles.end);
        if self.canvas.wanted || self.sprites.in_use(&self.registers) {
            self.draw(&cycles, columns.clone(), memory);
            self.run_sprites(&cycles, memory);
        }
        if self.displaying {
            self.counter = (self.counter + columns.len() as u16) & 0x3ff;
        }
        if cycles.contains(&ROW_END) {
            if self.row_line == 7 {
                self.counter_base = self.counter;
                self.displaying = false;
            }
            self.displaying |= self.bad_line;
            if self.displaying {
                self.row_line = (self.row_line + 1) & 7;
            }
        }
        self.done = cycles.end;
    }

    fn start_line(&mut self) {
        if self.line == 0 {
            self.counter_base = 0;
            self.bad_lines_allowed = false;
            self.light_pen_used = false;
        }
        self.check_bad_line();
        self.bad_since = 0;
        self.displaying |= self.bad_line;
        self.start_picture_line();
    }

    fn check_bad_line(&mut self) {
        let control = self.registers[CONTROL_1];
        if !self.bad_line {
            self.bad_since = self.done;
        }
        self.bad_lines_allowed |= self.line == FIRST_BAD_LINE && control & DISPLAY_ENABLE != 0;
        self.bad_line = self.bad_lines_allowed
            && self.line <= LAST_BAD_LINE
            && (self.line as u8 ^ control) & Y_SCROLL == 0;
    }

    /// Opens or closes the upper and lower border, if this is the line for it.
    fn check_vertical_border(&mut self) {
        let control = self.registers[CONTROL_1];
        let (top, bottom) = if control & ROWS_25 != 0 {
            (51, 251)
        } else {
            (55, 247)
        };
        if self.line == bottom {
            self.vertical_border_next = true;
        } else if self.line == top && control & DISPLAY_ENABLE != 0 {
            (self.vertical_border, self.vertical_border_next) = (false, false);
        }
    }

    fn interrupt_line(&self) -> u16 {
        u16::from_le_bytes([self.registers[RASTER], self.registers[CONTROL_1] >> 7])
    }

    /// The raster interrupt comes when the comparison becomes true, whichever side changed.
    fn compare_raster(&mut self, cycle: u64) {
        let matches = self.raster == self.interrupt_line();
        if matches && !self.raster_matches {
            self.raise(FROM_RASTER, cycle);
        }
        self.raster_matches = matches;
    }

    fn raise(&mut self, sources: u8, cycle: u64) {
        self.registers[INTERRUPTS] |= sources;
        if self.registers[INTERRUPTS] & self.registers[INTERRUPT_MASK] & 0x0f == 0 {
            self.interrupting_since = None;
        } else {
            self.interrupting_since.get_or_insert(cycle);
        }
    }

    /// Latches the beam's position in the cycle after the last one run. Programs trigger this
    /// through CIA 1 to find out where in the line they are.
    pub fn trigger_light_pen(&mut self) {
        let (length, lines) = (self.model.cycles_per_line(), self.model.lines());
        let (line, cycle) = (
            (self.line + (self.done / length) as u16) % lines,
            self.done % length,
        );
        if std::mem::replace(&mut self.light_pen_used, true) || (line == lines - 1 && cycle > 0) {
            return;
        }
        // In steps of eight pixels. NTSC's 65 cycles have only 64 positions, and repeat one.
        let step = match self.model {
            Model::Pal => (cycle + 50) % 63,
            Model::Ntsc if cycle >= 62 => (cycle + 50) % 64,
            Model::Ntsc | Model::OldNtsc => (cycle + 51) % 64,
        };
        self.registers[LIGHT_PEN_X] = step as u8 * 4 + 2;
        self.registers[LIGHT_PEN_Y] = line as u8;
        self.raise(FROM_LIGHT_PEN, self.line_start + u64::from(self.done));
    }

    /// If the chip holds the bus in the last cycle run, the next cycle in which it may not.
    pub fn holds_bus_until(&self) -> Option<u64> {
        let cycle = self.done.checked_sub(1)?;
        if self.bad_line && (BUS_REQUESTED..BUS_RETURNED).contains(&cycle) {
            Some(self.line_start + u64::from(BUS_RETURNED))
        } else {
            self.sprites
                .hold_bus(cycle)
                .then_some(self.line_start + u64::from(self.done))
        }
    }

    /// The next cycle in which the chip may take the bus, interrupt or need to read memory, if
    /// nothing accesses it.
    pub fn next_event(&self) -> u64 {
        let length = self.model.cycles_per_line();
        let mut lines_ahead = self.model.lines() - self.line;
        let mut consider = |line: u16| {
            if line > self.line {
                lines_ahead = lines_ahead.min(line - self.line);
            }
        };
        if self.registers[INTERRUPT_MASK] & FROM_RASTER != 0 {
            consider(self.interrupt_line());
        }
        if self.canvas.wanted || self.sprites.in_use(&self.registers) {
            consider(self.line + 1);
        }
        let mut cycle = u32::from(lines_ahead) * length;

        let from = (self.line + 1).max(FIRST_BAD_LINE);
        let next_bad = from + (u16::from(self.registers[CONTROL_1]).wrapping_sub(from) & 7);
        if self.bad_line && self.done < BUS_RETURNED {
            cycle = BUS_REQUESTED;
        } else if next_bad <= LAST_BAD_LINE
            && (self.bad_lines_allowed || self.line < FIRST_BAD_LINE)
        {
            cycle = cycle.min(u32::from(next_bad - self.line) * length + BUS_REQUESTED);
        }
        if self.done == 0 || self.raster != self.line {
            cycle = 0;
        }
        if let Some(fetch) = self.next_sprite_fetch() {
            cycle = cycle.min(fetch);
        }
        self.line_start + u64::from(cycle.max(self.done))
    }

    /// Whether the chip must be up to date for [`Vic::peek`] to be right about a register.
    pub fn changes_by_itself(register: u8) -> bool {
        matches!(
            usize::from(register),
            CONTROL_1 | RASTER | INTERRUPTS | SPRITE_HITS | BACKGROUND_HITS
        )
    }

    /// A register's value, without the effects of reading it. Bits that do not exist read as 1.
    pub fn peek(&self, register: u8) -> u8 {
        let value = self.registers[usize::from(register)];
        match usize::from(register) {
            CONTROL_1 => (value & 0x7f) | ((self.raster >> 8) as u8) << 7,
            RASTER => self.raster as u8,
            CONTROL_2 => value | 0xc0,
            POINTERS => value | 0x01,
            INTERRUPTS => value | 0x70 | u8::from(self.interrupting_since.is_some()) << 7,
            INTERRUPT_MASK | BORDER_COLOR..=0x2e => value | 0xf0,
            0x2f.. => 0xff,
            _ => value,
        }
    }

    /// The effects of reading a register.
    pub fn after_read(&mut self, register: u8) {
        if let register @ (SPRITE_HITS | BACKGROUND_HITS) = usize::from(register) {
            self.registers[register] = 0;
        }
    }

    /// Writes a register in the last cycle run.
    pub fn write(&mut self, register: u8, value: u8) {
        let next_cycle = self.line_start + u64::from(self.done);
        let register = usize::from(register);
        match register {
            LIGHT_PEN_X | LIGHT_PEN_Y | SPRITE_HITS | BACKGROUND_HITS => {}
            INTERRUPTS => self.registers[INTERRUPTS] &= !value,
            _ => self.registers[register] = value,
        }
        match register {
            CONTROL_1 | RASTER => {
                self.check_bad_line();
                // After a line's last cycle, it is the next line that is compared.
                if self.raster == self.line && self.done < self.model.cycles_per_line() {
                    self.compare_raster(next_cycle);
                }
            }
            INTERRUPTS | INTERRUPT_MASK => self.raise(0, next_cycle - 1),
            sprites::EXPAND_Y => self.sprites.set_expansion(value, self.done - 1),
            _ => {}
        }
    }
}
