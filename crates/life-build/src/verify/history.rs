//! What the model says of each recent generation, and when the C64 showed it.

use std::cell::OnceCell;
use std::collections::{HashMap, VecDeque};
use std::hash::{BuildHasher, RandomState};

use green64_life_model::{Changes, Rule};

use super::model::Cells;
use crate::universe::GLIDER_CHANGES;
use crate::{Config, Counters, Fault, Timing, Universe};

/// How far the count that the C64 takes with a CIA may be from the machine's own, in cycles.
pub(crate) const TIMER_TOLERANCE: u64 = 64;
/// More generations than the quickest build runs between two counts.
const KEPT: usize = 1 << 17;

/// One generation.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Record {
    pub number: u32,
    pub population: u32,
    /// Of the step that led to it.
    pub births: u32,
    pub deaths: u32,
    /// The gliders that the C64 had let escape by then.
    pub escaped_gliders: u32,
    /// That step's cycles. Generation 0 has none.
    pub timing: Timing,
    /// The elapsed cycles from generation 0 to its `gen_done`.
    pub shown_at: u64,
}

impl Record {
    /// Its births and deaths, less those of the gliders that have escaped.
    pub(crate) fn changes_but_for_gliders(&self) -> u32 {
        (self.births + self.deaths).saturating_sub(2 * GLIDER_CHANGES * self.escaped_gliders)
    }

    /// The elapsed cycles of its step, without the wait before it.
    pub(crate) fn working(&self) -> u64 {
        self.timing.elapsed - self.timing.waiting
    }
}

pub(crate) struct History {
    rule: Rule,
    pub cells: Cells,
    /// The generation from which to look for a repetition, and its cells. On the plane it is the
    /// one at which a glider last escaped, since only what is left can repeat.
    start: (u32, Cells),
    /// The generation that the C64 is computing or showing.
    pub latest: Record,
    /// Those before it, the oldest first.
    earlier: VecDeque<Record>,
    /// The first generation without a living cell.
    pub died_at: Option<u32>,
    repetition: OnceCell<Repetition>,
}

/// How a field comes to repeat itself.
#[derive(Clone, Copy)]
pub(crate) struct Repetition {
    /// The first generation that comes again.
    pub since: u32,
    pub period: u32,
}

impl History {
    pub(crate) fn new(config: &Config) -> Self {
        let cells = Cells::new(config);
        let population = cells.population() as u32;
        Self {
            rule: config.rule,
            start: (0, cells.clone()),
            cells,
            latest: Record {
                population,
                ..Record::default()
            },
            earlier: VecDeque::new(),
            died_at: (population == 0).then_some(0),
            repetition: OnceCell::new(),
        }
    }

    /// Computes the next generation, which the C64 is about to.
    pub(crate) fn step(&mut self) {
        if self.earlier.len() == KEPT {
            self.earlier.pop_front();
        }
        self.earlier.push_back(self.latest);
        let Changes { births, deaths, .. } = self.cells.step(self.rule);
        let latest = &mut self.latest;
        latest.number += 1;
        (latest.births, latest.deaths) = (births as u32, deaths as u32);
        latest.population = latest.population + latest.births - latest.deaths;
        if latest.population == 0 {
            self.died_at.get_or_insert(latest.number);
        }
    }

    /// Notes how long the C64 took over it.
    pub(crate) fn time(&mut self, timing: Timing) {
        self.latest.timing = timing;
        self.latest.shown_at += timing.elapsed;
    }

    /// The generations that are kept, the latest first.
    pub(crate) fn backwards(&self) -> impl Iterator<Item = &Record> + Clone {
        std::iter::once(&self.latest).chain(self.earlier.iter().rev())
    }

    pub(crate) fn get(&self, generation: u32) -> Option<&Record> {
        let age = self.latest.number.checked_sub(generation)?;
        self.backwards().nth(age as usize)
    }

    /// How the field has repeated itself by now, if it has. Few runs ask, so the model starts again
    /// to find out.
    pub(crate) fn repetition(&self) -> Option<Repetition> {
        if let Some(&known) = self.repetition.get() {
            return Some(known);
        }
        let (hasher, mut seen) = (RandomState::new(), HashMap::new());
        let (first, mut cells) = self.start.clone();
        for generation in first..=self.latest.number {
            if let Some(since) = seen.insert(hasher.hash_one(&cells), generation) {
                let period = generation - since;
                return Some(*self.repetition.get_or_init(|| Repetition { since, period }));
            }
            cells.step(self.rule);
        }
        None
    }

    /// Checks all the cells of the plane, and notes the gliders that have escaped.
    pub(crate) fn check_universe(&mut self, universe: &Universe) -> Result<(), Fault> {
        self.cells.check_universe(universe)?;
        if universe.escaped_gliders != self.latest.escaped_gliders {
            self.latest.escaped_gliders = universe.escaped_gliders;
            self.start = (self.latest.number, Cells::Open(universe.cells.clone()));
            self.repetition.take();
        }
        Ok(())
    }

    pub(crate) fn check_generation(&self, counters: Counters) -> Result<(), Fault> {
        check_counter("generation", counters.generation, self.latest.number)
    }

    /// The population, births and deaths must be those of the generation that they are said to be.
    pub(crate) fn check_counts(&self, counters: Counters) -> Result<(), Fault> {
        let counted = self.get(counters.counted_generation);
        let counted = counted.ok_or(Fault::Counter {
            name: "counted_generation",
            found: counters.counted_generation,
            expected: self.latest.number,
        })?;
        check_counter("population", counters.population, counted.population)?;
        check_counter("births", counters.births, counted.births)?;
        check_counter("deaths", counters.deaths, counted.deaths)
    }

    /// At `gen_done`, the C64 has stored its own count of the generation before.
    pub(crate) fn check_timer(&self, counters: Counters) -> Result<(), Fault> {
        let found = u64::from(counters.gen_cycles);
        let expected = self.earlier.back().map_or(0, Record::working);
        let tolerance = if expected == 0 { 0 } else { TIMER_TOLERANCE };
        if found.abs_diff(expected) > tolerance {
            return Err(Fault::Timer { found, expected });
        }
        Ok(())
    }
}

fn check_counter(name: &'static str, found: u32, expected: u32) -> Result<(), Fault> {
    if found == expected {
        return Ok(());
    }
    Err(Fault::Counter {
        name,
        found,
        expected,
    })
}
