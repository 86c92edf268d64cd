//! What a debugger or a test runner needs beyond stepping.

use std::ops::Range;

use super::Machine;
use crate::{Registers, Write, cpu::UNUSED, stop::Step};

impl Machine {
    /// Whether to stop with [`Stop::Unwritten`](crate::Stop::Unwritten) at an opcode in RAM that
    /// was never loaded or written. A new machine runs on there, as a real one does.
    pub fn set_stopping_at_unwritten(&mut self, on: bool) {
        self.stops_at_unwritten = on;
    }

    /// Whether to stop after an opcode whose result varies between chips.
    pub fn set_stopping_at_unstable(&mut self, on: bool) {
        self.board.stops_at_unstable = on;
    }

    /// [`Machine::step`], keeping what it does for [`Machine::writes`] and [`Machine::last_read`].
    pub fn step_recorded(&mut self) -> Step {
        self.board.journal.writes.clear();
        self.board.journal.stalls.clear();
        self.board.journal.began = Some(self.board.clock);
        let step = self.step();
        self.board.journal.began = None;
        step
    }

    /// Whether to record the writes of a stand-in that clears or scrolls the screen, which
    /// are slow to record. A new machine leaves them out.
    pub fn set_recording_screens(&mut self, on: bool) {
        self.board.journal.records_screens = on;
    }

    /// What the latest [`Machine::step_recorded`] wrote, in order. A stand-in may write many bytes.
    pub fn writes(&self) -> &[Write] {
        &self.board.journal.writes
    }

    /// The cycles that the latest [`Machine::step_recorded`] lost to the VIC-II, counted from its first.
    pub fn stalls(&self) -> &[Range<u32>] {
        &self.board.journal.stalls
    }

    /// The line at which the VIC-II is set to interrupt, and whether it is doing so now. It is
    /// `None` while the raster interrupt is off.
    pub fn raster_interrupt(&self) -> Option<(u16, bool)> {
        let vic = &self.board.vic;
        let [is_raised, is_on] = [0x19, 0x1a].map(|register| vic.peek(register) & 1 != 0);
        is_on.then_some((vic.interrupt_line(), is_raised))
    }

    /// The address and the value of the latest step's last read.
    pub fn last_read(&self) -> (u16, u8) {
        self.board.journal.last_read
    }

    /// Enters a handler as an interrupt would, in no time. Running or stepping then gives
    /// [`Stop::Returned`](crate::Stop::Returned) after its `rti`.
    pub fn begin_interrupt(&mut self, handler: u16) {
        let mut registers = self.registers();
        self.call_end = Some((registers.pc, registers.sp));
        let [high, low] = registers.pc.to_be_bytes();
        for byte in [high, low, registers.p | UNUSED] {
            self.push(byte);
        }
        self.board.memory.marks.set_pushed(self.cpu.sp, true);
        (registers.pc, registers.sp) = (handler, self.cpu.sp);
        registers.p |= Registers::INTERRUPT_DISABLE;
        self.set_registers(registers);
        self.stopped_at = None;
    }
}
