//! Runs a program beside the reference model, and compares them at every generation.

use green64_c64::Model;
use green64_life::{Changes, Field};

use crate::{Config, Counters, Fault, Mismatch, Program, Session, Timing};

/// How far the count that the C64 takes with a CIA may be from the machine's own, in cycles.
const TIMER_TOLERANCE: u64 = 64;

/// How long to run a program, and what to measure.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Plan {
    /// The last generation to check.
    pub generations: u32,
    /// The generation at which measuring starts. Earlier ones are still checked.
    pub from: u32,
    /// The most CPU cycles that a measured generation may take.
    pub max_cycles: Option<u64>,
    /// The machine.
    pub model: Model,
}

impl Plan {
    /// Checks and measures generations 0 to `generations`, on a PAL machine.
    pub fn new(generations: u32) -> Self {
        Self {
            generations,
            from: 0,
            max_cycles: None,
            model: Model::Pal,
        }
    }
}

/// The cycles of a number of generations.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Cycles {
    /// How many generations were measured.
    pub generations: u32,
    /// Their sum.
    pub total: u64,
    /// The longest of them.
    pub max: u64,
}

impl Cycles {
    /// Cycles a generation, or 0 if none was measured.
    pub fn mean(&self) -> f64 {
        self.total as f64 / f64::from(self.generations.max(1))
    }

    fn add(&mut self, cycles: u64) {
        self.generations += 1;
        self.total += cycles;
        self.max = self.max.max(cycles);
    }
}

/// A fault, and the generation at which it showed.
#[derive(Clone, Debug, thiserror::Error)]
#[error("generation {generation}: {fault}")]
#[non_exhaustive]
pub struct Failure {
    /// The generation that was due.
    pub generation: u32,
    /// What went wrong.
    pub fault: Fault,
}

/// What [`verify`] found, up to the end of the plan or the first failure.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Report {
    /// Why the run ended early, if it did.
    pub failure: Option<Failure>,
    /// The last generation that passed every check.
    pub generations: u32,
    /// The last field that the C64 showed, right or wrong.
    pub field: Option<Field>,
    /// Elapsed cycles from `RUN` to generation 0.
    pub startup_cycles: u64,
    /// The cycles that the 6510 executed in the measured generations.
    pub cpu: Cycles,
    /// Those, and the ones that the VIC-II took.
    pub elapsed: Cycles,
}

impl Report {
    /// The report of a run that passed, or its failure.
    pub fn passed(mut self) -> Result<Self, Failure> {
        self.failure.take().map_or(Ok(self), Err)
    }

    /// The speed of the measured generations on a machine, or 0 if there were none.
    pub fn generations_a_second(&self, model: Model) -> f64 {
        match self.elapsed.total {
            0 => 0.0,
            _ => f64::from(model.clock_hz()) / self.elapsed.mean(),
        }
    }
}

/// Checks that `program` does what `config` describes: the picture at every generation and, unless
/// it is bare, its counters and its own count of cycles.
pub fn verify(program: &Program, config: &Config, plan: &Plan) -> Report {
    verify_watching(program, config, plan, |_| {})
}

/// [`verify`], calling `watch` with the number of each generation that passes.
pub fn verify_watching(
    program: &Program,
    config: &Config,
    plan: &Plan,
    watch: impl FnMut(u32),
) -> Report {
    let mut report = Report::default();
    report.failure = run(program, config, plan, watch, &mut report).err();
    report
}

fn run(
    program: &Program,
    config: &Config,
    plan: &Plan,
    mut watch: impl FnMut(u32),
    report: &mut Report,
) -> Result<(), Failure> {
    let at = |generation| move |fault| Failure { generation, fault };
    let mut session = Session::new(program, config, plan.model).map_err(at(0))?;
    let mut model = Reference::new(config);
    for generation in 0..=plan.generations {
        let timing = session.next_generation().map_err(at(generation))?;
        let measured = generation > plan.from;
        if measured {
            report.cpu.add(timing.cpu);
            report.elapsed.add(timing.elapsed);
        }
        if generation == 0 {
            report.startup_cycles = timing.elapsed;
        } else {
            model.step(timing);
        }

        let shown = session.field().map_err(Fault::from);
        let shown = report.field.insert(shown.map_err(at(generation))?);
        model
            .check(shown, session.counters())
            .map_err(at(generation))?;
        if let Some(limit) = plan
            .max_cycles
            .filter(|&limit| measured && timing.cpu > limit)
        {
            return Err(at(generation)(Fault::TooSlow {
                cycles: timing.cpu,
                limit,
            }));
        }
        report.generations = generation;
        watch(generation);
    }
    Ok(())
}

/// What the C64 should show.
struct Reference<'a> {
    config: &'a Config,
    generation: u32,
    field: Field,
    changes: Changes,
    /// The elapsed cycles of the last two generations without their waits, the earlier first.
    working: [u64; 2],
}

impl<'a> Reference<'a> {
    fn new(config: &'a Config) -> Self {
        let (field, changes) = (config.field.clone(), Changes::default());
        Self {
            config,
            generation: 0,
            field,
            changes,
            working: [0; 2],
        }
    }

    fn step(&mut self, timing: Timing) {
        self.generation += 1;
        self.changes = self.field.step(self.config.rule, self.config.edges);
        self.working = [self.working[1], timing.elapsed - timing.waiting];
    }

    fn check(&self, shown: &Field, counters: Option<Counters>) -> Result<(), Fault> {
        if *shown != self.field {
            let (shown, expected) = (shown.clone(), self.field.clone());
            return Err(Fault::Field(Box::new(Mismatch { shown, expected })));
        }
        let Some(counters) = counters else {
            return Ok(());
        };
        for (name, found, expected) in [
            ("generation", counters.generation, self.generation as usize),
            ("population", counters.population, self.field.population()),
            ("births", counters.births, self.changes.births),
            ("deaths", counters.deaths, self.changes.deaths),
        ] {
            let expected = expected as u32;
            if found != expected {
                return Err(Fault::Counter {
                    name,
                    found,
                    expected,
                });
            }
        }
        let (found, expected) = (u64::from(counters.gen_cycles), self.working[0]);
        let tolerance = if self.generation < 2 {
            0
        } else {
            TIMER_TOLERANCE
        };
        if found.abs_diff(expected) > tolerance {
            return Err(Fault::Timer { found, expected });
        }
        Ok(())
    }
}
