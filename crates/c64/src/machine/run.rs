//! Running: to a stop, by single steps, or through a subroutine.

use green64_isa::{Mode, OPCODES};

use super::Machine;
use crate::board::{DEBUG_EXIT, FastBus};
use crate::cpu::{Bus, Ending};
use crate::kernal::{self, Next};
use crate::memory::Area;
use crate::stop::{Interrupt, Step, Stop};

const JMP: u8 = 0x4c;
const RTS: u8 = 0x60;

impl Machine {
    /// Runs until something stops it, or until `max_cycles` more have elapsed. The instruction
    /// that reaches the limit is completed.
    ///
    /// A breakpoint stops the run before its instruction, whatever is banked in there, and once
    /// each time that instruction runs: the next run moves on from it.
    pub fn run(&mut self, max_cycles: u64, breakpoints: &[u16]) -> Stop {
        let call_end = self.call_end.map(|(pc, _)| pc);
        self.watch(breakpoints, call_end, true);
        let stop = self.run_to(self.board.clock.saturating_add(max_cycles), breakpoints);
        self.watch(breakpoints, call_end, false);
        stop
    }

    /// Marks or unmarks the addresses at which the fast path must end.
    fn watch(&mut self, breakpoints: &[u16], call_end: Option<u16>, on: bool) {
        let in_rom = self
            .user_roms
            .iter()
            .flat_map(|roms| roms.basic_entries.iter().chain(roms.serial_routines));
        for &address in breakpoints.iter().chain(&call_end).chain(in_rom) {
            self.board.memory.marks.set_watched(address, on);
        }
    }

    fn run_to(&mut self, limit: u64, breakpoints: &[u16]) -> Stop {
        loop {
            let pc = self.cpu.pc;
            let is_marked = self.board.memory.is_marked(pc);
            let is_new = !self.interrupt_due && self.stopped_at != Some(self.board.clock);
            if is_marked && is_new && breakpoints.contains(&pc) {
                self.stopped_at = Some(self.board.clock);
                return Stop::Breakpoint(pc);
            }
            if self.board.clock >= limit {
                return Stop::Limit;
            }
            let fast_ending = if self.interrupt_due || is_marked {
                None
            } else {
                FastBus::run(&mut self.cpu, &mut self.board, limit)
            };
            let stop = match fast_ending {
                Some(ending) => self.finish_step(ending),
                None => self.advance().1,
            };
            if let Some(stop) = stop {
                return stop;
            }
        }
    }

    /// Runs one instruction, or enters the interrupt that is due.
    pub fn step(&mut self) -> Step {
        let (pc, clock, stalled) = (self.cpu.pc, self.board.clock, self.board.stalled);
        let mut bytes = [0, 1, 2].map(|offset| self.peek(pc.wrapping_add(offset)));
        let is_stand_in = self.is_on_stand_in() && kernal::has_stand_in(pc);
        let sp = self.cpu.sp;
        let (interrupt, stop) = self.advance();
        if is_stand_in && interrupt.is_none() {
            let [low, high] = self.cpu.pc.to_le_bytes();
            let has_returned = self.cpu.sp > sp || self.cpu.sp == sp.wrapping_add(2);
            bytes = [if has_returned { RTS } else { JMP }, low, high];
        }
        let stalled_cycles = (self.board.stalled - stalled) as u32;
        let cpu_cycles = (self.board.clock - clock) as u32 - stalled_cycles;
        Step {
            pc,
            bytes,
            cpu_cycles,
            stalled_cycles,
            interrupt,
            stop,
        }
    }

    /// Whether the next step enters an interrupt handler instead of running the next instruction.
    pub fn interrupt_due(&self) -> bool {
        self.interrupt_due
    }

    /// Does what a `jsr` would, in no time. Running or stepping then gives [`Stop::Returned`]
    /// after the subroutine's `rts`, with the program counter back where it is now.
    pub fn begin_call(&mut self, address: u16) {
        self.call_end = Some((self.cpu.pc, self.cpu.sp));
        for byte in self.cpu.pc.wrapping_sub(1).to_be_bytes() {
            self.push(byte);
        }
        self.board.after_call(self.cpu.sp, false);
        self.cpu.pc = address;
        self.stopped_at = None;
    }

    pub(super) fn push(&mut self, byte: u8) {
        self.write_ram(0x0100 | u16::from(self.cpu.sp), &[byte]);
        self.cpu.sp = self.cpu.sp.wrapping_sub(1);
    }

    /// Runs a subroutine: [`Machine::begin_call`], then [`Machine::run`]. The cycles that elapse
    /// include its `rts` but no `jsr`.
    pub fn call(&mut self, address: u16, max_cycles: u64) -> Stop {
        self.begin_call(address);
        self.run(max_cycles, &[])
    }

    /// One step with every cycle checked.
    pub(super) fn advance(&mut self) -> (Option<Interrupt>, Option<Stop>) {
        if self.interrupt_due {
            let nmi = self.cpu.interrupt(&mut *self.board);
            (
                Some(if nmi { Interrupt::Nmi } else { Interrupt::Irq }),
                self.finish_step(Ending::Vectored),
            )
        } else if self.stops_at_unwritten && self.board.memory.is_unwritten_ram(self.cpu.pc) {
            let address = self.cpu.pc;
            (None, Some(Stop::Unwritten { address }))
        } else if self.user_roms.is_some() && self.is_on_stand_in() {
            self.board.read(self.cpu.pc);
            (None, self.finish_step(Ending::Jammed))
        } else {
            let ending = self.cpu.step(&mut *self.board);
            (None, self.finish_step(ending))
        }
    }

    /// Runs after a single step, or after the last instruction on the fast path: calls a stand-in,
    /// polls for interrupts, and checks whether the run has ended.
    fn finish_step(&mut self, mut ending: Ending) -> Option<Stop> {
        if ending == Ending::Jammed {
            match self.call_stand_in() {
                Next::Return => ending = self.cpu.finish(&mut *self.board, RTS),
                Next::Jump { to, cycles } => {
                    (1..cycles).for_each(|_| _ = self.board.read(self.cpu.pc));
                    self.cpu.pc = to;
                    ending = Ending::Plain;
                }
                Next::Stop(stop) => {
                    // No instruction ran, so the fetch of its opcode does not count.
                    self.board.clock -= 1;
                    return Some(stop);
                }
            }
        }
        self.interrupt_due = self.board.interrupt_follows(ending, self.cpu.masked);
        match self.board.stop.take() {
            Some(Stop::Exit(_)) if !self.has_named_exit() => {}
            None => {}
            stop => return stop,
        }
        let (pc, sp) = (self.cpu.pc, self.cpu.sp);
        if self.call_end.take_if(|end| *end == (pc, sp)).is_some() {
            return Some(Stop::Returned);
        }
        let at_entry = self
            .user_roms
            .as_ref()
            .is_some_and(|roms| roms.basic_entries.contains(&pc));
        (at_entry && self.is_in_rom() && kernal::has_ended(&self.board, pc, None))
            .then_some(Stop::Basic)
    }

    /// Whether the instruction that has just run has $D7FF as its operand, with no index, or is
    /// BASIC's `POKE`.
    fn has_named_exit(&self) -> bool {
        let [opcode, low, high] = [3, 2, 1].map(|back| self.peek(self.cpu.pc.wrapping_sub(back)));
        let is_plain = OPCODES[usize::from(opcode)].mode == Mode::Absolute;
        is_plain && u16::from_le_bytes([low, high]) == DEBUG_EXIT
            || self.area(self.cpu.pc) == Area::Basic
    }

    /// Handles a JAM. In the stand-in ROMs it is a trap to the host, and elsewhere a crash.
    fn call_stand_in(&mut self) -> Next {
        if self.is_on_stand_in() {
            self.kernal
                .call_stand_in(&mut self.cpu, &mut self.board, self.model)
        } else {
            Next::Stop(Stop::Jam {
                address: self.cpu.pc,
                opcode: self.peek(self.cpu.pc),
            })
        }
    }

    fn is_in_rom(&self) -> bool {
        matches!(self.area(self.cpu.pc), Area::Basic | Area::Kernal)
    }

    fn is_on_stand_in(&self) -> bool {
        self.is_in_rom()
            && self
                .user_roms
                .as_ref()
                .is_none_or(|roms| roms.serial_routines.contains(&self.cpu.pc))
    }
}
