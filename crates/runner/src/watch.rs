//! Shows memory: the reads and writes of chosen addresses, and the bytes at the end.

use std::fmt::Write;
use std::ops::RangeInclusive;

use green64_c64::Machine;

use crate::{Executed, Program};

/// The names of the columns of [`Watch::describe`].
pub const WATCH_HEADING: &str = "     cycle line/cy  address               old  new  source";
const BYTES_IN_ROW: usize = 16;

/// The addresses whose reads and whose writes are shown.
#[derive(Clone, Debug, Default)]
pub struct Watch {
    pub reads: Vec<RangeInclusive<u16>>,
    pub writes: Vec<RangeInclusive<u16>>,
}

impl Watch {
    pub fn is_empty(&self) -> bool {
        self.reads.is_empty() && self.writes.is_empty()
    }

    /// A line for each watched access of a step, given the machine after the step. The cycle and
    /// the beam are those of the access itself, which for a load or a store is the last.
    pub fn describe(&self, executed: &Executed, machine: &Machine, program: &Program) -> String {
        let holds = |ranges: &[RangeInclusive<u16>], address| {
            ranges.iter().any(|range| range.contains(&address))
        };
        let mut lines = String::new();
        let mut add = |address, delay: u32, values: String| {
            let (model, raster) = (machine.model(), executed.raster);
            let line_cycles = model.cycles_per_line();
            let began = u32::from(raster.line) * line_cycles + u32::from(raster.cycle);
            let beam = (began + delay) % model.cycles_per_frame();
            let _ = writeln!(
                lines,
                "{:10} {:4}/{:02}  {:21} {values}  {}",
                executed.cycle + u64::from(delay),
                beam / line_cycles,
                beam % line_cycles,
                program.place(address),
                executed.place(program),
            );
        };
        for (address, value, cycle) in executed.reads(machine).into_iter().flatten() {
            if holds(&self.reads, address) {
                let stalls = machine.stalls().iter();
                let delay = stalls.fold(cycle, |delay, stall| match stall.start <= delay {
                    true => delay + stall.len() as u32,
                    false => delay,
                });
                add(address, delay, format!("read ${value:02x}"));
            }
        }
        for write in machine.writes() {
            if holds(&self.writes, write.address) {
                let values = format!("${:02x}  ${:02x}", write.old, write.new);
                add(write.address, write.delay, values);
            }
        }
        lines
    }
}

/// The bytes in a range as lines of hexadecimal, each after its address.
pub fn describe_bytes(range: RangeInclusive<u16>, machine: &Machine, program: &Program) -> String {
    let addresses = Vec::from_iter(range);
    let rows = addresses.chunks(BYTES_IN_ROW).map(|row| {
        let bytes = row
            .iter()
            .map(|&address| format!(" {:02x}", machine.stored(address)));
        format!("{:22}{}\n", program.place(row[0]), String::from_iter(bytes))
    });
    rows.collect()
}
