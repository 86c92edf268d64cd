//! One executed instruction, and how a trace shows it.

use std::fmt::Write;

use green64_asm::MapEntry;
use green64_c64::{Area, Interrupt, Machine, Raster, Registers, Step};
use green64_isa::Instruction;

use crate::Program;

/// The names of the columns of [`Executed::describe`].
pub const TRACE_HEADING: &str =
    "     cycle line/cy  pc    instruction    took    A  X  Y SP flags   source";

/// A step of the CPU, with the state before it.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Executed {
    /// What ran, and how long it took.
    pub step: Step,
    /// The elapsed cycles before it.
    pub cycle: u64,
    /// The beam before it.
    pub raster: Raster,
    /// The registers before it.
    pub registers: Registers,
    /// Whether it ran from ROM.
    pub in_rom: bool,
}

impl Executed {
    pub(crate) fn next(machine: &mut Machine) -> Self {
        let registers = machine.registers();
        Self {
            cycle: machine.elapsed_cycles(),
            raster: machine.raster(),
            in_rom: is_rom(machine, registers.pc),
            registers,
            step: machine.step(),
        }
    }

    /// Whether the machine stopped here instead of running anything.
    pub(crate) fn is_halt(&self) -> bool {
        self.step.cpu_cycles == 0
    }

    /// The line of source that it came from.
    pub(crate) fn source<'p>(&self, program: &'p Program) -> Option<&'p MapEntry> {
        let is_own = !self.in_rom && self.step.interrupt.is_none();
        let index = program.instruction_index(self.step.pc, self.step.bytes[0]);
        Some(&program.instructions()[index.filter(|_| is_own)?])
    }

    /// One line of a trace. Cycles lost to the VIC-II follow a `+`.
    pub fn describe(&self, program: &Program) -> String {
        let (step, Registers { a, x, y, sp, p, .. }) = (self.step, self.registers);
        let what = match step.interrupt {
            Some(Interrupt::Irq) => "(IRQ)".to_owned(),
            Some(Interrupt::Nmi) => "(NMI)".to_owned(),
            None if self.is_halt() && self.in_rom => "(end)".to_owned(),
            None => Instruction::decode(step.pc, step.bytes).to_string(),
        };
        let took = match step.stalled_cycles {
            0 => step.cpu_cycles.to_string(),
            lost => format!("{}+{lost}", step.cpu_cycles),
        };
        let mut line = format!(
            "{:10} {:4}/{:02}  {:04x}  {what:14} {took:6} {a:02x} {x:02x} {y:02x} {sp:02x} {}",
            self.cycle,
            self.raster.line,
            self.raster.cycle,
            step.pc,
            flags(p),
        );
        if let Some(source) = self.source(program) {
            let _ = write!(line, "  {}", source_line(source));
        } else if self.in_rom {
            line += "  (ROM)";
        } else if let Some(label) = program.label(step.pc) {
            let _ = write!(line, "  {label}");
        }
        line
    }
}

/// `file:line  text`, with the text's spacing closed up.
pub(crate) fn source_line(entry: &MapEntry) -> String {
    let words: Vec<&str> = entry.text.split_whitespace().collect();
    let place = &entry.location;
    format!("{}:{}  {}", place.file, place.line, words.join(" "))
}

/// Whether BASIC or the KERNAL is banked in at an address.
pub(crate) fn is_rom(machine: &Machine, address: u16) -> bool {
    matches!(machine.area(address), Area::Basic | Area::Kernal)
}

/// `NVDIZC`, with a dot for each flag that is clear.
fn flags(p: u8) -> String {
    let letters = "NVDIZC".chars().zip([7, 6, 3, 2, 1, 0]);
    letters
        .map(|(letter, bit)| if p >> bit & 1 == 1 { letter } else { '.' })
        .collect()
}

/// The registers on one line.
pub fn describe_registers(registers: Registers) -> String {
    let Registers { a, x, y, sp, p, pc } = registers;
    format!(
        "PC=${pc:04x} A=${a:02x} X=${x:02x} Y=${y:02x} SP=${sp:02x} {}",
        flags(p)
    )
}
