//! Follows calls and interrupts, to give each routine its cycles.
//!
//! A call lasts until a return or another call shows that its address has left the stack. That
//! copes with tail calls, dispatch by `rts`, and routines that drop their return address.

use green64_c64::{Interrupt, Machine};
use green64_isa::{Mnemonic, OPCODES};
use indexmap::IndexMap;

use super::Place;
use crate::origins::Origin;
use crate::trace::is_rom;
use crate::{Executed, Origins, Program};

/// The vectors through which the KERNAL passes interrupts on.
const KERNAL_IRQ_VECTOR: u16 = 0x0314;
const KERNAL_BRK_VECTOR: u16 = 0x0316;
const KERNAL_NMI_VECTOR: u16 = 0x0318;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Entry {
    /// Whatever was running when profiling began.
    TopLevel,
    Call(Place),
    Interrupt(Place),
}

impl Entry {
    pub(super) fn name(self, program: &Program) -> String {
        let name = |Place { address, origin }| {
            let source = program.source();
            match origin {
                Origin::Rom => format!("${address:04x} (ROM)"),
                Origin::Line(line) => match (source.label(line), source.label_above(line)) {
                    (Some(label), _) => label.to_owned(),
                    (None, Some(above)) => format!("${address:04x} (after {above})"),
                    (None, None) => format!("${address:04x}"),
                },
                _ => program.name(address),
            }
        };
        match self {
            Self::TopLevel => "(top level)".to_owned(),
            Self::Call(place) => name(place),
            Self::Interrupt(place) => name(place) + " (interrupt)",
        }
    }
}

/// Whom a step's cycles belong to.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Running {
    /// The index of the innermost routine.
    pub routine: usize,
    pub is_in_interrupt: bool,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Routine {
    pub calls: u64,
    /// CPU cycles in the routine itself.
    pub own: u64,
    /// With what it calls, but without interrupts.
    pub total: u64,
    pub longest_call: u64,
    /// The most of `total` that fell in one frame, and that frame's number.
    pub worst_frame: (u64, u64),
    /// `total` when this frame began.
    before_frame: u64,
    /// How many of its calls are under way. Only the outermost adds to `total`.
    depth: u32,
}

#[derive(Clone, Copy, Debug)]
struct Call {
    routine: usize,
    /// The stack pointer on entry. Each call's is below that of the one before.
    sp: u16,
    total: u64,
    is_interrupt: bool,
    is_in_interrupt: bool,
}

#[derive(Clone, Debug)]
pub(super) struct Calls {
    routines: IndexMap<Entry, Routine>,
    stack: Vec<Call>,
}

impl Default for Calls {
    fn default() -> Self {
        let (routines, stack) = Default::default();
        let mut calls = Self { routines, stack };
        calls.enter(Entry::TopLevel, u16::MAX);
        calls
    }
}

impl Calls {
    pub(crate) fn record(
        &mut self,
        executed: &Executed,
        machine: &Machine,
        origins: &Origins,
    ) -> Running {
        let (step, after) = (executed.step, machine.registers());
        let sp = u16::from(after.sp);
        let place = |address| {
            let (address, origin) = origins.routine_at(address, machine);
            Place { address, origin }
        };
        let mnemonic = OPCODES[usize::from(step.bytes[0])].mnemonic;
        let vector = match step.interrupt {
            Some(Interrupt::Irq) => Some(KERNAL_IRQ_VECTOR),
            Some(Interrupt::Nmi) => Some(KERNAL_NMI_VECTOR),
            None => (mnemonic == Mnemonic::Brk).then_some(KERNAL_BRK_VECTOR),
        };
        if let Some(vector) = vector {
            let handler = if is_rom(machine, after.pc) {
                u16::from_le_bytes([machine.peek(vector), machine.peek(vector + 1)])
            } else {
                after.pc
            };
            self.enter(Entry::Interrupt(place(handler)), sp);
        }
        let mut running = Running::default();
        if let Some(call) = self.stack.last_mut() {
            (running.routine, running.is_in_interrupt) = (call.routine, call.is_in_interrupt);
            call.total += u64::from(step.cpu_cycles);
            self.routines[call.routine].own += u64::from(step.cpu_cycles);
        }
        match mnemonic {
            _ if vector.is_some() => {}
            Mnemonic::Jsr => self.enter(Entry::Call(place(after.pc)), sp),
            Mnemonic::Rts | Mnemonic::Rti => self.leave_while(|call| call.sp < sp),
            _ => {}
        }
        running
    }

    pub(super) fn entry(&self, routine: usize) -> Entry {
        self.routines.keys()[routine]
    }

    /// Every routine, with the calls and the frame that are under way counted as far as they have got.
    pub(crate) fn routines(&self, frame: u64) -> IndexMap<Entry, Routine> {
        let mut ended = self.clone();
        ended.leave_while(|_| true);
        for routine in ended.routines.values_mut() {
            let in_frame = routine.total.saturating_sub(routine.before_frame);
            if in_frame > routine.worst_frame.0 {
                routine.worst_frame = (in_frame, frame);
            }
        }
        ended.routines
    }

    pub(super) fn end_frame(&mut self, frame: u64) {
        let ended = self.routines(frame);
        for (routine, ended) in self.routines.values_mut().zip(ended.values()) {
            (routine.worst_frame, routine.before_frame) = (ended.worst_frame, ended.total);
        }
    }

    fn enter(&mut self, entry: Entry, sp: u16) {
        self.leave_while(|call| call.sp <= sp);
        let is_interrupt = matches!(entry, Entry::Interrupt(_));
        let is_in_interrupt =
            is_interrupt || self.stack.last().is_some_and(|call| call.is_in_interrupt);
        let slot = self.routines.entry(entry);
        self.stack.push(Call {
            routine: slot.index(),
            sp,
            total: 0,
            is_interrupt,
            is_in_interrupt,
        });
        let routine = slot.or_default();
        routine.calls += 1;
        routine.depth += 1;
    }

    fn leave_while(&mut self, has_ended: impl Fn(&Call) -> bool) {
        while let Some(call) = self.stack.pop_if(|call| has_ended(call)) {
            let routine = &mut self.routines[call.routine];
            routine.longest_call = routine.longest_call.max(call.total);
            routine.depth -= 1;
            if routine.depth == 0 {
                routine.total += call.total;
            }
            if let Some(caller) = self.stack.last_mut().filter(|_| !call.is_interrupt) {
                caller.total += call.total;
            }
        }
    }
}
