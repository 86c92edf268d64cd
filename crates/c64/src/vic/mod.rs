//! The VIC-II, which makes the picture and now and then takes the bus from the CPU to do it.
//!
//! The chip goes through the raster lines, eight pixels to a cycle. In the middle 40 cycles of a
//! line it reads the graphics (`rows`), and between lines the sprites (`sprites`). Its `border`
//! covers both. The `beam` shifts out what was read as pixels and finds the collisions, and
//! `capture` keeps the pictures. This module holds the registers, the raster and the interrupts.
//!
//! The chip is not ticked. It is run over many cycles at once: when its next event is due, before a
//! register is touched, and before a write to memory that it is drawing from. So nothing that it
//! reads changes within a run, and every decision sees the registers of its own cycle. The beam
//! sleeps unless a picture is being taken or a sprite is active and so might collide.
//!
//! Cycles within a line count from 0, one less than in the usual timing diagrams.

mod beam;
mod border;
mod capture;
mod light_pen;
mod registers;
mod rows;
mod sprites;
mod view;

use std::ops::Range;

use crate::{Frame, Model, memory::Memory};
use beam::Beam;
use border::Border;
use capture::Capture;
use light_pen::LightPen;
use registers::*;
use rows::{BUS_HELD, Cell, FIRST_COLUMN, Rows, columns_in, idle_address};
use sprites::{ADVANCE, Sprites};
use view::{IDLE, View, graphics_area};

/// The cycles of each line that refresh the RAM, each at the next address down in the last page.
const REFRESH: Range<u32> = 10..FIRST_COLUMN;
/// PAL's line. The extra cycles of a longer one matter only to sprites and pixels.
const SHORTEST_LINE: u32 = 63;
/// Each collision register, with the interrupt that its first collision raises.
const COLLISIONS: [(usize, u8); 2] = [
    (SPRITE_HITS, FROM_SPRITE_HIT),
    (BACKGROUND_HITS, FROM_BACKGROUND_HIT),
];

#[derive(Clone)]
pub(crate) struct Vic {
    model: Model,
    registers: Registers,
    /// The address of the 16 KiB that the chip sees.
    bank: u16,
    line: u16,
    /// The machine's cycle at which this line began.
    line_start: u64,
    /// How many cycles of this line have been run.
    done: u32,
    /// Whether CONTROL_1 was written in the last cycle run. The next must then be run on its own.
    control_written: bool,
    /// The raster register, which reaches 0 a cycle after the line does.
    raster: u16,
    raster_matches: bool,
    interrupting_since: Option<u64>,
    /// The last column shown, and the X scroll then. Both stay in effect until another is shown.
    last_cell: Cell,
    scroll: u8,
    beam_awake: bool,
    rows: Rows,
    border: Border,
    sprites: Sprites,
    light_pen: LightPen,
    beam: Beam,
    capture: Capture,
}

impl Vic {
    pub(crate) fn new(model: Model) -> Vic {
        Vic {
            model,
            registers: [0; 0x40],
            bank: 0,
            line: 0,
            line_start: 0,
            done: 0,
            control_written: false,
            raster: 0,
            raster_matches: false,
            interrupting_since: None,
            last_cell: Cell::default(),
            scroll: 0,
            beam_awake: false,
            rows: Rows::new(),
            border: Border::new(),
            sprites: Sprites::new(model),
            light_pen: LightPen::default(),
            beam: Beam::new(model),
            capture: Capture::default(),
        }
    }

    pub(crate) fn interrupting_since(&self) -> Option<u64> {
        self.interrupting_since
    }

    pub(crate) fn set_bank(&mut self, bank: u16, memory: &Memory) {
        self.note_idle_byte(memory);
        self.bank = bank;
    }

    /// Starts or stops drawing pictures.
    pub(crate) fn set_drawing(&mut self, on: bool) {
        self.capture.set_wanted(on);
    }

    /// The newest complete picture.
    pub(crate) fn take_frame(&mut self) -> Option<Frame> {
        self.capture.finished.take()
    }

    /// Runs up to and including a cycle, leaving the chip as the CPU finds it in that cycle.
    pub(crate) fn run_to(&mut self, cycle: u64, memory: &Memory) {
        let length = self.model.cycles_per_line();
        if self.control_written && cycle >= self.line_start + u64::from(self.done) {
            self.control_written = false;
            if self.done == length {
                self.finish_line();
            }
            self.run_line_to(self.done + 1, memory);
        }
        while cycle >= self.line_start + u64::from(length) {
            if self.done == 0 && !self.beam_needed() {
                // The common case. The constant range lets the compiler remove most of the code.
                self.run_raster(&(0..SHORTEST_LINE));
                self.run_units::<false>(&(0..SHORTEST_LINE), memory);
            } else {
                self.run_line_to(length, memory);
            }
            self.finish_line();
        }
        self.run_line_to((cycle + 1).saturating_sub(self.line_start) as u32, memory);
    }

    /// Whether the beam is awake, or could be woken by the next line.
    #[inline(always)]
    fn beam_needed(&self) -> bool {
        self.beam_awake || self.capture.wanted || self.registers[SPRITE_ENABLE] != 0
    }

    /// Runs the cycles of this line from `self.done` to just before `end`.
    fn run_line_to(&mut self, end: u32, memory: &Memory) {
        // The beam must finish drawing a sprite's slot before its next one is queued.
        if self.sprites.any_active() && self.done < ADVANCE && ADVANCE < end {
            self.run_line_to(ADVANCE, memory);
        }
        let cycles = self.done..end;
        if cycles.is_empty() {
            return;
        }
        self.run_raster(&cycles);
        if cycles.start == 0 {
            self.capture.start_line(self.line, self.model);
        }
        if !self.beam_awake
            && (self.capture.is_capturing()
                || self.sprites.start_in(self.line, &cycles, &self.registers))
        {
            self.beam_awake = true;
            self.beam.resume(
                &self.registers,
                self.border.main,
                self.last_cell,
                self.scroll,
            );
        }
        if self.beam_awake {
            self.run_units::<true>(&cycles, memory);
        } else {
            self.run_units::<false>(&cycles, memory);
        }
        self.done = end;
    }

    /// Starts the line and compares the raster, if `cycles` include the cycles for that.
    #[inline(always)]
    fn run_raster(&mut self, cycles: &Range<u32>) {
        if cycles.start == 0 {
            self.rows.start_line(self.line, self.registers[CONTROL_1]);
        }
        let raster_cycle = u32::from(self.line == 0);
        if cycles.contains(&raster_cycle) {
            self.raster = self.line;
            let cycle = self.line_start + u64::from(raster_cycle);
            self.compare_raster(cycle);
            if self.line == 0 {
                let position = self.light_pen.start_frame(self.model);
                self.latch_light_pen(position, cycle);
            }
        }
    }

    /// Runs the border, the rows and, if the beam is `AWAKE`, the sprites and the beam.
    #[inline(always)]
    fn run_units<const AWAKE: bool>(&mut self, cycles: &Range<u32>, memory: &Memory) {
        let (registers, beam) = (&self.registers, &mut self.beam);
        let view = View {
            registers,
            memory,
            bank: self.bank,
        };
        let blank_from = self.border.run(self.line, cycles, registers, |pixel, on| {
            if AWAKE {
                beam.set_border(pixel, on);
            }
        });
        let shown = columns_in(&(cycles.start..blank_from));
        let cells = (AWAKE && !shown.is_empty()).then(|| beam.cells(shown.clone()));
        let last_cell = self.rows.run(cycles, shown.len(), view, cells);
        if !shown.is_empty() {
            let scroll = registers[CONTROL_2] & X_SCROLL;
            if AWAKE && scroll != self.scroll {
                beam.set_scroll(shown.start, scroll);
            }
            (self.last_cell, self.scroll) = (last_cell, scroll);
        }
        if !AWAKE {
            return;
        }
        if self.rows.bad_line && self.capture.is_capturing() && !columns_in(cycles).is_empty() {
            self.capture.add_row(self.rows.text_row(self.line, view));
        }
        if self.sprites.in_use(registers) {
            self.sprites
                .run((self.line, self.line_start), cycles, view, beam);
        }
        for ((register, source), hits) in COLLISIONS.into_iter().zip(beam.draw(cycles)) {
            if hits != 0 && self.registers[register] == 0 {
                self.raise(source, self.line_start + u64::from(cycles.end - 1));
            }
            self.registers[register] |= hits;
        }
    }

    #[inline(always)]
    fn finish_line(&mut self) {
        if self.beam_awake {
            self.capture.add_line(self.beam.finish_line());
            self.beam_awake = self.capture.is_capturing() || self.sprites.any_active();
        }
        self.line_start += u64::from(self.model.cycles_per_line());
        self.done = 0;
        self.line += 1;
        if self.line == self.model.lines() {
            self.line = 0;
        }
    }

    pub(crate) fn interrupt_line(&self) -> u16 {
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

    /// Pulls the light pen's input low, or lets it go, after the last cycle run.
    pub(crate) fn set_light_pen(&mut self, low: bool) {
        let length = self.model.cycles_per_line();
        let line = (self.line + (self.done / length) as u16) % self.model.lines();
        let position = self
            .light_pen
            .set(low, self.model, line, self.done % length);
        self.latch_light_pen(position, self.line_start + u64::from(self.done));
    }

    fn latch_light_pen(&mut self, position: Option<[u8; 2]>, cycle: u64) {
        if let Some(position) = position {
            [self.registers[LIGHT_PEN_X], self.registers[LIGHT_PEN_Y]] = position;
            self.raise(FROM_LIGHT_PEN, cycle);
        }
    }

    /// If the chip holds the bus in the last cycle run, the next cycle in which it may not.
    pub(crate) fn holds_bus_until(&self) -> Option<u64> {
        let cycle = self.done.checked_sub(1)?;
        let end = if self.rows.bad_line && BUS_HELD.contains(&cycle) {
            BUS_HELD.end
        } else {
            self.sprites.hold_bus_until(cycle)?
        };
        let end = if self.collision_may_interrupt() {
            self.done
        } else {
            end
        };
        Some(self.line_start + u64::from(end))
    }

    /// Tells the chip what the CPU is about to read, which a late bad line fetches as colours.
    pub(crate) fn set_cpu_byte(&mut self, byte: u8) {
        self.rows.set_cpu_byte(byte, self.done);
    }

    /// The byte that the chip read in its half of the last cycle run. The CPU finds it on the bus
    /// if nothing else answers.
    pub(crate) fn last_byte(&self, memory: &Memory) -> u8 {
        let view = View {
            registers: &self.registers,
            memory,
            bank: self.bank,
        };
        let cycle = self.done.saturating_sub(1);
        if let Some(place) = self.sprites.place_in_slots(cycle) {
            self.sprites.byte_in_slots(place, view)
        } else if REFRESH.contains(&cycle) {
            let refreshed = u32::from(self.line) * REFRESH.len() as u32 + cycle - REFRESH.start;
            view.read(IDLE - u16::from(refreshed as u8))
        } else if columns_in(&(cycle..self.done)).is_empty() {
            view.read(IDLE)
        } else {
            self.rows.last_graphics(view)
        }
    }

    /// The 4 KiB blocks of memory, a bit each, in which a write before the next event needs
    /// [`Vic::before_write`].
    pub(crate) fn watched_blocks(&self) -> u16 {
        if !self.beam_needed() {
            return 0;
        }
        let block = |address: u16| 1 << ((self.bank | address) >> 12);
        let graphics = self.graphics_area();
        let drawn = block(graphics.start) | block(graphics.end - 1);
        block(IDLE) | if self.beam_awake { drawn } else { 0 }
    }

    /// Catches up with a cycle in which the CPU writes to RAM, if the chip draws from the address.
    /// Screen codes and sprites do not count, since the CPU is stalled while they are read.
    #[inline]
    pub(crate) fn before_write(&mut self, address: u16, cycle: u64, memory: &Memory) {
        let offset = address.wrapping_sub(self.bank);
        if offset == IDLE && self.registers[SPRITE_ENABLE] != 0 {
            self.run_to(cycle, memory);
            self.note_idle_byte(memory);
        } else if self.beam_awake
            && (self.graphics_area().contains(&offset)
                || offset == idle_address(self.registers[CONTROL_1]))
        {
            self.run_to(cycle, memory);
        }
    }

    fn note_idle_byte(&mut self, memory: &Memory) {
        let byte = memory.video_read(self.bank | IDLE);
        self.sprites
            .note_idle_byte(self.line_start, self.done, byte);
    }

    fn graphics_area(&self) -> Range<u16> {
        graphics_area(&self.registers, self.registers[CONTROL_1] & BITMAP != 0)
    }

    /// The next cycle in which the chip may take the bus, interrupt or wake its beam, if nothing
    /// accesses it.
    pub(crate) fn next_event(&self) -> u64 {
        let (length, registers) = (self.model.cycles_per_line(), &self.registers);
        let mut lines_ahead = self.model.lines() - self.line;
        if registers[INTERRUPT_MASK] & FROM_RASTER != 0 && self.interrupt_line() > self.line {
            lines_ahead = lines_ahead.min(self.interrupt_line() - self.line);
        }
        if self.beam_needed() {
            lines_ahead = 1;
        }
        let mut cycle = u32::from(lines_ahead) * length;

        if self.rows.bad_line && self.done < BUS_HELD.end {
            cycle = BUS_HELD.start;
        } else if let Some(bad) = self.rows.next_bad_line(self.line, registers[CONTROL_1]) {
            cycle = cycle.min(u32::from(bad - self.line) * length + BUS_HELD.start);
        }
        if let Some(event) = self.sprites.next_event(self.line, self.done, registers) {
            cycle = cycle.min(event);
        }
        if self.done == 0 || self.raster != self.line || self.collision_may_interrupt() {
            cycle = 0;
        }
        self.line_start + u64::from(cycle.max(self.done))
    }

    /// A collision cannot be predicted, so while one would interrupt, every cycle is an event.
    fn collision_may_interrupt(&self) -> bool {
        let armed = |&(register, source): &(usize, u8)| {
            self.registers[INTERRUPT_MASK] & source != 0 && self.registers[register] == 0
        };
        self.sprites.any_active() && COLLISIONS.iter().any(armed)
    }

    /// Whether the chip must be up to date for [`Vic::peek`] to be right about a register.
    pub(crate) fn changes_by_itself(register: u8) -> bool {
        matches!(
            usize::from(register),
            CONTROL_1 | RASTER | INTERRUPTS | SPRITE_HITS | BACKGROUND_HITS
        )
    }

    pub(crate) fn is_cleared_by_reading(register: u8) -> bool {
        matches!(usize::from(register), SPRITE_HITS | BACKGROUND_HITS)
    }

    /// A register's value, without the effects of reading it. Bits that do not exist read as 1.
    pub(crate) fn peek(&self, register: u8) -> u8 {
        let value = self.registers[usize::from(register)];
        match usize::from(register) {
            CONTROL_1 => (value & 0x7f) | ((self.raster >> 8) as u8) << 7,
            RASTER => self.raster as u8,
            CONTROL_2 => value | 0xc0,
            POINTERS => value | 0x01,
            INTERRUPTS => value | 0x70 | u8::from(self.interrupting_since.is_some()) << 7,
            INTERRUPT_MASK | BORDER_COLOR..UNUSED => value | 0xf0,
            UNUSED.. => 0xff,
            _ => value,
        }
    }

    /// Reads a register in the last cycle run.
    pub(crate) fn read(&mut self, register: u8) -> u8 {
        let value = self.peek(register);
        self.sprites
            .note_access(self.line_start, self.done - 1, value);
        if let register @ (SPRITE_HITS | BACKGROUND_HITS) = usize::from(register) {
            self.registers[register] = 0;
            if self.beam_awake {
                self.beam.clear_hits(self.done, register - SPRITE_HITS);
            }
        }
        value
    }

    /// Writes a register in the last cycle run.
    pub(crate) fn write(&mut self, register: u8, value: u8) {
        let next_cycle = self.line_start + u64::from(self.done);
        let register = usize::from(register);
        self.sprites
            .note_access(self.line_start, self.done - 1, value);
        if self.beam_awake {
            self.beam
                .write(self.done, register, self.registers[register], value);
        }
        match register {
            LIGHT_PEN_X | LIGHT_PEN_Y | SPRITE_HITS | BACKGROUND_HITS => {}
            INTERRUPTS => self.registers[INTERRUPTS] &= !value,
            _ => self.registers[register] = value,
        }
        if register == CONTROL_1 {
            self.control_written = true;
            self.rows.check_bad_line(self.line, value, self.done);
        }
        match register {
            // After a line's last cycle, it is the next line that is compared.
            CONTROL_1 | RASTER
                if self.raster == self.line && self.done < self.model.cycles_per_line() =>
            {
                self.compare_raster(next_cycle);
            }
            INTERRUPTS | INTERRUPT_MASK => self.raise(0, next_cycle - 1),
            SPRITE_EXPAND_Y => self.sprites.set_expansion(value, self.done - 1),
            _ => {}
        }
    }
}
