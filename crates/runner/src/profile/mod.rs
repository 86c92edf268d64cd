//! Counts what each instruction and each routine really cost.

mod beam;
mod calls;
mod canvas;
mod compare;
mod frames;
mod listing;
mod raster;
mod report;

use std::convert::Infallible;
use std::ops::AddAssign;

use green64_c64::{Interrupt, Machine};
use green64_isa::{Mode, OPCODES};
use indexmap::IndexMap;

use crate::origins::Origin;
use crate::{Executed, Observer, Origins};
pub use beam::BEAM_PALETTE;
use calls::Calls;
pub use compare::{Costs, NotAProfile};
use frames::Frames;
use raster::Handlers;
pub use report::ProfileText;

/// A taken branch that crosses a page takes this long.
const CROSSING_BRANCH_CYCLES: u32 = 4;

/// The cost of one instruction, or the sum for several.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Cost {
    hits: u64,
    /// CPU cycles, with the page penalties.
    cycles: u64,
    page_penalties: u64,
    /// Lost to the VIC-II.
    stalled: u64,
}

impl AddAssign for Cost {
    fn add_assign(&mut self, other: Self) {
        self.hits += other.hits;
        self.cycles += other.cycles;
        self.page_penalties += other.page_penalties;
        self.stalled += other.stalled;
    }
}

/// Where code runs, and where it came from. Overlays and ROM make several places of one address.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Place {
    address: u16,
    origin: Origin,
}

/// What ran at one place.
#[derive(Clone, Copy, Debug, Default)]
struct Site {
    cost: Cost,
    /// The instruction as it last was.
    bytes: [u8; 3],
}

/// The costs of a run. Its size does not grow with the length of the run.
#[derive(Clone, Debug)]
pub struct Profile {
    sites: IndexMap<Place, Site>,
    /// For each address, the index of the site that last ran there.
    latest: Vec<usize>,
    /// The seven cycles of each entry to a handler, which belong to no instruction.
    interrupts: Cost,
    calls: Calls,
    frames: Frames,
    handlers: Handlers,
}

impl Default for Profile {
    fn default() -> Self {
        Self {
            sites: IndexMap::new(),
            latest: vec![0; 1 << 16],
            interrupts: Cost::default(),
            calls: Calls::default(),
            frames: Frames::default(),
            handlers: Handlers::default(),
        }
    }
}

impl Profile {
    /// Counts a step that `origins` has followed, given the machine after it.
    pub fn record(&mut self, executed: &Executed, machine: &Machine, origins: &Origins) {
        if executed.is_halt() {
            return;
        }
        let step = executed.step;
        let mut cost = Cost {
            hits: 1,
            cycles: step.cpu_cycles.into(),
            page_penalties: 0,
            stalled: step.stalled_cycles.into(),
        };
        if step.interrupt.is_some() {
            self.interrupts += cost;
        } else {
            let opcode = OPCODES[usize::from(step.bytes[0])];
            let crossed = match opcode.mode {
                Mode::Relative => step.cpu_cycles == CROSSING_BRANCH_CYCLES,
                _ => opcode.has_page_penalty() && step.cpu_cycles > opcode.cycles.into(),
            };
            cost.page_penalties = crossed.into();
            let site = self.site(executed, machine);
            site.cost += cost;
            site.bytes = step.bytes;
        }
        let running = self.calls.record(executed, machine, origins);
        let frame = self.frames.number();
        self.frames.record(executed, machine, running);
        if self.frames.number() != frame {
            self.calls.end_frame(frame);
        }
        match machine.raster_interrupt() {
            Some((line, true)) if step.interrupt == Some(Interrupt::Irq) => {
                (self.handlers).record(running.routine, line, self.frames.clock(), machine.model());
            }
            Some(_) => {}
            None => self.handlers.pause(),
        }
    }

    fn site(&mut self, executed: &Executed, machine: &Machine) -> &mut Site {
        let (address, origin) = (executed.step.pc, executed.origin);
        let (place, latest) = (
            Place { address, origin },
            &mut self.latest[usize::from(address)],
        );
        if self
            .sites
            .get_index(*latest)
            .is_none_or(|(known, _)| *known != place)
        {
            let entry = self.sites.entry(place);
            *latest = entry.index();
            entry.or_default();
            self.frames.meet(executed, machine);
        }
        &mut self.sites[*latest]
    }

    /// How often an instruction ran at an address in RAM.
    pub fn hits(&self, address: u16) -> u64 {
        let sites = self.sites.iter();
        let here =
            sites.filter(|(place, _)| place.address == address && place.origin != Origin::Rom);
        here.map(|(_, site)| site.cost.hits).sum()
    }

    /// Every place at which something ran, in order, with ROM last.
    fn visited(&self) -> impl Iterator<Item = (Place, &Site)> {
        let mut sites = Vec::from_iter(self.sites.iter().map(|(&place, site)| (place, site)));
        sites.sort_by_key(|&(place, _)| (place.origin == Origin::Rom, place));
        sites.into_iter()
    }
}

/// An observer that only makes a profile.
pub struct Profiler<'p> {
    origins: Origins<'p>,
    pub profile: Profile,
}

impl<'p> Profiler<'p> {
    /// Takes the [`Session::origins`](crate::Session::origins) of the run that it will observe.
    pub fn new(origins: Origins<'p>) -> Self {
        let profile = Profile::default();
        Self { origins, profile }
    }
}

impl Observer for Profiler<'_> {
    type Error = Infallible;

    fn wants_steps(&self) -> bool {
        true
    }

    fn step(&mut self, executed: &Executed, machine: &Machine) -> Result<(), Infallible> {
        let executed = self.origins.follow(executed, machine);
        self.profile.record(&executed, machine, &self.origins);
        Ok(())
    }
}
