//! Runs a program beside the reference model, and compares them at every generation.

mod blame;
mod history;
mod model;
mod pace;
mod status;

use green64_c64::{CiaModel, Machine, Model};
use green64_life_model::Field;

use crate::layout::Layout;
use crate::{Build, Config, Fault, FaultAt, RunningLife, Universe};
use history::History;
use pace::Pace;
use status::StatusRow;

/// How often the cells outside the plane's window are checked, in generations. They also are when
/// a glider escapes, and at the end.
const UNIVERSE_INTERVAL: u32 = 61;

/// How long to run a program, and what to measure.
#[derive(Clone, Copy, Debug)]
pub struct Plan {
    /// The last generation to check.
    pub generations: u32,
    /// The generation at which measuring starts. Earlier ones are still checked.
    pub from: u32,
    /// The most CPU cycles that a measured generation may take.
    pub max_cycles: Option<u64>,
    /// Whether to go on past `generations` until the counts have been seen, where they show.
    pub awaits_counts: bool,
    pub model: Model,
    pub cia: CiaModel,
}

impl Plan {
    /// Checks and measures generations 0 to `generations`, on a PAL machine.
    pub fn new(generations: u32) -> Self {
        Self {
            generations,
            from: 0,
            max_cycles: None,
            awaits_counts: false,
            model: Model::Pal,
            cia: CiaModel::default(),
        }
    }
}

/// The cycles of a number of generations.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cycles {
    /// How many generations were measured.
    pub generations: u32,
    pub total: u64,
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

/// What a run gave the chance to check, beyond the picture of every generation.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Checked {
    /// How often the population, births and deaths were published.
    pub counts: u32,
    /// How many different status rows were read.
    pub status_rows: u32,
    /// The generations a second of a paced build, if the run was long enough to tell.
    pub pace: Option<f64>,
}

/// What [`verify`] found, up to the end of the plan or the first failure.
#[derive(Clone, Debug, Default)]
pub struct Report {
    /// Why the run ended early, if it did.
    pub failure: Option<FaultAt>,
    /// The last generation that passed every check.
    pub generations: u32,
    /// The last field that the C64 showed, right or wrong.
    pub field: Option<Field>,
    /// On the plane, all that it held at the end.
    pub universe: Option<Universe>,
    /// Elapsed cycles from `RUN` to generation 0.
    pub startup_cycles: u64,
    /// The cycles that the 6510 executed in the measured generations.
    pub cpu: Cycles,
    /// Those, and the ones that the VIC-II took.
    pub elapsed: Cycles,
    /// What else was found to be right.
    pub checked: Checked,
}

impl Report {
    /// The report of a run that passed, or its failure.
    pub fn passed(mut self) -> Result<Self, FaultAt> {
        self.failure.take().map_or(Ok(self), Err)
    }

    /// The living cells at the end. On the plane they are the whole universe's.
    pub fn population(&self) -> Option<usize> {
        let whole = self.universe.as_ref().map(Universe::population);
        whole.or(self.field.as_ref().map(Field::population))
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
/// it is bare, its counters, its own count of cycles, its status row and its pace.
pub fn verify(program: &Build, config: &Config, plan: &Plan) -> Report {
    verify_watching(program, config, plan, |_| {})
}

/// [`verify`], calling `watch` with the number of each generation that passes.
pub fn verify_watching(
    program: &Build,
    config: &Config,
    plan: &Plan,
    watch: impl FnMut(u32),
) -> Report {
    let mut machine = Machine::new(plan.model);
    machine.set_cia(plan.cia);
    Verifier::new(config, plan).run(RunningLife::on(machine, program, config), watch)
}

/// [`verify`], on a machine of the plan's model that is about to enter the program already.
pub fn verify_entered(machine: Machine, program: &Build, config: &Config, plan: &Plan) -> Report {
    Verifier::new(config, plan).run(RunningLife::entered(machine, program, config), |_| {})
}

struct Verifier<'a> {
    plan: &'a Plan,
    report: Report,
    history: History,
    status: StatusRow,
    pace: Option<Pace>,
    /// The stack pointer at generation 0.
    level: Option<u8>,
}

impl<'a> Verifier<'a> {
    fn new(config: &Config, plan: &'a Plan) -> Self {
        let per_second = config.speed.per_second().filter(|_| !config.bare);
        Self {
            plan,
            report: Report::default(),
            history: History::new(config),
            status: StatusRow::new(&Layout::new(config), plan.model),
            pace: per_second.map(|per_second| Pace::new(per_second, plan.model)),
            level: None,
        }
    }

    fn run(mut self, life: Result<RunningLife, Fault>, watch: impl FnMut(u32)) -> Report {
        let life = life.map_err(|fault| self.now(fault, String::new()));
        self.report.failure = life.and_then(|life| self.follow(life, watch)).err();
        self.report
    }

    fn follow(&mut self, mut life: RunningLife, mut watch: impl FnMut(u32)) -> Result<(), FaultAt> {
        // The start of the last generation in which counts were published and right.
        let mut counted_since = 0;
        for generation in 0.. {
            let (began, counts) = (life.machine().elapsed_cycles(), self.report.checked.counts);
            if let Err(fault) = self.generation(generation, &mut life) {
                self.report.universe = life.universe().ok().flatten();
                let is_count = matches!(fault, Fault::Counter { name, .. } if name != "generation");
                let since = if is_count { counted_since } else { began };
                let context = blame::describe(&fault, &life, since);
                return Err(self.now(fault, context));
            }
            if self.report.checked.counts > counts {
                counted_since = began;
            }
            watch(generation);
            if generation >= self.plan.generations && !self.awaits_counts(&life)? {
                break;
            }
        }
        let pace = self.pace.as_ref().map_or(Ok(None), Pace::check);
        self.report.checked.pace = pace.map_err(|fault| self.now(fault, String::new()))?;
        Ok(())
    }

    fn now(&self, fault: Fault, context: String) -> FaultAt {
        let generation = self.history.latest.number;
        FaultAt {
            generation,
            fault,
            context,
        }
    }

    /// Whether the run must go on. Flat out, the program counts only a few times a second.
    fn awaits_counts(&self, life: &RunningLife) -> Result<bool, FaultAt> {
        const WANTED: u32 = 2;
        const PATIENCE_CYCLES: u64 = 3_000_000;
        let counts = self.report.checked.counts;
        let is_due = self.plan.awaits_counts && life.layout.has_status_row();
        match self.history.latest.shown_at < PATIENCE_CYCLES {
            false if is_due && counts == 0 => Err(self.now(Fault::NeverCounted, String::new())),
            is_early => Ok(is_due && is_early && counts < WANTED),
        }
    }

    /// Runs, measures and checks one generation.
    fn generation(&mut self, generation: u32, life: &mut RunningLife) -> Result<(), Fault> {
        let (history, report) = (&mut self.history, &mut self.report);
        if generation > 0 {
            history.step();
        }
        let timing = life.run_generation(|counters| {
            history.check_counts(counters)?;
            report.checked.counts += 1;
            Ok(())
        })?;
        if let Some(doubt) = life.session.describe_doubt(life.build.program()) {
            return Err(Fault::Doubt(doubt));
        }
        let measured = generation > self.plan.from;
        if measured {
            report.cpu.add(timing.cpu);
            report.elapsed.add(timing.elapsed);
        }
        if generation == 0 {
            report.startup_cycles = timing.elapsed;
        } else {
            history.time(timing);
        }

        let found = life.machine().registers().sp;
        let expected = *self.level.get_or_insert(found);
        if found != expected {
            return Err(Fault::Stack { found, expected });
        }
        let picture = life.picture();
        let shown = report.field.insert(life.field_in(&picture)?);
        history.cells.check_field(shown)?;
        let is_due = generation.is_multiple_of(UNIVERSE_INTERVAL)
            || generation >= self.plan.generations
            || life.escaped_gliders() != history.latest.escaped_gliders;
        if is_due && let Some(universe) = life.universe()? {
            history.check_universe(report.universe.insert(universe))?;
        }
        if let Some(counters) = life.counters() {
            history.check_generation(counters)?;
            history.check_timer(counters)?;
            self.status.check(&picture, history)?;
            report.checked.status_rows = self.status.checked;
        }
        if let Some(pace) = &mut self.pace {
            pace.add(history.latest);
        }
        let (cycles, limit) = (timing.cpu, self.plan.max_cycles.unwrap_or(u64::MAX));
        if measured && cycles > limit {
            return Err(Fault::TooSlow { cycles, limit });
        }
        report.generations = generation;
        Ok(())
    }
}
