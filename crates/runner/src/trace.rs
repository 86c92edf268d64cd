//! One executed instruction, and how a trace shows it.

use std::fmt::Write;

use green64_asm::MapEntry;
use green64_c64::{Area, Interrupt, Machine, Raster, Registers, Step, Stop};
use green64_isa::{Instruction, Mnemonic, Mode, OPCODES};

use crate::Program;

/// The names of the columns of [`Executed::describe`].
pub const TRACE_HEADING: &str =
    "     cycle line/cy  pc    instruction    took    A  X  Y SP flags   operand  source";

const JSR: u8 = 0x20;

/// A step of the CPU, with the state before it.
#[derive(Clone, Copy, Debug)]
pub struct Executed {
    pub step: Step,
    /// Elapsed cycles.
    pub cycle: u64,
    pub raster: Raster,
    pub registers: Registers,
    pub in_rom: bool,
    /// The byte of memory that it worked on, if its addressing mode names one.
    operand: Option<Operand>,
    /// For a stand-in, which does all its work in its `rts`: the `jsr` that it returns from.
    pub(crate) caller: Option<u16>,
}

/// An instruction's effective address, and what it read or wrote there.
#[derive(Clone, Copy, Debug)]
struct Operand {
    address: u16,
    value: u8,
    is_written: bool,
}

impl Executed {
    pub(crate) fn next(machine: &mut Machine) -> Self {
        let registers = machine.registers();
        let mut executed = Self {
            cycle: machine.elapsed_cycles(),
            raster: machine.raster(),
            in_rom: is_rom(machine, registers.pc),
            registers,
            step: machine.step_recorded(),
            operand: None,
            caller: None,
        };
        executed.operand = executed.find_operand(machine);
        if executed.in_rom && executed.mnemonic() == Some(Mnemonic::Rts) {
            let call = machine.registers().pc.wrapping_sub(3);
            let is_call = !is_rom(machine, call) && machine.peek(call) == JSR;
            executed.caller = is_call.then_some(call);
        }
        executed
    }

    /// An instruction's last access is to its operand.
    fn find_operand(&self, machine: &Machine) -> Option<Operand> {
        let has_none = matches!(
            OPCODES[usize::from(self.step.bytes[0])].mode,
            Mode::Implied | Mode::Accumulator | Mode::Immediate | Mode::Relative
        );
        if has_none || matches!(self.mnemonic()?, Mnemonic::Jmp | Mnemonic::Jsr) || self.is_halt() {
            return None;
        }
        let write = machine.writes().last();
        let (address, value) =
            write.map_or(machine.last_read(), |write| (write.address, write.new));
        Some(Operand {
            address,
            value,
            is_written: write.is_some(),
        })
    }

    /// Its mnemonic, unless it is the entry to an interrupt handler.
    pub(crate) fn mnemonic(&self) -> Option<Mnemonic> {
        let opcode = OPCODES[usize::from(self.step.bytes[0])];
        self.step.interrupt.is_none().then_some(opcode.mnemonic)
    }

    /// Its line of source, or else its address and its disassembly.
    pub(crate) fn place(&self, program: &Program) -> String {
        let (pc, bytes) = (self.step.pc, self.step.bytes);
        match self.source(program) {
            Some(entry) => match &entry.called_from {
                Some(call) => format!("{}  (from {}:{})", source_line(entry), call.file, call.line),
                None => source_line(entry),
            },
            None if self.step.interrupt.is_some() => "the entry to an interrupt".to_owned(),
            None if self.in_rom => match self.caller {
                Some(call) => {
                    let entry = program.instruction_index(call, JSR);
                    let line = entry.map(|index| source_line(&program.instructions()[index]));
                    let from = line.unwrap_or_else(|| program.place(call));
                    format!("${pc:04X} in ROM  (from {from})")
                }
                None => format!("${pc:04X} in ROM"),
            },
            None => format!("{}  {}", program.place(pc), Instruction::decode(pc, bytes)),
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

    /// One line of a trace. Cycles lost to the VIC-II follow a `+`. The operand is
    /// `ADDRESS=READ` or `ADDRESS<WRITTEN`.
    pub fn describe(&self, program: &Program) -> String {
        let (step, Registers { a, x, y, sp, p, .. }) = (self.step, self.registers);
        let what = match step.interrupt {
            Some(Interrupt::Irq) => "(IRQ)".to_owned(),
            Some(Interrupt::Nmi) => "(NMI)".to_owned(),
            None if self.is_halt() && !matches!(step.stop, Some(Stop::Jam { .. })) => {
                "(end)".to_owned()
            }
            None => Instruction::decode(step.pc, step.bytes).to_string(),
        };
        let took = match step.stalled_cycles {
            0 => step.cpu_cycles.to_string(),
            lost => format!("{}+{lost}", step.cpu_cycles),
        };
        let operand = self.operand.map_or_else(String::new, |operand| {
            let arrow = if operand.is_written { '<' } else { '=' };
            format!("{:04x}{arrow}{:02x}", operand.address, operand.value)
        });
        let mut line = format!(
            "{:10} {:4}/{:02}  {:04x}  {what:14} {took:6} {a:02x} {x:02x} {y:02x} {sp:02x} {}  {operand:7}",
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
        line.truncate(line.trim_end().len());
        line
    }
}

/// `file:line  text`, with single spaces in the text.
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
