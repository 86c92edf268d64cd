//! Copies of a running machine, from which the end of the run can be played again, step by step.
//!
//! A run depends only on the machine and its key script, so it can go at full speed and be
//! examined only if it fails.

use std::sync::Arc;

use green64_c64::{Machine, Registers, Stop};

use crate::inquest::Entered;
use crate::script::Player;
use crate::{Executed, Inquest, Origins, Program};

/// The cycles between two checkpoints. An [`Inquest`] replays one to two times as many.
const INTERVAL: u64 = 50_000_000;

/// A program makes most of its copies of code as it starts. So many of a run's first cycles are
/// replayed to find them, in at most so many stretches between changes from outside.
const OPENING_CYCLES: u64 = 20_000_000;
const OPENING_STRETCHES: usize = 8;

/// The start of a run, as stretches that can each be replayed up to a cycle.
#[derive(Clone, Debug, Default)]
pub(crate) struct Opening(Vec<(Checkpoint, u64)>);

impl Opening {
    /// Adds the stretch from the first of `checkpoints` to the cycle `end`, if that is still early.
    pub(crate) fn add(&mut self, checkpoints: &Checkpoints, end: u64) {
        let began = self
            .0
            .first()
            .map_or(&checkpoints.first, |(first, _)| first)
            .cycle();
        let end = end.min(began + OPENING_CYCLES);
        if checkpoints.first.cycle() < end && self.0.len() < OPENING_STRETCHES {
            self.0.push((checkpoints.first.clone(), end));
        }
    }
}

#[derive(Clone, Debug)]
struct Checkpoint {
    machine: Arc<Machine>,
    player: Player,
    /// How the running code was entered, where that is known.
    entered: Option<Entered>,
}

/// What is kept of a run in case it fails. Its size does not grow with the length of the run.
#[derive(Clone, Debug)]
pub(crate) struct Checkpoints {
    first: Checkpoint,
    older: Checkpoint,
    newer: Checkpoint,
}

impl Checkpoints {
    /// Takes the first checkpoint, of a machine that may just have entered a routine or a handler.
    pub(crate) fn new(machine: &Machine, player: &Player, entered: Option<Entered>) -> Self {
        let first = Checkpoint {
            machine: Arc::new(machine.clone()),
            player: player.clone(),
            // A program is started by `SYS`, which is a call.
            entered: entered.or((machine.elapsed_cycles() == 0).then_some(Entered::Call)),
        };
        Self {
            older: first.clone(),
            newer: first.clone(),
            first,
        }
    }

    /// Takes a copy if one is due.
    pub(crate) fn keep_up(&mut self, machine: &Machine, player: &Player) {
        if machine.elapsed_cycles() - self.newer.cycle() >= INTERVAL {
            let now = Self::new(machine, player, None).newer;
            self.older = std::mem::replace(&mut self.newer, now);
        }
    }

    /// Adds a key script that starts now. The run must not have had one before.
    pub(crate) fn add_script(&mut self, player: &Player) {
        for checkpoint in [&mut self.first, &mut self.older, &mut self.newer] {
            checkpoint.player = player.clone();
        }
    }

    /// Where the bytes came from at the cycle `end`, as far as the run's opening and its latest
    /// cycles tell.
    pub(crate) fn origins<'p>(
        &self,
        opening: &Opening,
        end: u64,
        program: &'p Program,
    ) -> Origins<'p> {
        let mut stretches = opening.clone();
        stretches.add(self, self.older.cycle());
        stretches.0.push((self.older.clone(), end));
        let mut origins = Origins::new(program, &stretches.0[0].0.machine);
        if !program.source().lines.is_empty() {
            for (from, end) in stretches.0 {
                from.replay(end, None, false, |executed, machine| {
                    _ = origins.follow(executed, machine)
                });
                origins.skip();
            }
        }
        origins
    }

    /// Plays the run again to the cycle `end`, where it ended in `stop` if it stopped by itself.
    /// The inquest notes who wrote to each of `addresses`.
    pub(crate) fn inquest<'p>(
        &self,
        opening: &Opening,
        end: u64,
        stop: Option<Stop>,
        program: &'p Program,
        addresses: &[u16],
    ) -> Inquest<'p> {
        let from = &self.older;
        let began = from.cycle();
        let origins = self.origins(opening, began, program);
        let replay = |addresses: &[u16]| {
            let mut origins = origins.clone();
            let mut inquest = Inquest::new(program, &from.machine, from.entered, stop, addresses);
            inquest.skipped_until = (began != self.first.cycle()).then_some(began);
            let registers = from.replay(end, stop, !addresses.is_empty(), |executed, machine| {
                inquest.record(&origins.follow(executed, machine), machine);
            });
            inquest.end(registers);
            inquest
        };
        // The first replay shows which bytes caused the crash, and a second who wrote them.
        let inquest = replay(addresses);
        match inquest.suspects() {
            suspects if suspects.is_empty() => inquest,
            suspects => replay(&[addresses, &suspects].concat()),
        }
    }
}

impl Checkpoint {
    fn cycle(&self) -> u64 {
        self.machine.elapsed_cycles()
    }

    /// Calls `each` with every step up to `end`, and after a crash with the one that could not run.
    /// Returns the registers at the end.
    fn replay(
        &self,
        end: u64,
        stop: Option<Stop>,
        with_screens: bool,
        mut each: impl FnMut(&Executed, &Machine),
    ) -> Registers {
        let (mut machine, mut player) = (Machine::clone(&self.machine), self.player.clone());
        machine.set_drawing(false);
        machine.set_recording_screens(with_screens);
        loop {
            player.catch_up(&mut machine);
            let is_over = machine.elapsed_cycles() >= end;
            let executed = Executed::next(&mut machine);
            if !is_over || executed.is_halt() && executed.step.stop == stop {
                each(&executed, &machine);
            }
            if is_over || executed.is_halt() {
                return executed.registers;
            }
        }
    }
}
