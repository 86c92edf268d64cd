//! The board: it connects the chips to the CPU's bus, and keeps the time.
//!
//! Chips are not ticked every cycle. Each reports its next *event*, the first cycle in which it may
//! interrupt or take the bus, and catches up only then or when the CPU accesses it. Between events
//! the CPU runs on a [`FastBus`], which skips those checks.

mod fast_bus;
mod interrupts;

use std::sync::Arc;

use crate::cia::{self, Cia};
use crate::cpu::{Bus, Ending};
use crate::doubt::{Doubt, Doubts};
use crate::journal::{Journal, Write};
use crate::memory::{Area, Memory};
use crate::{Model, Stop, input::Input, roms::Images, sid::Sid, vic::Vic};
pub(crate) use fast_bus::FastBus;
use interrupts::Lines;

/// Writing here ends a run, as with VICE's debug cartridge.
pub(crate) const DEBUG_EXIT: u16 = 0xd7ff;
/// The clock and data lines of the serial bus, as CIA 2 drives them. It reads them two bits higher.
const SERIAL_OUTPUTS: u8 = 0x30;
/// The line of CIA 1's port B that is also the VIC-II's light pen input.
const LIGHT_PEN: u8 = 0x10;

#[derive(Clone)]
pub(crate) struct Board {
    pub memory: Memory,
    pub vic: Vic,
    pub input: Input,
    pub journal: Journal,
    pub doubts: Doubts,
    pub cias: [Cia; 2],
    sid: Sid,
    /// The address, which may be one of its mirrors.
    last_sid_write: u16,
    /// The cycle of the CPU's next access.
    pub clock: u64,
    /// All the cycles that the CPU has lost to the VIC-II.
    pub stalled: u64,
    /// What ends the run once the current instruction has finished.
    pub stop: Option<Stop>,
    pub stops_at_unstable: bool,
    /// The cycles of the latest stall. It ends with the cycle of the read that waited.
    last_stall: std::ops::Range<u64>,
    /// The earliest of the three chips' next events.
    next_event: u64,
    vic_event: u64,
    cia_events: [u64; 2],
    lines: Lines,
}

impl Board {
    pub(crate) fn new(model: Model, roms: Arc<Images>) -> Board {
        Board {
            memory: Memory::new(roms),
            vic: Vic::new(model),
            input: Input::default(),
            journal: Journal::default(),
            doubts: Doubts::default(),
            last_sid_write: 0,
            cias: [Cia::new(model), Cia::new(model)],
            sid: Sid::default(),
            clock: 0,
            stalled: 0,
            stop: None,
            stops_at_unstable: false,
            last_stall: 0..0,
            next_event: 0,
            vic_event: 0,
            cia_events: [0; 2],
            lines: Lines::new(),
        }
    }

    /// Runs each chip whose next event is due by `cycle`.
    fn run_due_chips(&mut self, cycle: u64) {
        if cycle < self.next_event {
            return;
        }
        if cycle >= self.vic_event {
            self.vic.run_to(cycle, &self.memory);
            self.vic_event = self.vic.next_event();
        }
        for (cia, event) in self.cias.iter_mut().zip(&mut self.cia_events) {
            if cycle >= *event {
                cia.run_to(cycle);
                *event = cia.next_event();
            }
        }
        self.reschedule(cycle);
    }

    /// Updates the next event and the interrupt lines after a chip has changed in `cycle`.
    fn reschedule(&mut self, cycle: u64) {
        self.next_event = self
            .vic_event
            .min(self.cia_events[0])
            .min(self.cia_events[1]);
        let irq = self
            .vic
            .interrupting_since()
            .into_iter()
            .chain(self.cias[0].interrupting_since());
        self.lines
            .update(irq.min(), self.cias[1].interrupting_since(), cycle);
    }

    /// Lets time pass until the VIC-II leaves the bus to the CPU.
    #[inline(never)]
    fn wait_for_bus(&mut self, address: u16) {
        let start = self.clock;
        self.vic
            .set_cpu_byte(self.memory.read(address).unwrap_or(0xff));
        loop {
            let vic_due = self.clock >= self.vic_event;
            self.run_due_chips(self.clock);
            match self.vic.holds_bus_until() {
                Some(cycle) if vic_due => {
                    (self.clock, self.vic_event, self.next_event) = (cycle, cycle, cycle)
                }
                _ => break,
            }
        }
        if self.clock > start {
            self.stalled += self.clock - start;
            self.last_stall = start..self.clock;
            if let Some(began) = self.journal.began {
                let [first, end] = [start, self.clock].map(|cycle| (cycle - began) as u32);
                self.journal.stalls.push(first..end);
            }
        }
    }

    /// How many cycles the CPU was stalled just before its last access.
    fn last_wait(&self) -> u64 {
        if self.last_stall.end + 1 == self.clock {
            self.last_stall.end - self.last_stall.start
        } else {
            0
        }
    }

    /// Whether an interrupt follows the instruction that has just ended.
    pub(crate) fn interrupt_follows(&mut self, ending: Ending, masked: bool) -> bool {
        self.run_due_chips(self.clock - 1);
        let wait = self.last_wait();
        // The CPU acts on the lines as they were in the cycle before its last.
        let cycle = self.clock.saturating_sub(2);
        let (irq_cycle, nmi_cycle, masked) = match ending {
            Ending::Plain | Ending::Resumed => (cycle, cycle, masked),
            Ending::ShortBranch => (cycle - 1 - wait, cycle - 1 - wait, masked),
            Ending::MaskSet { was_masked } if masked => (cycle - wait, cycle, was_masked),
            Ending::MaskSet { was_masked } => (cycle, cycle, was_masked && wait == 0),
            Ending::MaskPulled { was_masked } => (cycle, cycle, was_masked),
            Ending::Vectored | Ending::Jammed => return false,
        };
        self.lines.nmi_by(nmi_cycle) || (!masked && self.lines.irq_in(irq_cycle))
    }

    /// The first cycle in which the CPU may be stalled or interrupted, if it accesses no chip.
    pub(crate) fn next_check(&self, masked: bool) -> u64 {
        if self.lines.may_interrupt(masked, self.clock) {
            self.clock
        } else {
            self.next_event
        }
    }

    /// Skips to the next event or interrupt, as if the CPU ran two-cycle instructions until then.
    pub(crate) fn idle(&mut self, masked: bool) {
        self.clock = self.clock.max(self.next_check(masked).saturating_sub(1));
        self.read(0);
        self.read(0);
    }

    pub(crate) fn pulse_nmi(&mut self) {
        self.lines.pulse_nmi(self.clock);
    }

    pub(crate) fn set_drawing(&mut self, on: bool) {
        self.vic.run_to(self.last_cycle(), &self.memory);
        self.vic.set_drawing(on);
        self.vic_changed(self.last_cycle());
    }

    fn last_cycle(&self) -> u64 {
        self.clock.saturating_sub(1)
    }

    fn vic_changed(&mut self, cycle: u64) {
        self.vic_event = self.vic.next_event();
        self.reschedule(cycle);
    }

    /// What the CPU would read next, without the time or the effects of reading.
    pub(crate) fn peek(&self, address: u16) -> u8 {
        self.memory.read(address).unwrap_or_else(|| {
            let register = address as u8;
            match address >> 8 {
                0xd0..=0xd3 if !Vic::changes_by_itself(register & 0x3f) => {
                    self.vic.peek(register & 0x3f)
                }
                0xd0..=0xd3 => self.vic_ahead().peek(register & 0x3f),
                0xd4..=0xd7 => self.sid.peek(register & 0x1f, self.clock),
                0xdc | 0xdd => {
                    let index = usize::from(address >> 8 == 0xdd);
                    let mut cia = self.cias[index].clone();
                    cia.run_to(self.clock);
                    self.peek_cia(&cia, index, register & 0x0f)
                }
                _ => self.open_bus(address, &self.vic_ahead()),
            }
        })
    }

    /// What was put at an address: the RAM beneath a ROM, the last write to a register that cannot
    /// be read, and otherwise [`Board::peek`].
    pub(crate) fn stored(&self, address: u16) -> u8 {
        let written = self.sid.written.get(usize::from(address & 0x1f));
        match (address >> 8, written) {
            _ if self.memory.area(address) != Area::Io => self.memory.ram[usize::from(address)],
            (0xd4..=0xd7, Some(&value)) => value,
            (0xd8..=0xdb, _) => self.memory.colors[usize::from(address & 0x3ff)],
            _ => self.peek(address),
        }
    }

    #[inline(always)]
    fn check_return(&mut self, sp: u8, clock: u64) {
        if self.memory.marks.is_broken_return(sp) {
            self.note_broken_return(clock - 1);
        }
    }

    #[cold]
    #[inline(never)]
    fn note_broken_return(&mut self, cycle: u64) {
        self.doubts.note(cycle, Doubt::BrokenReturn);
    }

    /// A copy of the VIC-II as the CPU's next access would find it.
    fn vic_ahead(&self) -> Vic {
        let mut vic = self.vic.clone();
        vic.run_to(self.clock, &self.memory);
        vic
    }

    /// A read of colour RAM or of $DE00 to $DFFF. Undriven bits keep the VIC-II's last byte.
    fn open_bus(&self, address: u16, vic: &Vic) -> u8 {
        let floating = vic.last_byte(&self.memory);
        match address >> 8 {
            0xd8..=0xdb => self.memory.colors[usize::from(address & 0x3ff)] | (floating & 0xf0),
            _ => floating,
        }
    }

    fn peek_cia(&self, cia: &Cia, index: usize, register: u8) -> u8 {
        let value = cia.peek(register);
        match (index, register) {
            (0, cia::PORT_A | cia::PORT_B) => self.input.levels(cia.pins())[usize::from(register)],
            (1, cia::PORT_A) => value & !((value & SERIAL_OUTPUTS) << 2),
            _ => value,
        }
    }

    /// Adds a write to the journal, if the step is being recorded. Call it before the write.
    #[inline]
    pub(crate) fn note_write(&mut self, address: u16, new: u8) {
        let Some(began) = self.journal.began else {
            return;
        };
        let repeated = self.journal.writes.pop_if(|last| last.address == address);
        let old = repeated.map_or_else(|| self.stored(address), |first| first.old);
        self.journal.writes.push(Write {
            address,
            old,
            new,
            delay: (self.clock - began) as u32,
        });
    }

    /// Writes as the CPU would, but in no time.
    pub(crate) fn poke(&mut self, address: u16, value: u8) {
        self.note_write(address, value);
        if self.memory.area(address) == Area::Io {
            self.poke_io(address, value);
        } else {
            self.memory.write(address, value);
        }
    }

    /// Writes to a chip in no time, whether or not I/O is banked in.
    pub(crate) fn poke_io(&mut self, address: u16, value: u8) {
        self.write_io(address, value, self.last_cycle());
    }

    fn read_io(&mut self, address: u16) -> u8 {
        let (register, cycle) = (address as u8, self.clock);
        self.run_due_chips(cycle);
        match address >> 8 {
            0xd0..=0xd3 => {
                self.vic.run_to(cycle, &self.memory);
                let value = self.vic.read(register & 0x3f);
                if Vic::is_cleared_by_reading(register & 0x3f) {
                    self.vic_changed(cycle);
                }
                value
            }
            0xd4..=0xd7 => self.sid.read(register & 0x1f, cycle),
            0xdc | 0xdd => {
                let index = usize::from(address >> 8 == 0xdd);
                self.cias[index].run_to(cycle);
                let value = self.peek_cia(&self.cias[index], index, register & 0x0f);
                self.cias[index].after_read(register & 0x0f);
                self.doubts.has_polled |= (index, register & 0x0f) == (1, cia::PORT_A);
                self.cia_events[index] = self.cias[index].next_event();
                self.reschedule(cycle);
                value
            }
            _ => {
                self.vic.run_to(cycle, &self.memory);
                self.open_bus(address, &self.vic)
            }
        }
    }

    fn write_io(&mut self, address: u16, value: u8, cycle: u64) {
        let register = address as u8;
        self.run_due_chips(cycle);
        match address >> 8 {
            0xd0..=0xd3 => {
                self.vic.run_to(cycle, &self.memory);
                self.vic.write(register & 0x3f, value);
                self.vic_changed(cycle);
            }
            0xd4..=0xd7 => {
                // A fill that has just written the byte before is only passing over.
                if address == DEBUG_EXIT && self.last_sid_write != DEBUG_EXIT - 1 {
                    self.stop = Some(Stop::Exit(value));
                }
                self.last_sid_write = address;
                self.sid.write(register & 0x1f, value, cycle);
            }
            0xd8..=0xdb => self.memory.colors[usize::from(address & 0x3ff)] = value & 0x0f,
            0xde => self.memory.write_cartridge(value),
            0xdc | 0xdd => {
                let (index, register) = (usize::from(address >> 8 == 0xdd), register & 0x0f);
                self.cias[index].run_to(cycle);
                let pins_before = self.cias[index].pins();
                self.cias[index].write(register, value);
                let port_b = self.cias[index].pins()[1];
                if index == 0 && (pins_before[1] ^ port_b) & LIGHT_PEN != 0 {
                    self.vic.run_to(cycle, &self.memory);
                    self.vic.set_light_pen(port_b & LIGHT_PEN == 0);
                    self.vic_event = self.vic.next_event();
                }
                self.cia_events[index] = self.cias[index].next_event();
                if index == 1 && matches!(register, cia::PORT_A | cia::DIRECTION_A) {
                    self.vic.run_to(cycle, &self.memory);
                    self.vic
                        .set_bank(u16::from(!self.cias[1].pins()[0] & 3) << 14, &self.memory);
                }
                self.reschedule(cycle);
            }
            _ => {}
        }
    }

    /// Reads without checking for a stall.
    #[inline]
    fn read_now(&mut self, address: u16) -> u8 {
        let value = self
            .memory
            .read(address)
            .unwrap_or_else(|| self.read_io(address));
        self.clock += 1;
        value
    }
}

impl Bus for Board {
    #[inline]
    fn read(&mut self, address: u16) -> u8 {
        if self.clock >= self.next_event {
            self.wait_for_bus(address);
        }
        let value = self.read_now(address);
        self.journal.last_read = (address, value);
        value
    }

    /// A write never stalls: the VIC-II asks three cycles early, and at most three come in a row.
    fn write(&mut self, address: u16, value: u8) {
        self.note_write(address, value);
        self.run_due_chips(self.clock);
        if self.memory.area(address) == Area::Io {
            self.write_io(address, value, self.clock);
        } else {
            self.vic.before_write(address, self.clock, &self.memory);
            self.memory.write(address, value);
        }
        self.clock += 1;
    }

    fn before_data_read(&mut self, address: u16, instruction: u16) {
        if self.memory.area(address) != Area::Ram {
            (self.doubts).check_read(&self.memory, address, instruction, self.clock);
        }
    }

    fn after_call(&mut self, sp: u8, with_flags: bool) {
        self.memory.marks.set_pushed(sp, with_flags);
    }

    fn after_return(&mut self, sp: u8) {
        self.check_return(sp, self.clock);
    }

    fn before_unstable(&mut self, address: u16, opcode: u8) {
        if self.stops_at_unstable {
            self.stop = Some(Stop::Unstable { address, opcode });
        }
    }

    fn take_nmi(&mut self) -> bool {
        self.lines.take_nmi(self.clock.saturating_sub(2))
    }

    fn was_stalled(&self) -> bool {
        self.last_wait() > 0
    }
}
