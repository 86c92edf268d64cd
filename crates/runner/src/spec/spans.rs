//! `expect.each`: times every span from one label to another, while the step runs at full speed.

use green64_c64::Machine;

use super::data::Number;
use super::node::Node;
use super::scope::Scope;
use super::wanted::{Bounds, Wanted};
use super::{CYCLE_KEYS, Result, SpecError, check};
use crate::Session;

/// One entry of `each`.
#[derive(Clone, Debug)]
pub(crate) struct Each {
    line: usize,
    from: Number,
    to: Number,
    /// At least one, each with whether it counts elapsed cycles.
    budgets: Vec<(bool, Wanted)>,
}

impl Each {
    pub(crate) fn read(node: Node) -> Result<Self> {
        let fields = node.fields(&[&["from", "to"][..], &CYCLE_KEYS].concat())?;
        let budgets = fields.iter().filter(|(key, _)| CYCLE_KEYS.contains(key));
        let budgets = budgets
            .map(|(key, node)| Ok((key.contains("elapsed"), Wanted::read_cycles(key, node)?)));
        let budgets: Vec<_> = budgets.collect::<Result<_>>()?;
        match (
            fields.read("from", Number::read)?,
            fields.read("to", Number::read)?,
        ) {
            (Some(from), Some(to)) if !budgets.is_empty() => Ok(Self {
                line: node.line,
                from,
                to,
                budgets,
            }),
            _ => Err(node.needs("like { from = \"label\", to = \"label\", max_cycles = 1000 }")),
        }
    }
}

/// The start of a span.
#[derive(Clone, Copy, Debug)]
struct Start {
    /// Counted from 1.
    number: u64,
    cpu: u64,
    elapsed: u64,
    frame: u64,
    line: u16,
}

/// A bound on every span's cycles, and the spans that broke it.
struct Budget {
    is_elapsed: bool,
    bounds: Bounds,
    judged: u64,
    broken: u64,
    /// By how much the worst broke it, its cycles, and its start.
    worst: Option<(u64, u64, Start)>,
}

/// The spans of one [`Each`] so far.
pub(crate) struct Spans<'s> {
    each: &'s Each,
    /// The addresses of `from` and `to`.
    pub ends: [u16; 2],
    budgets: Vec<Budget>,
    open: Option<Start>,
    /// How many have ended, and the most CPU cycles of any.
    pub count: u64,
    pub longest: u64,
    /// The cycle of a call within a span to a stand-in that does not take the real time.
    untimed_call: Option<u64>,
}

impl<'s> Spans<'s> {
    pub(crate) fn new(each: &'s Each, scope: Scope) -> Result<Self> {
        let budget = |&(is_elapsed, ref wanted): &(bool, Wanted)| {
            Ok(Budget {
                is_elapsed,
                bounds: wanted.count(scope)?,
                judged: 0,
                broken: 0,
                worst: None,
            })
        };
        Ok(Self {
            each,
            ends: [each.from.address(scope)?, each.to.address(scope)?],
            budgets: each.budgets.iter().map(budget).collect::<Result<_>>()?,
            open: None,
            count: 0,
            longest: 0,
            untimed_call: None,
        })
    }

    /// Looks at a machine that is about to run an instruction. A span that is open goes on through
    /// another `from`, so a pass that never comes to `to` cannot hide.
    pub(crate) fn pass(&mut self, machine: &Machine) {
        let (pc, elapsed) = (machine.registers().pc, machine.elapsed_cycles());
        if let Some(start) = self
            .open
            .take_if(|start| pc == self.ends[1] && start.elapsed < elapsed)
        {
            self.judge(start, machine, true);
            self.count += 1;
            self.longest = self.longest.max(machine.cpu_cycles() - start.cpu);
        }
        if pc == self.ends[0] {
            self.open.get_or_insert(Start {
                number: self.count + 1,
                cpu: machine.cpu_cycles(),
                elapsed,
                frame: machine.frames(),
                line: machine.raster().line,
            });
        }
    }

    /// Takes the machine at the end of the step. A span that is still open may be too long already.
    pub(crate) fn end(&mut self, machine: &Machine) {
        if let Some(start) = self.open {
            self.judge(start, machine, false);
        }
    }

    fn judge(&mut self, start: Start, machine: &Machine, has_ended: bool) {
        let call = machine
            .last_untimed_call()
            .filter(|&cycle| has_ended && cycle >= start.elapsed);
        self.untimed_call = self.untimed_call.or(call);
        for budget in &mut self.budgets {
            let cycles = match budget.is_elapsed {
                true => machine.elapsed_cycles() - start.elapsed,
                false => machine.cpu_cycles() - start.cpu,
            };
            let nearest = budget.bounds.nearest(cycles);
            budget.judged += u64::from(has_ended || nearest < cycles);
            if nearest < cycles || has_ended && nearest > cycles {
                budget.broken += 1;
                let by = nearest.abs_diff(cycles);
                if budget.worst.is_none_or(|(worst, ..)| by > worst) {
                    budget.worst = Some((by, cycles, start));
                }
            }
        }
    }

    pub(crate) fn faults(&self, session: &Session, scope: Scope) -> Vec<SpecError> {
        let Each { line, from, to, .. } = self.each;
        let fault = |text| {
            SpecError::new(
                *line,
                format!("each from `{}` to `{}`: {text}", from.text, to.text),
            )
        };
        if let Some(cycle) = self.untimed_call {
            return vec![fault(format!(
                "cycles: {}",
                check::untimed(cycle, session, scope)
            ))];
        } else if self.count == 0 {
            let missed = self.open.map_or(from, |_| to);
            let after = self
                .open
                .map_or(String::new(), |_| format!(" after `{}`", from.text));
            return vec![fault(format!(
                "there was no span, since the step never came to `{}`{after}",
                missed.text
            ))];
        }
        let faults = self.budgets.iter().filter_map(|budget| {
            let (_, cycles, Start { number, elapsed, frame, line, .. }) = budget.worst?;
            let what = if budget.is_elapsed { "elapsed cycles" } else { "cycles" };
            let difference = budget.bounds.difference(cycles, |count| count.to_string())?;
            let unfinished = if number > self.count { ", and had not ended" } else { "" };
            Some(fault(format!(
                "{what}: {difference}\n{} of {} spans failed; the worst was span {number}, which began at \
                 cycle {elapsed}, in line {line} of frame {frame}{unfinished}",
                budget.broken,
                budget.judged,
            )))
        });
        faults.collect()
    }
}
