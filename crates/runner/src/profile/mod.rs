//! Counts what each instruction and each routine really cost.

mod calls;
mod listing;
mod report;

use std::ops::AddAssign;

use green64_c64::Machine;
use green64_isa::{Mode, OPCODES};

use crate::Executed;
use calls::Calls;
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

/// Where code runs. ROM and the RAM beneath it are different places.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Place {
    in_rom: bool,
    address: u16,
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
    /// RAM, then ROM.
    sites: Vec<Site>,
    /// The seven cycles of each entry to a handler, which belong to no instruction.
    interrupts: Cost,
    calls: Calls,
}

impl Default for Profile {
    fn default() -> Self {
        Self {
            sites: vec![Site::default(); 2 << 16],
            interrupts: Cost::default(),
            calls: Calls::default(),
        }
    }
}

impl Profile {
    /// Counts a step, given the machine after it.
    pub fn record(&mut self, executed: &Executed, machine: &Machine) {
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
            let site = &mut self.sites[usize::from(executed.in_rom) << 16 | usize::from(step.pc)];
            site.cost += cost;
            site.bytes = step.bytes;
        }
        self.calls.record(executed, machine);
    }

    /// How often the instruction at an address in RAM ran.
    pub fn hits(&self, address: u16) -> u64 {
        self.sites[usize::from(address)].cost.hits
    }

    /// Every place at which something ran, in order.
    fn visited(&self) -> impl Iterator<Item = (Place, &Site)> {
        let sites = self.sites.iter().enumerate();
        sites
            .filter(|(_, site)| site.cost.hits > 0)
            .map(|(index, site)| {
                let (in_rom, address) = (index > 0xffff, index as u16);
                (Place { in_rom, address }, site)
            })
    }
}
