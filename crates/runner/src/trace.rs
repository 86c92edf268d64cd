//! One executed instruction, and how a trace shows it.

use std::fmt::Write;

use green64_c64::{Area, Interrupt, Machine, Raster, Registers, Step, Stop};
use green64_isa::{Instruction, Mnemonic, Mode, OPCODES};

use crate::Program;
use crate::origins::Origin;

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
    /// Unknown until [`Origins`](crate::Origins) has followed it.
    pub(crate) origin: Origin,
    /// The byte of memory that it worked on, if its addressing mode names one.
    pub(crate) operand: Option<Operand>,
    /// For a stand-in, which does all its work in its `rts`: the `jsr` that it returns from.
    pub(crate) caller: Option<(u16, Origin)>,
}

/// An instruction's effective address, and what it read or wrote there.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Operand {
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
            origin: Origin::Unknown,
            operand: None,
            caller: None,
        };
        executed.operand = executed.find_operand(machine);
        if executed.in_rom && executed.mnemonic() == Some(Mnemonic::Rts) {
            let call = machine.registers().pc.wrapping_sub(3);
            let is_call = !is_rom(machine, call) && machine.peek(call) == JSR;
            executed.caller = is_call.then_some((call, Origin::Unknown));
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

    /// The bytes of a pointer and the data that it read, given the machine after it: the address
    /// and the value of each, and the CPU cycles that came before.
    pub(crate) fn reads(&self, machine: &Machine) -> [Option<(u16, u8, u32)>; 3] {
        let Some(mnemonic) = self.mnemonic().filter(|_| !self.is_halt()) else {
            return [None; 3];
        };
        let [opcode, low, high] = self.step.bytes;
        let pointer = match OPCODES[usize::from(opcode)].mode {
            Mode::IndirectY => Some((low, 0, 2)),
            Mode::IndirectX => Some((low.wrapping_add(self.registers.x), 0, 3)),
            Mode::Indirect => Some((low, high, 3)),
            _ => None,
        };
        let [first, second] = [0, 1].map(|offset| {
            let (low, page, cycle) = pointer?;
            let address = u16::from_le_bytes([low.wrapping_add(offset), page]);
            Some((address, machine.peek(address), cycle + u32::from(offset)))
        });
        use Mnemonic::*;
        let cycles_from_end = match (mnemonic, self.operand) {
            (Pla | Plp, _) => Some(1),
            (Asl | Lsr | Rol | Ror | Inc | Dec | Slo | Sre | Rla | Rra | Isc | Dcp, Some(_)) => {
                Some(3)
            }
            (_, operand) => operand.filter(|operand| !operand.is_written).map(|_| 1),
        };
        let (address, value) = machine.last_read();
        let data =
            cycles_from_end.map(|back| (address, value, self.step.cpu_cycles.saturating_sub(back)));
        [first, second, data]
    }

    /// Its mnemonic, unless it is the entry to an interrupt handler.
    pub(crate) fn mnemonic(&self) -> Option<Mnemonic> {
        let opcode = OPCODES[usize::from(self.step.bytes[0])];
        self.step.interrupt.is_none().then_some(opcode.mnemonic)
    }

    /// Its line of source, or else its address and its disassembly.
    pub(crate) fn place(&self, program: &Program) -> String {
        let (pc, bytes) = (self.step.pc, self.step.bytes);
        let source = program.source();
        let code = || format!("{}  {}", program.place(pc), Instruction::decode(pc, bytes));
        match (self.origin, self.caller) {
            (Origin::Line(line), _) => match &source.lines[line].called_from {
                Some(call) => format!(
                    "{}  (from {}:{})",
                    source.describe(line),
                    call.file,
                    call.line
                ),
                None => source.describe(line),
            },
            (Origin::MadeBy(line), _) => format!("{}  (made by {})", code(), source.describe(line)),
            _ if self.step.interrupt.is_some() => "the entry to an interrupt".to_owned(),
            (_, Some((call, origin))) => {
                let from = origin
                    .line()
                    .map_or_else(|| program.place(call), |line| source.describe(line));
                format!("${pc:04X} in ROM  (from {from})")
            }
            _ if self.in_rom => format!("${pc:04X} in ROM"),
            _ => code(),
        }
    }

    /// Whether the machine stopped here instead of running anything.
    pub(crate) fn is_halt(&self) -> bool {
        self.step.cpu_cycles == 0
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
        if let Origin::Line(index) = self.origin {
            let _ = write!(line, "  {}", program.source().describe(index));
        } else if let Origin::MadeBy(index) = self.origin {
            let _ = write!(line, "  (made by {})", program.source().describe(index));
        } else if self.in_rom {
            line += "  (ROM)";
        } else if let Some(label) = program.label(step.pc) {
            let _ = write!(line, "  {label}");
        }
        line.truncate(line.trim_end().len());
        line
    }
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
