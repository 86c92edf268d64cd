//! Puts an inquest's findings into words.

use std::collections::VecDeque;
use std::fmt;

use green64_c64::{Interrupt, Stop};

use super::stack::{Call, Entered, Imbalance};
use super::{BadReturn, Inquest, LAST_STEPS, Writer};
use crate::{Executed, TRACE_HEADING, describe_registers};

const SHOWN_CALLS: usize = 12;
const SHOWN_PUSHES: usize = 3;
/// The calls that are shown for a write: a routine that prints or plots has many callers.
const WRITERS_CALLS: usize = 3;
/// Where the KERNAL pushes the registers for an IRQ's handler.
const KERNAL_PUSHES: [u16; 3] = [0xff48, 0xff4a, 0xff4c];

impl Inquest<'_> {
    /// Each instruction that has written to `address` since the cycle `since`, the latest first, or
    /// failing that the last one before. The address must be one that the inquest was given.
    pub fn describe_writers(&self, address: u16, since: u64) -> String {
        let all = self.writers_of(address).map_or(&[][..], |all| &all.latest);
        let place = self.program.place(address);
        let recent = all.iter().filter(|writer| writer.executed.cycle >= since);
        let shown = all.iter().rev().take(recent.count().max(1));
        let mut text = match shown.len() {
            0 => match self.skipped_until {
                Some(cycle) => format!("nothing has written to {place} since cycle {cycle}"),
                None => format!("nothing has written to {place}"),
            },
            1 => format!("{place} was last written by"),
            _ => format!("{place} was last written by these, the latest first:"),
        };
        for writer in shown {
            text += &self.describe_writer(writer);
        }
        text
    }

    fn describe_writer(&self, writer: &Writer) -> String {
        let Writer {
            executed, write, ..
        } = writer;
        let mut text = format!(
            "\n  {}  (${:02x} to ${:02x}, at cycle {})",
            executed.place(self.program),
            write.old,
            write.new,
            executed.cycle + u64::from(write.delay),
        );
        let calls = writer.calls.iter().filter(|call| call.by.is_some());
        for call in calls.take(WRITERS_CALLS) {
            text += &format!("\n    in {}", self.describe_call(call));
        }
        text
    }

    /// Why the stack pointer is not `level`, as it should be.
    pub fn describe_unlevel_stack(&self, level: u8) -> String {
        let sp = self.registers.sp;
        // Only the pushes below `level` are too many. Earlier ones may be intended.
        let imbalance = match self.stack.imbalance(1) {
            Some(Imbalance::Pushes(mut pushes)) if sp < level => {
                pushes.truncate(usize::from(level - sp));
                Imbalance::Pushes(pushes)
            }
            _ if sp < level => {
                let calls = self.stack.calls();
                let innermost = calls.first().map(|call| self.describe_call(call));
                return format!("this has not returned: {}", innermost.unwrap_or_default());
            }
            Some(pull @ Imbalance::Pull(_)) => pull,
            _ => Imbalance::Unexplained,
        };
        self.describe_imbalance(&imbalance)
    }

    /// The latest instruction that ran outside the ROMs.
    pub(crate) fn describe_last_line(&self) -> Option<String> {
        let is_in_ram = |step: &&Executed| !step.in_rom && step.step.interrupt.is_none();
        let last = self.last.iter().rfind(is_in_ram).or(self.own.as_ref())?;
        Some(last.place(self.program))
    }

    /// The report of a return that certainly went wrong, if there was one.
    pub fn describe_broken_return(&self) -> Option<String> {
        let broken = self.bad_return.as_ref().filter(|bad| bad.is_broken);
        broken.map(|bad| self.describe_return(bad))
    }

    fn describe_return(&self, bad: &BadReturn) -> String {
        format!(
            "this return went astray, to {}: {}\n{}",
            self.program.place(bad.target),
            bad.executed.place(self.program),
            self.describe_imbalance(&bad.imbalance)
        )
    }

    fn describe_imbalance(&self, imbalance: &Imbalance) -> String {
        let place = |executed: &Executed| executed.place(self.program);
        let by_kernal = |push: &Executed| push.in_rom && KERNAL_PUSHES.contains(&push.step.pc);
        match imbalance {
            Imbalance::Pushes(pushes) if pushes.iter().all(by_kernal) => {
                "the KERNAL pushed A, X and Y for this handler, which must end with `jmp $ea31` \
                 or `jmp $ea81`, or pull all three before its `rti`"
                    .to_owned()
            }
            Imbalance::Pushes(pushes) => {
                let line = |push| format!("this push had no pull: {}", place(push));
                let lines: Vec<String> = pushes.iter().take(SHOWN_PUSHES).map(line).collect();
                lines.join("\n")
            }
            Imbalance::Pull(pull) => format!("this pull had no push: {}", place(pull)),
            Imbalance::Overwritten(store) => {
                format!("its return address was overwritten by {}", place(store))
            }
            Imbalance::WrongKind(Entered::Interrupt) => {
                "the code was entered by an interrupt, and so must end with `rti`".to_owned()
            }
            Imbalance::WrongKind(Entered::Call) => {
                "the code was entered by a call, and so must end with `rts`; \
                 a spec enters a handler with `interrupt`"
                    .to_owned()
            }
            Imbalance::Unexplained => {
                "the stack pointer was moved, by a `txs` or a return".to_owned()
            }
        }
    }

    fn describe_call(&self, call: &Call) -> String {
        let name = self.program.name(call.target);
        let Some(by) = call.by else {
            return format!("{name}, where it began");
        };
        let kind = match by.step.interrupt {
            None => return format!("{name}, called by {}", by.place(self.program)),
            Some(Interrupt::Irq) => "IRQ",
            Some(Interrupt::Nmi) => "NMI",
        };
        match call.after {
            Some(after) => format!("{name}, an {kind} after {}", after.place(self.program)),
            None => format!("{name}, an {kind}"),
        }
    }

    /// Where the program was, or how it came to leave its own code.
    fn write_place(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let crashed = self.stop.is_some_and(Stop::is_crash);
        if let Some(own) = self.own {
            let place = own.place(self.program);
            let is_last = self.last.back().is_some_and(|last| last.cycle == own.cycle);
            match self.stop {
                None | Some(Stop::Limit) => writeln!(f, "it was at {place}")?,
                _ if crashed && is_last => writeln!(f, "it stopped at {place}")?,
                _ if crashed => writeln!(f, "it got there from {place}")?,
                _ => {}
            }
        }
        let suspects = self.suspects().into_iter();
        let is_written = |&at: &u16| {
            self.writers_of(at)
                .is_some_and(|all| !all.latest.is_empty())
        };
        for address in suspects.filter(is_written) {
            writeln!(f, "{}", self.describe_writers(address, u64::MAX))?;
        }
        Ok(())
    }

    fn write_calls(&self, f: &mut fmt::Formatter<'_>, calls: &[Call]) -> fmt::Result {
        let lines = calls.iter().filter(|call| call.by.is_some());
        let lines: Vec<String> = lines.map(|call| self.describe_call(call)).collect();
        if !lines.is_empty() {
            writeln!(f, "open calls, the innermost first:")?;
        }
        let mut runs = lines.chunk_by(|a, b| a == b);
        for run in runs.by_ref().take(SHOWN_CALLS) {
            match run.len() {
                1 => writeln!(f, "  {}", run[0])?,
                times => writeln!(f, "  {}  ({times} times)", run[0])?,
            }
        }
        match runs.flatten().count() {
            0 => Ok(()),
            more => writeln!(f, "  and {more} more"),
        }
    }

    fn write_steps(&self, f: &mut fmt::Formatter<'_>, steps: &VecDeque<Executed>) -> fmt::Result {
        let mut shown = steps.iter().skip(steps.len().saturating_sub(LAST_STEPS));
        shown.try_for_each(|step| write!(f, "\n{}", step.describe(self.program)))
    }
}

impl fmt::Display for Inquest<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // A doubtful return is not blamed if the run ended normally.
        let ended_normally = matches!(
            self.stop,
            Some(Stop::Breakpoint(_) | Stop::Returned | Stop::Exit(_))
        );
        let bad = self
            .bad_return
            .as_ref()
            .filter(|bad| bad.is_broken || !ended_normally);
        if let Some(push) = &self.stack.overflow {
            writeln!(f, "the stack overflowed at {}", push.place(self.program))?;
        }
        if let Some(bad) = bad {
            writeln!(f, "{}", self.describe_return(bad))?;
            self.write_calls(f, &bad.calls)?;
        }
        let ran_on_after =
            |bad: &BadReturn| self.own.is_some_and(|own| own.cycle > bad.executed.cycle);
        if bad.is_none_or(ran_on_after) {
            self.write_place(f)?;
            self.write_calls(f, &self.stack.calls())?;
        }
        if let Some(cycle) = self.skipped_until {
            writeln!(f, "calls and pushes before cycle {cycle} are not known")?;
        }
        writeln!(f, "ended with {}", describe_registers(self.registers))?;
        f.write_str(TRACE_HEADING)?;
        let shown = self.last.iter().rev().take(LAST_STEPS);
        let first_shown = shown.map(|step| step.cycle).min().unwrap_or(0);
        if let Some(bad) = bad.filter(|bad| bad.executed.cycle < first_shown) {
            self.write_steps(f, &bad.last)?;
            f.write_str("\n       ...")?;
        }
        self.write_steps(f, &self.last)
    }
}
