//! `expect.writes_only`: finds the writes that a step should not have made.

use std::ops::RangeInclusive;

use green64_c64::{Machine, Write};

use super::SpecError;
use super::data::Number;
use super::scope::Scope;
use crate::{Executed, Program, Session, expression};

const STACK: u16 = 0x0100;
/// The instructions that a failure names.
const SHOWN: usize = 6;

/// An instruction that wrote where it may not.
struct Stray {
    executed: Executed,
    first: Write,
    /// The lowest and the highest address of its stray writes.
    span: (u16, u16),
    count: u64,
}

pub(crate) struct WriteGuard {
    allowed: Vec<RangeInclusive<u16>>,
    /// The top of the step's own stack: the stack pointer before its call.
    stack_top: u8,
    strays: Vec<Stray>,
    /// The writes of any further instructions.
    more: u64,
}

impl WriteGuard {
    pub(crate) fn new(ranges: &[Number], scope: Scope, stack_top: u8) -> Result<Self, SpecError> {
        let range = |number: &Number| {
            let range = expression::range(&number.text, |end| scope.address(end));
            range.map_err(|error| SpecError::new(number.line, error))
        };
        Ok(Self {
            allowed: ranges.iter().map(range).collect::<Result<_, _>>()?,
            stack_top,
            strays: Vec::new(),
            more: 0,
        })
    }

    /// Checks a step's writes, given the machine after it.
    pub(crate) fn record(&mut self, executed: &Executed, machine: &Machine) {
        // A step that begins inside a routine may return from it, and then push again.
        let sp = machine.registers().sp;
        let top = self.stack_top.max(executed.registers.sp);
        let own_stack = STACK + u16::from(sp) + 1..=STACK + u16::from(top);
        for &write in machine.writes() {
            let holds = |range: &RangeInclusive<u16>| range.contains(&write.address);
            if !holds(&own_stack) && !self.allowed.iter().any(holds) {
                self.add(executed, write);
            }
        }
    }

    fn add(&mut self, executed: &Executed, write: Write) {
        let address = write.address;
        let site = |executed: &Executed| (executed.step.pc, executed.caller);
        let mut strays = self.strays.iter_mut();
        if let Some(stray) = strays.find(|stray| site(&stray.executed) == site(executed)) {
            stray.span = (stray.span.0.min(address), stray.span.1.max(address));
            stray.count += 1;
        } else if self.strays.len() < SHOWN {
            self.strays.push(Stray {
                executed: *executed,
                first: write,
                span: (address, address),
                count: 1,
            });
        } else {
            self.more += 1;
        }
    }

    /// A line for each instruction that made a stray write, if any did.
    pub(crate) fn difference(&self, program: &Program, session: &Session) -> Option<String> {
        let origins = (!self.strays.is_empty()).then(|| session.origins(program))?;
        let line = |stray: &Stray| {
            let (Write { old, new, .. }, (low, high)) = (stray.first, stray.span);
            let by = origins
                .locate(&stray.executed, session.machine())
                .place(program);
            let (first, count) = (program.place(low), stray.count);
            match count {
                1 => format!("{first} was written by {by}  (${old:02x} to ${new:02x})"),
                _ if low == high => format!("{first} was written by {by}  ({count} times)"),
                _ => format!(
                    "{first} to {} were written by {by}  ({count} writes)",
                    program.place(high)
                ),
            }
        };
        let mut lines: Vec<String> = self.strays.iter().map(line).collect();
        if self.more > 0 {
            lines.push(format!("and {} writes by other lines", self.more));
        }
        Some(lines.join("\n"))
    }
}
