//! The Life program running on an emulated C64, seen as a user sees it.

use std::ops::Range;

use green64_c64::{Frame, Machine, Model, Prg, Stop};
use green64_life_model::Field;

use crate::build::is_unstable;
use crate::layout::Layout;
use crate::{Build, Config, Fault, PictureError};

/// A program that takes longer than this for a generation hangs. It is 20 seconds, several times
/// the slowest generation of any engine.
const HANG_CYCLES: u64 = 20_000_000;

/// Longer than a frame, and so than the wait for an interrupt.
const HANG_GRACE: u64 = 20_000;

/// The label and the length of each of the [`Counters`], in their order.
const COUNTERS: [(&str, u16); 6] = [
    ("generation", 4),
    ("population", 2),
    ("births", 2),
    ("deaths", 2),
    ("gen_cycles", 4),
    ("counted_generation", 4),
];

/// The raster lines of the window. A screen that is flipped during them shows in the next picture,
/// since the frame interrupt follows them.
const WINDOW_LINES: Range<u16> = 51..251;

/// The cycles from one `gen_done` to the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Timing {
    /// Those that the 6510 executed, interrupts included.
    pub cpu: u64,
    /// Those, and the ones that the VIC-II took.
    pub elapsed: u64,
    /// The part of `elapsed` that a paced build spent between `pace_begin` and `pace_end`.
    pub waiting: u64,
}

/// The variables behind the status row of a full build.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Counters {
    /// The number of the generation on screen.
    pub generation: u32,
    /// The living cells of `counted_generation`.
    pub population: u32,
    /// The cells that were born in reaching it.
    pub births: u32,
    /// The cells that died in reaching it.
    pub deaths: u32,
    /// The elapsed cycles of the generation before, as timed by a CIA.
    pub gen_cycles: u32,
    /// The generation that was last counted. Without the label `counts_done`, every one is.
    pub counted_generation: u32,
}

/// A machine with the Life program in it.
#[derive(Clone, Debug)]
pub struct RunningLife {
    machine: Machine,
    program: Build,
    layout: Layout,
    gen_done: u16,
    /// `pace_begin` and `pace_end`.
    pace: Option<(u16, u16)>,
    /// Where a build that counts only what it shows has just done so.
    counts_done: Option<u16>,
    /// The addresses of [`COUNTERS`], unless the build is bare.
    counters: Option<[u16; 6]>,
}

/// The first name of [`RunningLife`].
pub type Session = RunningLife;

impl RunningLife {
    /// Loads a program that was built for `config`, and stops where `RUN` would enter it. The first
    /// [`next_generation`](Self::next_generation) then reaches generation 0.
    pub fn new(program: &Build, config: &Config, model: Model) -> Result<Self, Fault> {
        Self::on(Machine::new(model), program, config)
    }

    pub(crate) fn on(
        mut machine: Machine,
        program: &Build,
        config: &Config,
    ) -> Result<Self, Fault> {
        let prg = Prg::parse(program.prg()).map_err(Fault::Load)?;
        machine.start(&prg, None).map_err(Fault::Start)?;
        Self::entered(machine, program, config)
    }

    /// As [`new`](Self::new), on a machine that is about to enter the program already.
    pub fn entered(mut machine: Machine, program: &Build, config: &Config) -> Result<Self, Fault> {
        program.check_source()?;
        machine.set_stopping_at_unwritten(true);
        let gen_done = program.address("gen_done").ok_or(Fault::NoGenDone)?;
        let counts_done = program.address("counts_done").filter(|_| !config.bare);
        let mut counters = (!config.bare).then_some([0; 6]);
        for (address, (label, _)) in counters.iter_mut().flatten().zip(COUNTERS) {
            let label = match label {
                "counted_generation" if counts_done.is_none() => "generation",
                _ => label,
            };
            *address = program.address(label).ok_or(Fault::NoCounter(label))?;
        }
        Ok(Self {
            machine,
            program: program.clone(),
            layout: Layout::new(config),
            gen_done,
            pace: program
                .address("pace_begin")
                .zip(program.address("pace_end")),
            counts_done,
            counters,
        })
    }

    /// The machine.
    pub fn machine(&self) -> &Machine {
        &self.machine
    }

    /// The machine, to press its keys, give it a disk or run it for a while.
    pub fn machine_mut(&mut self) -> &mut Machine {
        &mut self.machine
    }

    /// Runs until the program next reaches `gen_done`, looking at every opcode on the way.
    pub fn next_generation(&mut self) -> Result<Timing, Fault> {
        self.run_generation(|_| Ok(()))
    }

    /// [`Self::next_generation`], calling `counted` wherever the counts are published.
    pub(crate) fn run_generation(
        &mut self,
        mut counted: impl FnMut(Counters) -> Result<(), Fault>,
    ) -> Result<Timing, Fault> {
        let (cpu, start) = (self.machine.cpu_cycles(), self.machine.elapsed_cycles());
        let (mut waiting, mut wait_began) = (0, None);
        loop {
            let now = self.machine.elapsed_cycles();
            let step = self.machine.step();
            if let Some(stop) = step.stop {
                return Err(self.stopped(stop));
            }
            if step.interrupt.is_none() {
                if is_unstable(step.bytes[0]) {
                    return Err(self.program.unstable_fault(step.pc, step.bytes[0]));
                }
                match self.pace {
                    Some((begin, _)) if step.pc == begin => _ = wait_began.get_or_insert(now),
                    Some((_, end)) if step.pc == end => {
                        waiting += wait_began.take().map_or(0, |began| now - began);
                    }
                    _ => {}
                }
            }
            let pc = self.machine.registers().pc;
            if Some(pc) == self.counts_done && !self.machine.interrupt_due() {
                self.counters().map_or(Ok(()), &mut counted)?;
            }
            if pc == self.gen_done && !self.machine.interrupt_due() {
                return Ok(Timing {
                    cpu: self.machine.cpu_cycles() - cpu,
                    elapsed: self.machine.elapsed_cycles() - start,
                    waiting,
                });
            }
            // Where an interrupt is about to come, the program is not merely passing through one.
            let overdue = (now - start).saturating_sub(HANG_CYCLES);
            if overdue > 0 && self.machine.interrupt_due() || overdue > HANG_GRACE {
                let place = self.program.place(pc);
                return Err(Fault::Hang {
                    cycles: HANG_CYCLES,
                    place,
                });
            }
        }
    }

    /// Whether the counts are published at `counts_done`, and not at every `gen_done`.
    pub(crate) fn counts_late(&self) -> bool {
        self.counts_done.is_some()
    }

    /// The bytes of one of the [`COUNTERS`].
    pub(crate) fn counter_bytes(&self, name: &str) -> Vec<u16> {
        let mut counters = self.counters.iter().flatten().zip(COUNTERS);
        let found = counters.find(|(_, (label, _))| *label == name);
        let bytes = found.map(|(&first, (_, length))| (first..=u16::MAX).take(length.into()));
        bytes.into_iter().flatten().collect()
    }

    pub(crate) fn layout(&self) -> &Layout {
        &self.layout
    }

    fn stopped(&self, stop: Stop) -> Fault {
        match stop {
            Stop::Jam { address, opcode } => Fault::Jam {
                opcode,
                place: self.program.place(address),
            },
            _ => Fault::Stopped(stop),
        }
    }

    /// What the VIC-II would show if the program stayed where it is, once the next frame
    /// interrupt has flipped the screens.
    pub fn picture(&self) -> Frame {
        let (model, line) = (self.machine.model(), self.machine.raster().line);
        if self.counters.is_none() || WINDOW_LINES.contains(&line) {
            return self.machine.still_frame();
        }
        let (frame, a_line) = (model.cycles_per_frame(), model.cycles_per_line());
        let [now, top] = [line, WINDOW_LINES.start].map(|line| u32::from(line) * a_line);
        self.machine
            .still_frame_after(((frame + top - now) % frame).into())
    }

    /// The field in the [`picture`](Self::picture).
    pub fn field(&self) -> Result<Field, PictureError> {
        self.field_in(&self.picture())
    }

    /// The field in any picture of this program. A cell is alive when its pixels are not black.
    pub fn field_in(&self, frame: &Frame) -> Result<Field, PictureError> {
        self.layout.read(|y| frame.window_row(y))
    }

    /// The counters, which a bare build lacks. `generation` is right at `gen_done`. The counts
    /// are right at `counts_done`, or without that label at `gen_done`.
    pub fn counters(&self) -> Option<Counters> {
        let (addresses, ram) = (self.counters?, self.machine.ram());
        let [
            generation,
            population,
            births,
            deaths,
            gen_cycles,
            counted_generation,
        ] = std::array::from_fn(|index| {
            let byte = |offset| ram[usize::from(addresses[index].wrapping_add(offset))];
            let from_the_top = (0..COUNTERS[index].1).rev().map(byte);
            from_the_top.fold(0, |value, byte| value << 8 | u32::from(byte))
        });
        Some(Counters {
            generation,
            population,
            births,
            deaths,
            gen_cycles,
            counted_generation,
        })
    }
}
