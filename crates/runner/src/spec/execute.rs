//! Takes a machine through a test's steps, once for each of its cases.

use std::convert::Infallible;

use green64_c64::{Machine, Stop};

use super::cases::{self, Cases};
use super::check::{self, Observed};
use super::scope::Scope;
use super::spans::Spans;
use super::writes::WriteGuard;
use super::{End, Expected, Failure, Outcome, Result, SpecError, Step, Test, prepare};
use crate::breakpoint::split_condition;
use crate::script::Held;
use crate::{Executed, Observer, Program, Script, Session};

/// The most that is kept of a step's output, since a routine may print for ever.
const MAX_OUTPUT: usize = 1 << 20;

impl From<SpecError> for Failure {
    fn from(error: SpecError) -> Self {
        Self {
            faults: vec![error],
            context: String::new(),
        }
    }
}

pub(crate) fn test(test: &Test, scope: Scope, machine: Machine) -> Outcome {
    let mut session = Session::new(machine);
    let mut outcome = Outcome {
        name: test.name.clone(),
        line: test.line,
        cycles: 0,
        failure: None,
        is_untimed: false,
        cases: None,
        spans: (0, 0),
    };
    outcome.failure = every_case(test, scope, &mut session, &mut outcome).err();
    outcome
}

fn every_case(
    test: &Test,
    scope: Scope,
    session: &mut Session,
    outcome: &mut Outcome,
) -> Result<(), Failure> {
    let cases = Cases::new(&test.variables, scope)?;
    prepare::start(test, scope.program, session.machine_mut())?;
    steps(&test.setup, scope, session, outcome)?;
    if test.variables.is_empty() {
        return steps(&test.steps, scope, session, outcome);
    }
    let (after_setup, mut least, mut most) = (outcome.cycles, u64::MAX, 0);
    for index in 0..cases.count {
        let values = &cases.get(index);
        let scope = Scope { values, ..scope };
        let mut run_case = |is_replayable| {
            let mut session = session.clone();
            session.is_replayable = is_replayable;
            outcome.cycles = after_setup;
            steps(&test.steps, scope, &mut session, outcome)
        };
        // Only a case that fails is run so that it can be replayed.
        if let Err(mut failure) = run_case(false) {
            failure = run_case(true).err().unwrap_or(failure);
            for fault in &mut failure.faults {
                fault.message = format!("with {}: {}", cases::describe(values), fault.message);
            }
            return Err(failure);
        }
        (least, most) = (least.min(outcome.cycles), most.max(outcome.cycles));
    }
    outcome.cycles = most;
    outcome.cases = Some((cases.count, least));
    Ok(())
}

fn steps(
    steps: &[Step],
    scope: Scope,
    session: &mut Session,
    outcome: &mut Outcome,
) -> Result<(), Failure> {
    let mut steps = steps.iter();
    steps.try_for_each(|each| step(each, scope, session, outcome))
}

fn step(
    step: &Step,
    scope: Scope,
    session: &mut Session,
    outcome: &mut Outcome,
) -> Result<(), Failure> {
    session.play(step.keys.as_ref().unwrap_or(&Script::default()));
    let machine = session.machine_mut();
    let before = scope.may_peek.then(|| machine.clone());
    prepare::set(
        step,
        Scope {
            machine: before.as_ref(),
            ..scope
        },
        machine,
    )?;
    let before = scope.may_peek.then(|| machine.clone());
    let scope = Scope {
        machine: before.as_ref(),
        ..scope
    };
    let spans = step.each.iter().map(|each| Spans::new(each, scope));
    let mut spans: Vec<Spans> = spans.collect::<Result<_>>()?;
    let mut observer = StepObserver::new(step, scope, machine)?;
    machine.set_recording_screens(observer.guard.is_some());
    if let Some(entry) = &step.entry {
        prepare::enter(entry, scope, machine)?;
    }
    let (cpu, elapsed) = (machine.cpu_cycles(), machine.elapsed_cycles());
    session.entered = step.entry.as_ref().map(|entry| entry.kind);
    let (stop, missed_goal) = run(step, scope, session, &mut observer, &mut spans)?;
    let observed = Observed {
        stop,
        cpu_cycles: session.machine().cpu_cycles() - cpu,
        elapsed_cycles: session.machine().elapsed_cycles() - elapsed,
        untimed_call: (session.machine().last_untimed_call()).filter(|&cycle| cycle >= elapsed),
        output: observer.output,
        stray_writes: observer
            .guard
            .and_then(|guard| guard.difference(scope.program, session)),
    };
    if step.end.is_some() {
        outcome.cycles = observed.cpu_cycles;
        outcome.is_untimed = observed.untimed_call.is_some();
    }

    let has_missed_goal = missed_goal.is_some();
    let (mut faults, wrong_address) = match missed_goal {
        Some(goal) => {
            let message = format!(
                "expected {goal}, but it {stop} after {} cycles",
                observed.elapsed_cycles
            );
            let mut faults = vec![SpecError::new(step.line, message)];
            // A stray write may well be why.
            faults.extend(check::stray_writes(step, &observed));
            (faults, None)
        }
        None => check::step(step, scope, session, &observed)?,
    };
    let has_other_fault = !faults.is_empty();
    for spans in spans
        .iter()
        .filter(|spans| !has_missed_goal || spans.count > 0)
    {
        faults.extend(spans.faults(session, scope));
        outcome.spans = (
            outcome.spans.0 + spans.count,
            outcome.spans.1.max(spans.longest),
        );
    }
    if let Some(doubt) = session.describe_doubt(scope.program) {
        faults.insert(0, SpecError::new(step.line, doubt));
    }
    if faults.is_empty() {
        Held::default().apply(session.machine_mut());
        return Ok(());
    }
    // How a step ended says nothing of a span within it.
    let is_end_wrong = has_other_fault || session.machine().doubt().is_some();
    let context = match step.end {
        Some(_) if session.is_replayable && is_end_wrong => {
            context(session, scope.program, wrong_address)
        }
        _ => String::new(),
    };
    Err(Failure { faults, context })
}

/// How a failed step ended, and what gave the first wrong byte its value.
fn context(session: &Session, program: &Program, wrong_address: Option<u16>) -> String {
    let inquest = session.inquest(program, wrong_address.as_slice());
    let Some(address) = wrong_address else {
        return inquest.to_string();
    };
    let change = match (inquest.last_change(address), inquest.skipped_until) {
        (Some(executed), _) => format!("was last changed by {}", executed.place(program)),
        (None, Some(cycle)) => format!("has not changed since cycle {cycle}"),
        (None, None) => "did not change in this step".to_owned(),
    };
    format!("${address:04x} {change}\n{inquest}")
}

/// Runs a prepared step. Returns how it stopped and, if that is wrong, what it should have done.
fn run(
    step: &Step,
    scope: Scope,
    session: &mut Session,
    observer: &mut StepObserver,
    spans: &mut [Spans],
) -> Result<(Stop, Option<String>)> {
    let Some(end) = &step.end else {
        return Ok((Stop::Returned, None));
    };
    let script = step.keys.as_ref();
    let keys_cycles = script.map_or(0, |script| script.cycles(session.machine()));
    let limit = limit(step, scope)?.saturating_add(keys_cycles);
    let mut condition = None;
    let (cycles, breakpoint, mut passes) = match end {
        End::Finish => (limit, None, 1),
        End::Until(place, passes) => {
            let passes = passes
                .as_ref()
                .map_or(Ok(1), |passes| passes.count(scope, 1))?;
            let error = |error| SpecError::new(place.line, error);
            let address;
            (address, condition) =
                split_condition(&place.text, &|name| scope.look_up(name)).map_err(error)?;
            (limit, Some(scope.address(address).map_err(error)?), passes)
        }
        End::After(cycles) => (cycles.count(scope, 1)?, None, 1),
        End::Keys => (keys_cycles, None, 1),
    };
    // Starting at the `until` address is not a pass if the step put the PC there, or counts cycles.
    let is_timed = step.expects(|result| matches!(result, Expected::Cycles { .. }));
    if step.entry.is_some() || passes == 1 && (step.sets_pc() || is_timed) {
        session.pass_breakpoint(breakpoint.as_slice());
    }
    let deadline = session.machine().elapsed_cycles().saturating_add(cycles);
    let ends = spans.iter().flat_map(|spans| spans.ends);
    let breakpoints = Vec::from_iter(ends.chain(breakpoint));
    // The step before may have stopped where a span begins.
    if !session.machine().interrupt_due() {
        spans
            .iter_mut()
            .for_each(|spans| spans.pass(session.machine()));
    }
    let stop = loop {
        let left = deadline.saturating_sub(session.machine().elapsed_cycles());
        let Ok(stop) = session.run_observed(left, &breakpoints, observer);
        let Stop::Breakpoint(address) = stop else {
            break stop;
        };
        let machine = session.machine();
        spans.iter_mut().for_each(|spans| spans.pass(machine));
        if breakpoint == Some(address) {
            let holds = condition
                .as_ref()
                .map_or(Ok(true), |condition| condition.is_true(machine));
            passes -= u64::from(holds.map_err(|error| SpecError::new(step.line, error))?);
        }
        if passes == 0 {
            break stop;
        }
    };
    spans
        .iter_mut()
        .for_each(|spans| spans.end(session.machine()));

    let expects_exit = step.expects(|result| matches!(result, Expected::Exit(_)));
    let goal = match (end, stop, &step.entry) {
        (End::Until(..), Stop::Breakpoint(_), _)
        | (End::After(_) | End::Keys, Stop::Limit, _)
        | (End::Finish, Stop::Returned, _)
        | (End::Finish | End::Keys, Stop::Basic | Stop::Exit(0), None) => None,
        (End::Finish | End::Keys, Stop::Exit(_), _) if expects_exit => None,
        (End::Finish, _, Some(entry)) => Some(format!("`{}` to return", entry.place.text)),
        (End::Finish, _, None) => Some("the program to end".to_owned()),
        (End::Until(place, _), ..) => Some(format!("the program to reach `{}`", place.text)),
        (End::After(_) | End::Keys, ..) => Some(format!("the program to run for {cycles} cycles")),
    };
    Ok((stop, goal))
}

/// The step's cycle limit. The default is raised to twice the expected cycles, to allow for stalls.
fn limit(step: &Step, scope: Scope) -> Result<u64> {
    let mut limit = step.limit;
    for (_, result) in step.results.iter().filter(|_| !step.has_own_limit) {
        if let Expected::Cycles { count, .. } = result {
            for number in count.numbers() {
                limit = limit.max(number.count(scope, 0)?.saturating_mul(2));
            }
        }
    }
    Ok(limit)
}

/// What is gathered while a step runs.
struct StepObserver {
    output: String,
    guard: Option<WriteGuard>,
}

impl StepObserver {
    fn new(step: &Step, scope: Scope, machine: &Machine) -> Result<Self> {
        let guard = step.results.iter().find_map(|(_, result)| match result {
            Expected::WritesOnly(ranges) => {
                Some(WriteGuard::new(ranges, scope, machine.registers().sp))
            }
            _ => None,
        });
        Ok(Self {
            output: String::new(),
            guard: guard.transpose()?,
        })
    }
}

impl Observer for StepObserver {
    type Error = Infallible;

    fn wants_steps(&self) -> bool {
        self.guard.is_some()
    }

    fn step(&mut self, executed: &Executed, machine: &Machine) -> Result<(), Infallible> {
        if let Some(guard) = &mut self.guard {
            guard.record(executed, machine);
        }
        Ok(())
    }

    fn pause(&mut self, machine: &mut Machine) -> Result<(), Infallible> {
        let text = machine.take_output().text;
        if self.output.len() <= MAX_OUTPUT {
            self.output += &text;
        }
        Ok(())
    }
}
