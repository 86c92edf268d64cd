//! The inquest: a post-mortem of a failed run, made by replaying it one step at a time.
//!
//! `run`, `test` and `verify` all report through this: the line that led to the end, a return that
//! went wrong and why, the open calls, the writers of a wrong byte, and the last instructions.

mod report;
mod stack;

use std::collections::VecDeque;

use green64_c64::{Interrupt, Machine, Registers, Stop, Write};
use green64_isa::{Mnemonic, Mode, OPCODES};

use crate::origins::Origin;
use crate::{Executed, Program};
pub(crate) use stack::Entered;
use stack::{Call, Imbalance, Return, Stack};

/// The instructions that a report shows.
const LAST_STEPS: usize = 8;
/// More steps than the KERNAL takes to get from a `brk` to its handler.
const BRK_STEPS: usize = 16;
/// The instructions that are remembered for each address, of those that wrote to it.
const WRITERS: usize = 4;
const NMI_VECTOR: u16 = 0xfffa;
const IRQ_VECTOR: u16 = 0xfffe;

/// A return that went wrong, with the calls and steps that led to it.
struct BadReturn {
    executed: Executed,
    target: u16,
    imbalance: Imbalance,
    calls: Vec<Call>,
    last: VecDeque<Executed>,
    /// A broken return is blamed for all that follows. A doubtful one is dropped once a matched
    /// return lands in the program's code.
    is_broken: bool,
}

/// An instruction's latest write to a watched address.
struct Writer {
    executed: Executed,
    write: Write,
    calls: Vec<Call>,
}

/// The instructions that wrote to one watched address.
struct Writers {
    address: u16,
    /// One for each instruction, the latest last.
    latest: Vec<Writer>,
    last_change: Option<Executed>,
}

/// The post-mortem of a run. It displays as the report of how the run ended.
pub struct Inquest<'p> {
    program: &'p Program,
    stop: Option<Stop>,
    registers: Registers,
    /// The cycle at which the replay began, if that was not the start of the run.
    pub(crate) skipped_until: Option<u64>,
    /// Whether each address holds one of the program's own instructions.
    own_code: Vec<bool>,
    last: VecDeque<Executed>,
    /// The latest of the program's own instructions, not counting interrupts that have returned.
    own: Option<Executed>,
    stack: Stack,
    bad_return: Option<BadReturn>,
    writers: Vec<Writers>,
}

impl<'p> Inquest<'p> {
    /// Prepares for a replay from `machine`, in which the writes to `addresses` are watched.
    pub(crate) fn new(
        program: &'p Program,
        machine: &Machine,
        entered: Option<Entered>,
        stop: Option<Stop>,
        addresses: &[u16],
    ) -> Self {
        let mut own_code = vec![false; 1 << 16];
        let lines = &program.source().lines;
        for instruction in lines.iter().filter(|line| line.is_instruction) {
            own_code[usize::from(instruction.address)] = true;
        }
        if lines.is_empty() {
            let prg = program.prg();
            own_code[prg.load_address().into()..=prg.last_address().into()].fill(true);
        }
        let writers = addresses.iter().map(|&address| Writers {
            address,
            latest: Vec::new(),
            last_change: None,
        });
        Self {
            program,
            stop,
            registers: machine.registers(),
            skipped_until: None,
            own_code,
            last: VecDeque::new(),
            own: None,
            stack: Stack::new(machine, entered),
            bad_return: None,
            writers: writers.collect(),
        }
    }

    /// Records a step, given the machine after it.
    pub(crate) fn record(&mut self, executed: &Executed, machine: &Machine) {
        if self.last.len() == LAST_STEPS + BRK_STEPS {
            self.last.pop_front();
        }
        self.last.push_back(*executed);
        if self.is_copy(executed) {
            self.own_code[usize::from(executed.step.pc)] = true;
        }
        if self.is_own(executed) {
            self.own = Some(*executed);
        }
        if executed.is_halt() {
            return;
        }
        for write in machine.writes() {
            self.record_write(executed, *write);
        }
        if let Some(verdict) = self.stack.judge(executed) {
            self.record_return(executed, verdict, machine.registers().pc);
        }
        self.stack.record(executed, machine, self.own);
    }

    /// Takes the registers at the end, or those of a `brk` that ended the run.
    pub(crate) fn end(&mut self, registers: Registers) {
        self.registers = registers;
        if matches!(self.stop, Some(Stop::Brk { .. }))
            && let Some(index) = self.last.iter().rposition(|step| !step.in_rom)
        {
            self.last.truncate(index + 1);
            let brk = self.last[index];
            self.registers = brk.registers;
            self.stack.sp = brk.registers.sp;
        }
    }

    /// Whether it is one of the program's instructions, away from where it was assembled.
    fn is_copy(&self, executed: &Executed) -> bool {
        let Origin::Line(line) = executed.origin else {
            return false;
        };
        let line = &self.program.source().lines[line];
        let is_same = line.is_instruction && line.bytes[0] == executed.step.bytes[0];
        is_same && line.address != executed.step.pc
    }

    fn is_own(&self, executed: &Executed) -> bool {
        let step = executed.step;
        step.interrupt.is_none() && !executed.in_rom && self.own_code[usize::from(step.pc)]
    }

    fn record_write(&mut self, executed: &Executed, write: Write) {
        let all = self.writers.iter_mut();
        for writers in all.filter(|writers| writers.address == write.address) {
            let latest = &mut writers.latest;
            latest.retain(|writer| writer.executed.step.pc != executed.step.pc);
            if latest.len() == WRITERS {
                latest.remove(0);
            }
            latest.push(Writer {
                executed: *executed,
                write,
                calls: self.stack.calls(),
            });
            if write.old != write.new {
                writers.last_change = Some(*executed);
            }
        }
    }

    fn record_return(&mut self, executed: &Executed, verdict: Return, target: u16) {
        let lands_in_code = self.own_code[usize::from(target)];
        let has_source = !self.program.source().lines.is_empty();
        let (imbalance, is_broken) = match verdict {
            Return::Matched(call) if call.entered == Entered::Interrupt => {
                self.own = call.after;
                return;
            }
            Return::Matched(_) => {
                self.bad_return
                    .take_if(|bad| lands_in_code && !bad.is_broken);
                return;
            }
            Return::Doubtful(_) if lands_in_code && has_source || executed.in_rom => return,
            Return::Doubtful(imbalance) => (imbalance, false),
            Return::Broken(imbalance) => (imbalance, true),
        };
        if self.bad_return.as_ref().is_none_or(|bad| !bad.is_broken) {
            self.bad_return = Some(BadReturn {
                executed: *executed,
                target,
                imbalance,
                calls: self.stack.calls(),
                last: self.last.clone(),
                is_broken,
            });
        }
    }

    /// The bytes that may have been written by mistake, if the run crashed.
    pub(crate) fn suspects(&self) -> Vec<u16> {
        if !self.stop.is_some_and(Stop::is_crash) {
            return Vec::new();
        }
        let pointer = self.fatal_pointer().into_iter().flatten();
        let mut all = Vec::from_iter(
            pointer
                .chain(fatal_opcode(self.stop))
                .chain(self.changed_code()),
        );
        all.sort_unstable();
        all.dedup();
        all
    }

    /// A byte of one of the last instructions that is not as it was loaded: the latest such.
    fn changed_code(&self) -> Option<u16> {
        let prg = self.program.prg();
        let loaded = |address: u16| {
            prg.content()
                .get(usize::from(address.checked_sub(prg.load_address())?))
        };
        let last = self.last.iter().rev().take(LAST_STEPS);
        let mut bytes = last
            .filter(|executed| self.is_own(executed) && !self.is_copy(executed))
            .flat_map(|executed| {
                let step = executed.step;
                let size = OPCODES[usize::from(step.bytes[0])].size();
                (step.pc..=u16::MAX).zip(step.bytes).take(size.into())
            });
        let changed = bytes.find(|(address, byte)| loaded(*address).is_some_and(|was| was != byte));
        changed.map(|(address, _)| address)
    }

    /// The two bytes that held the address at which the run crashed, if it came straight there: a
    /// vector, a pointer, or the operand of a jump, which the program may have changed.
    fn fatal_pointer(&self) -> Option<[u16; 2]> {
        let step = self.last.iter().nth_back(1)?.step;
        let opcode = OPCODES[usize::from(step.bytes[0])];
        let low = match (step.interrupt, opcode.mnemonic, opcode.mode) {
            (Some(Interrupt::Nmi), ..) => NMI_VECTOR,
            (Some(Interrupt::Irq), ..) => IRQ_VECTOR,
            (None, Mnemonic::Jmp, Mode::Indirect) => {
                // The 6502 does not carry into the pointer's next page.
                let [_, low, page] = step.bytes;
                return Some([low, low.wrapping_add(1)].map(|at| u16::from_le_bytes([at, page])));
            }
            (None, Mnemonic::Jmp | Mnemonic::Jsr, _) => step.pc.wrapping_add(1),
            _ => return None,
        };
        Some([low, low.wrapping_add(1)])
    }

    fn writers_of(&self, address: u16) -> Option<&Writers> {
        let mut all = self.writers.iter();
        all.find(|writers| writers.address == address)
    }

    /// The instruction that gave a byte its value, if one changed it.
    pub(crate) fn last_change(&self, address: u16) -> Option<Executed> {
        self.writers_of(address)?.last_change
    }
}

/// The address of the JAM or `brk` that ended a run, which a stray write may have put there.
fn fatal_opcode(stop: Option<Stop>) -> Option<u16> {
    match stop? {
        Stop::Jam { address, .. } | Stop::Brk { address } => Some(address),
        _ => None,
    }
}
