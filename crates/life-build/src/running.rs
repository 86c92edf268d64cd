//! The Life program running on an emulated C64, seen as a user sees it.

use std::ops::Range;

use green64_c64::{Frame, Machine, Model, Stop};
use green64_life_model::Field;
use green64_runner::Session;

use crate::layout::Layout;
use crate::universe::{GLIDER_CELLS, GLIDER_CHANGES, Reader};
use crate::{Build, Config, Engine, Fault, PictureError, Universe};

/// A program that takes longer than this for a generation hangs. It is 20 seconds, several times
/// the slowest generation of any engine.
const HANG_CYCLES: u64 = 20_000_000;

/// More instructions than run in a frame, and so between two interrupts.
const HANG_GRACE: u32 = 10_000;

/// The labels at which a run stops to look: the end of a generation, the publishing of the counts,
/// the two ends of the wait in a paced build, and where the plane gives up.
const MARKS: [&str; 5] = [
    "gen_done",
    "counts_done",
    "pace_begin",
    "pace_end",
    "out_of_room",
];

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
    /// The living cells of `counted_generation`. This and the next two include escaped gliders.
    pub population: u32,
    /// The cells that were born in reaching it.
    pub births: u32,
    /// The cells that died in reaching it.
    pub deaths: u32,
    /// The elapsed cycles of the generation before, as timed by a CIA.
    pub gen_cycles: u32,
    /// The generation that was last counted.
    pub counted_generation: u32,
}

/// A machine with the Life program in it.
#[derive(Clone, Debug)]
pub struct RunningLife {
    pub(crate) session: Session,
    pub(crate) build: Build,
    pub(crate) layout: Layout,
    /// Where each of the [`MARKS`] is, in a build that has it.
    marks: [Option<u16>; 5],
    /// The addresses of [`COUNTERS`], unless the build is bare.
    counters: Option<[u16; 6]>,
    /// The way to the cells outside the window, on the plane.
    reader: Option<Reader>,
}

impl RunningLife {
    /// Loads a program that was built for `config`, and stops where `RUN` would enter it. The first
    /// [`next_generation`](Self::next_generation) then reaches generation 0.
    pub fn new(build: &Build, config: &Config, model: Model) -> Result<Self, Fault> {
        Self::on(Machine::new(model), build, config)
    }

    pub(crate) fn on(mut machine: Machine, build: &Build, config: &Config) -> Result<Self, Fault> {
        machine.start(build.prg(), None).map_err(Fault::Start)?;
        Self::entered(machine, build, config)
    }

    /// As [`new`](Self::new), on a machine that is about to enter the program already.
    pub fn entered(mut machine: Machine, build: &Build, config: &Config) -> Result<Self, Fault> {
        if let Some((address, opcode)) = build.unstable {
            let place = build.program().place(address);
            return Err(Fault::Unstable { opcode, place });
        }
        machine.set_stopping_at_unstable(true);
        build.address("gen_done").ok_or(Fault::NoGenDone)?;
        let needed = |label| build.address(label).ok_or(Fault::NoCounter(label));
        let mut counters = (!config.bare).then_some([0; 6]);
        for (address, (label, _)) in counters.iter_mut().flatten().zip(COUNTERS) {
            *address = needed(label)?;
            needed("counts_done")?;
        }
        let reader = (config.engine == Engine::Plane).then(|| Reader::new(build));
        Ok(Self {
            reader: reader.transpose()?,
            session: Session::new(machine),
            build: build.clone(),
            layout: Layout::new(config),
            marks: MARKS.map(|label| build.address(label)),
            counters,
        })
    }

    pub fn machine(&self) -> &Machine {
        self.session.machine()
    }

    /// The machine, to press its keys, give it a disk or run it for a while.
    pub fn machine_mut(&mut self) -> &mut Machine {
        self.session.machine_mut()
    }

    /// Runs until the program next reaches `gen_done`.
    pub fn next_generation(&mut self) -> Result<Timing, Fault> {
        self.run_generation(|_| Ok(()))
    }

    /// [`Self::next_generation`], calling `counted` wherever the counts are published.
    pub(crate) fn run_generation(
        &mut self,
        mut counted: impl FnMut(Counters) -> Result<(), Fault>,
    ) -> Result<Timing, Fault> {
        let (cpu, start) = (self.machine().cpu_cycles(), self.machine().elapsed_cycles());
        let breakpoints: Vec<u16> = self.marks.into_iter().flatten().collect();
        let (mut elapsed, mut waiting, mut wait_began) = (0, 0, None);
        loop {
            let address = match self
                .session
                .run(HANG_CYCLES.saturating_sub(elapsed), &breakpoints)
            {
                Stop::Breakpoint(address) => address,
                Stop::Limit => return Err(self.hang()),
                stop => return Err(Fault::Stopped(stop)),
            };
            elapsed = self.machine().elapsed_cycles() - start;
            let [is_done, is_counted, begins_wait, ends_wait, is_full] =
                self.marks.map(|mark| mark == Some(address));
            if is_full {
                return Err(Fault::OutOfRoom);
            }
            if is_counted {
                self.counters().map_or(Ok(()), &mut counted)?;
            }
            if is_done && elapsed > 0 {
                let cpu = self.machine().cpu_cycles() - cpu;
                return Ok(Timing {
                    cpu,
                    elapsed,
                    waiting,
                });
            } else if begins_wait {
                wait_began.get_or_insert(elapsed);
            } else if ends_wait {
                waiting += wait_began.take().map_or(0, |began| elapsed - began);
            }
        }
    }

    /// Runs on to where an interrupt is due, so that the place is not merely within a handler.
    fn hang(&mut self) -> Fault {
        for _ in 0..HANG_GRACE {
            if self.machine().interrupt_due() || self.session.run(1, &[]) != Stop::Limit {
                break;
            }
        }
        let place = self.build.program().place(self.machine().registers().pc);
        Fault::Hang {
            cycles: HANG_CYCLES,
            place,
        }
    }

    /// The bytes of one of the [`COUNTERS`].
    pub(crate) fn counter_bytes(&self, name: &str) -> Vec<u16> {
        let mut counters = self.counters.iter().flatten().zip(COUNTERS);
        let found = counters.find(|(_, (label, _))| *label == name);
        let bytes = found.map(|(&first, (_, length))| (first..=u16::MAX).take(length.into()));
        bytes.into_iter().flatten().collect()
    }

    /// What the VIC-II would show if the program stayed where it is, once the next frame
    /// interrupt has flipped the screens.
    pub fn picture(&self) -> Frame {
        let (model, line) = (self.machine().model(), self.machine().raster().line);
        if self.counters.is_none() || WINDOW_LINES.contains(&line) {
            return self.machine().still_frame();
        }
        let (frame, a_line) = (model.cycles_per_frame(), model.cycles_per_line());
        let [now, top] = [line, WINDOW_LINES.start].map(|line| u32::from(line) * a_line);
        self.machine()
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

    /// On the plane, every cell there is. The engine must be between two steps, or stopped.
    pub fn universe(&self) -> Result<Option<Universe>, Fault> {
        let read = |reader: Reader| reader.read(self.machine());
        self.reader.map(read).transpose()
    }

    /// How many gliders have left the plane.
    pub fn escaped_gliders(&self) -> u32 {
        let count = |reader: Reader| reader.escaped_gliders(self.machine());
        self.reader.map_or(0, count)
    }

    /// The counters, which a bare build lacks. `generation` is right at `gen_done`. The counts
    /// are right at `counts_done`.
    pub fn counters(&self) -> Option<Counters> {
        let (addresses, ram) = (self.counters?, self.machine().ram());
        let value = |index: usize| {
            let byte = |offset| ram[usize::from(addresses[index].wrapping_add(offset))];
            let from_the_top = (0..COUNTERS[index].1).rev().map(byte);
            from_the_top.fold(0, |value, byte| value << 8 | u32::from(byte))
        };
        let gliders = self.escaped_gliders();
        Some(Counters {
            generation: value(0),
            population: value(1) + gliders * GLIDER_CELLS,
            births: value(2) + gliders * GLIDER_CHANGES,
            deaths: value(3) + gliders * GLIDER_CHANGES,
            gen_cycles: value(4),
            counted_generation: value(5),
        })
    }
}
