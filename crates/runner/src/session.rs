//! A run in progress: it plays keys, reports to an observer, and can recall how it ended.
//!
//! The machine runs at full speed unless the observer wants each step. How it ended is found
//! afterwards, by running again from one of the [`Checkpoints`].

use std::convert::Infallible;

use green64_c64::{Doubt, Machine, Stop};

use crate::checkpoints::{Checkpoints, Opening};
use crate::inquest::Entered;
use crate::script::Player;
use crate::{Executed, Inquest, Origins, Program, Script};

/// Something that follows a run, and can end it with an error.
pub trait Observer {
    type Error;

    /// Whether [`Observer::step`] is wanted until the next pause. That slows the run.
    fn wants_steps(&self) -> bool {
        false
    }

    /// Sees an instruction, and the machine after it.
    fn step(&mut self, _executed: &Executed, _machine: &Machine) -> Result<(), Self::Error> {
        Ok(())
    }

    /// Whether the next instruction has a breakpoint. This is asked only while steps are wanted.
    fn breaks(&self, _machine: &Machine) -> bool {
        false
    }

    /// Is called at least once a frame and when the run stops, for taking output and pictures.
    fn pause(&mut self, _machine: &mut Machine) -> Result<(), Self::Error> {
        Ok(())
    }
}

impl Observer for () {
    type Error = Infallible;
}

/// A machine being run.
#[derive(Clone, Debug)]
pub struct Session {
    machine: Machine,
    player: Player,
    /// None until the machine runs, and again once it has been changed from outside.
    checkpoints: Option<Checkpoints>,
    /// What is kept of earlier checkpoints.
    opening: Opening,
    /// Whether to take any. Copying the machine takes longer than running a short routine.
    pub(crate) is_replayable: bool,
    /// How the code that is about to run was entered, where that is known.
    pub(crate) entered: Option<Entered>,
    last_stop: Option<Stop>,
    /// The cycle of the machine's doubt, and the checkpoints from before it.
    doubted: Option<(u64, Checkpoints)>,
}

impl Session {
    /// Takes over a machine from where it is. It will stop in memory that was never written.
    pub fn new(mut machine: Machine) -> Self {
        machine.set_stopping_at_unwritten(true);
        Self {
            machine,
            player: Player::default(),
            checkpoints: None,
            opening: Opening::default(),
            is_replayable: true,
            entered: None,
            last_stop: None,
            doubted: None,
        }
    }

    pub fn machine(&self) -> &Machine {
        &self.machine
    }

    /// The machine, to change it. A replay then goes back no further than this.
    pub fn machine_mut(&mut self) -> &mut Machine {
        self.end_stretch();
        self.entered = None;
        &mut self.machine
    }

    fn end_stretch(&mut self) {
        if let Some(checkpoints) = self.checkpoints.take() {
            self.opening
                .add(&checkpoints, self.machine.elapsed_cycles());
        }
    }

    /// Starts a script now, in place of any other. It plays as the machine runs.
    pub fn play(&mut self, script: &Script) {
        let earlier = std::mem::replace(&mut self.player, Player::new(script, &self.machine));
        match &mut self.checkpoints {
            Some(checkpoints) if earlier.is_empty() => checkpoints.add_script(&self.player),
            _ => self.end_stretch(),
        }
    }

    /// Plays a script, and runs for as long as it takes.
    pub fn type_keys(&mut self, script: &Script) -> Stop {
        self.play(script);
        self.run(script.cycles(&self.machine), &[])
    }

    /// [`Machine::run`], with the script playing.
    pub fn run(&mut self, max_cycles: u64, breakpoints: &[u16]) -> Stop {
        let Ok(stop) = self.run_observed(max_cycles, breakpoints, &mut ());
        stop
    }

    /// Lets the next run move on from a breakpoint that the machine is already at.
    pub(crate) fn pass_breakpoint(&mut self, breakpoints: &[u16]) {
        self.machine.run(0, breakpoints);
    }

    /// [`Session::run`], with an observer.
    pub fn run_observed<O: Observer>(
        &mut self,
        max_cycles: u64,
        breakpoints: &[u16],
        observer: &mut O,
    ) -> Result<Stop, O::Error> {
        let limit = self.machine.elapsed_cycles().saturating_add(max_cycles);
        let half_frame = u64::from(self.machine.model().cycles_per_frame() / 2);
        self.last_stop = None;
        loop {
            match &mut self.checkpoints {
                Some(checkpoints) => checkpoints.keep_up(&self.machine, &self.player),
                None => self.checkpoints = self.is_replayable.then(|| self.first_checkpoint()),
            }
            let now = self.machine.elapsed_cycles();
            let next_key = self.player.catch_up(&mut self.machine);
            let end = limit.min(now + half_frame).min(next_key);
            let stop = if observer.wants_steps() {
                self.step_until(end, breakpoints, observer)?
            } else {
                self.machine.run(end - now, breakpoints)
            };
            if let Some((cycle, _)) = self.machine.doubt()
                && self
                    .doubted
                    .as_ref()
                    .is_none_or(|(known, _)| *known != cycle)
            {
                self.doubted = self.checkpoints.clone().map(|before| (cycle, before));
            }
            observer.pause(&mut self.machine)?;
            if stop != Stop::Limit || self.machine.elapsed_cycles() >= limit {
                self.player.catch_up(&mut self.machine);
                self.last_stop = Some(stop);
                return Ok(stop);
            }
        }
    }

    fn step_until<O: Observer>(
        &mut self,
        end: u64,
        breakpoints: &[u16],
        observer: &mut O,
    ) -> Result<Stop, O::Error> {
        loop {
            // A run of no cycles asks the machine whether it would stop here.
            let pc = self.machine.registers().pc;
            if (breakpoints.contains(&pc) || observer.breaks(&self.machine))
                && let stop @ Stop::Breakpoint(_) = self.machine.run(0, &[pc])
            {
                return Ok(stop);
            }
            if self.machine.elapsed_cycles() >= end {
                return Ok(Stop::Limit);
            }
            let executed = Executed::next(&mut self.machine);
            observer.step(&executed, &self.machine)?;
            if let Some(stop) = executed.step.stop {
                return Ok(stop);
            }
        }
    }

    /// Why the run may not be what a C64 would have done, with the line that is the cause.
    pub fn describe_doubt(&self, program: &Program) -> Option<String> {
        let (cycle, doubt) = self.machine.doubt()?;
        let cause = self.doubted.as_ref().and_then(|(_, before)| {
            let inquest = before.inquest(&self.opening, cycle + 1, None, program, &[]);
            let broken = inquest.describe_broken_return();
            let line = || Some(format!("that was at {}", inquest.describe_last_line()?));
            broken
                .filter(|_| *doubt == Doubt::BrokenReturn)
                .or_else(line)
        });
        Some(cause.map_or(doubt.to_string(), |cause| format!("{doubt}\n{cause}")))
    }

    /// The program's latest line at a cycle of this run.
    pub(crate) fn line_at(&self, cycle: u64, program: &Program) -> Option<String> {
        let checkpoints = self.checkpoints.as_ref()?;
        (checkpoints.inquest(&self.opening, cycle + 1, None, program, &[])).describe_last_line()
    }

    /// How many of the script's presses have not begun.
    pub fn presses_left(&self) -> usize {
        self.player.presses_left()
    }

    fn first_checkpoint(&self) -> Checkpoints {
        Checkpoints::new(&self.machine, &self.player, self.entered)
    }

    fn checkpoints(&self) -> Checkpoints {
        (self.checkpoints.clone()).unwrap_or_else(|| self.first_checkpoint())
    }

    /// Plays the run again to find out where its code came from. An observer can follow it from here.
    pub fn origins<'p>(&self, program: &'p Program) -> Origins<'p> {
        (self.checkpoints()).origins(&self.opening, self.machine.elapsed_cycles(), program)
    }

    /// Plays the run again to find out how it ended, and who wrote to each of `addresses`.
    pub fn inquest<'p>(&self, program: &'p Program, addresses: &[u16]) -> Inquest<'p> {
        let end = self.machine.elapsed_cycles();
        (self.checkpoints()).inquest(&self.opening, end, self.last_stop, program, addresses)
    }
}
