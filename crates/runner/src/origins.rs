//! Finds the line of source behind code that was copied, generated or unpacked.
//!
//! Each byte of RAM is marked with the line that emitted it, and the mark goes with the byte through
//! loads, stores, transfers and the stack. A mark is believed only if its line has the opcode that
//! runs, so one that is stale or belongs to data does no harm. Only a run that is stepped is
//! followed; [`Session::origins`](crate::Session::origins) catches up with one that was not.

use std::collections::BTreeMap;

use green64_asm::MapEntry;
use green64_c64::{Area, Machine};
use green64_isa::{Mnemonic, Mode, OPCODES};

use crate::source::Source;
use crate::trace::is_rom;
use crate::{Executed, Program};

/// A line of data that runs, such as `.byte $2c`, is source. A longer one is a binary file.
const LONGEST_DATA: usize = 256;

/// Where an instruction came from. A number is an index into the lines of a [`Source`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Origin {
    /// It is this line, or a copy of it.
    Line(usize),
    /// It has no line of its own. Its opcode was the operand of this one, such as `lda #$ea`.
    MadeBy(usize),
    #[default]
    Unknown,
    Rom,
}

impl Origin {
    pub(crate) fn line(self) -> Option<usize> {
        match self {
            Self::Line(line) => Some(line),
            _ => None,
        }
    }
}

/// The line that emitted a byte.
type Mark = Option<u32>;

/// Where every byte of a running program came from.
#[derive(Clone, Debug)]
pub struct Origins<'p> {
    source: &'p Source,
    memory: Vec<Mark>,
    /// A, X and Y.
    registers: [Mark; 3],
    /// The opcode that last ran at each address and its origin, until that byte is written.
    known: Vec<Option<(u8, Origin)>>,
    /// By line: the packed block that it is part of, or that it stores. A block is known by the latter.
    blocks: Vec<Mark>,
    /// The lines of packed blocks, by block and by the address that they unpack to.
    unpacked: BTreeMap<(u32, u16), u32>,
}

impl<'p> Origins<'p> {
    /// Marks the lines that lie in `machine` where they were assembled.
    pub(crate) fn new(program: &'p Program, machine: &Machine) -> Self {
        let source = program.source();
        let mut origins = Self {
            source,
            memory: vec![None; 1 << 16],
            registers: [None; 3],
            known: vec![None; 1 << 16],
            blocks: vec![None; source.lines.len()],
            unpacked: BTreeMap::new(),
        };
        let mut stream = 0;
        for (index, line) in source.lines.iter().enumerate().rev() {
            if line.is_packed {
                origins.blocks[index] = Some(stream);
                origins.blocks[stream as usize] = Some(stream);
                origins
                    .unpacked
                    .insert((stream, line.stored_at), index as u32);
                continue;
            }
            stream = index as u32;
            if lies_at(line, line.stored_at, machine) {
                origins.memory[line.stored_at.into()..][..line.bytes.len()].fill(Some(stream));
            }
        }
        origins
    }

    /// Forgets what may have changed while the machine was not followed.
    pub(crate) fn skip(&mut self) {
        self.registers = [None; 3];
        self.known.fill(None);
    }

    /// Follows a step, given the machine after it, and gives it back with its line of source.
    pub fn follow(&mut self, executed: &Executed, machine: &Machine) -> Executed {
        let executed = self.locate(executed, machine);
        if executed.step.interrupt.is_none() && !executed.in_rom {
            self.known[usize::from(executed.step.pc)] =
                Some((executed.step.bytes[0], executed.origin));
        }
        let stored = self.move_marks(&executed, machine);
        for write in machine.writes() {
            if machine.area(write.address) != Area::Io {
                let mark = self.as_unpacked(stored, write.address, write.new);
                self.memory[usize::from(write.address)] = mark.or(stored);
                self.known[usize::from(write.address)] = None;
            }
        }
        executed
    }

    /// A recent step with its line of source.
    pub(crate) fn locate(&self, executed: &Executed, machine: &Machine) -> Executed {
        let step = executed.step;
        let origin = match step.interrupt {
            Some(_) => Origin::Unknown,
            None if executed.in_rom => Origin::Rom,
            None => self.in_ram(step.pc, step.bytes[0], machine),
        };
        let caller = executed
            .caller
            .map(|(address, _)| (address, self.at(address, machine)));
        Executed {
            origin,
            caller,
            ..*executed
        }
    }

    /// The origin of the instruction that is at an address now.
    pub(crate) fn at(&self, address: u16, machine: &Machine) -> Origin {
        match is_rom(machine, address) {
            true => Origin::Rom,
            false => self.in_ram(address, machine.ram()[usize::from(address)], machine),
        }
    }

    fn in_ram(&self, address: u16, opcode: u8, machine: &Machine) -> Origin {
        match self.known[usize::from(address)] {
            Some((known, origin)) if known == opcode => origin,
            _ => self.find(address, opcode, machine),
        }
    }

    /// The address and the origin of the routine at an address. All its copies have the same.
    pub(crate) fn routine_at(&self, address: u16, machine: &Machine) -> (u16, Origin) {
        let origin = self.at(address, machine);
        match origin.line().map(|line| self.source.routine(line)) {
            Some(line) => (self.source.lines[line].address, Origin::Line(line)),
            None => (address, origin),
        }
    }

    /// Updates the marks of the registers, and gives that of the byte which the step stores.
    fn move_marks(&mut self, executed: &Executed, machine: &Machine) -> Mark {
        let loaded = || {
            let address = match OPCODES[usize::from(executed.step.bytes[0])].mode {
                Mode::Immediate => executed.step.pc.wrapping_add(1),
                _ => machine.last_read().0,
            };
            self.memory[usize::from(address)].filter(|_| machine.area(address) == Area::Ram)
        };
        let [a, x, y] = &mut self.registers;
        match executed.mnemonic()? {
            Mnemonic::Sta | Mnemonic::Pha => return *a,
            Mnemonic::Stx => return *x,
            Mnemonic::Sty => return *y,
            Mnemonic::Lda | Mnemonic::Pla => *a = loaded(),
            Mnemonic::Ldx => *x = loaded(),
            Mnemonic::Ldy => *y = loaded(),
            Mnemonic::Lax => (*a, *x) = (loaded(), loaded()),
            Mnemonic::Tax => *x = *a,
            Mnemonic::Tay => *y = *a,
            Mnemonic::Txa => *a = *x,
            Mnemonic::Tya => *a = *y,
            _ => {}
        }
        None
    }

    /// The line that a byte of a packed block becomes, if it is being put where the block has it.
    /// An unpacker takes each byte from the stream, or from any line that it has made already.
    fn as_unpacked(&self, mark: Mark, address: u16, value: u8) -> Mark {
        let block = self.blocks[mark? as usize]?;
        let mut before = self.unpacked.range((block, 0)..=(block, address));
        let (&(_, start), &line) = before.next_back()?;
        let bytes = &self.source.lines[line as usize].bytes;
        (bytes.get(usize::from(address - start)) == Some(&value)).then_some(line)
    }

    /// The instruction whose opcode has been brought to an address, if one has.
    fn copy_at(&self, address: u16, opcode: u8) -> Option<usize> {
        let index = self.memory[usize::from(address)]? as usize;
        let line = &self.source.lines[index];
        (line.is_instruction && line.bytes[0] == opcode).then_some(index)
    }

    fn find(&self, address: u16, opcode: u8, machine: &Machine) -> Origin {
        let lines = &self.source.lines;
        let is_source = |&index: &usize| lines[index].size <= LONGEST_DATA;
        let mark = self.memory[usize::from(address)].map(|line| line as usize);
        let mark = mark.filter(|&index| is_source(&index) && lines[index].bytes.contains(&opcode));
        let copy = self.copy_at(address, opcode);
        if let Some(index) = copy.filter(|&index| lines[index].address == address) {
            return Origin::Line(index);
        }
        // A line that was patched, or that came in a way that leaves no mark, is known by its own
        // bytes and by those of the lines on either side. Against a copy, it needs both sides.
        let is_there = |index: usize| {
            let (line, is_other) = (&lines[index], |copy| copy != index);
            lies_at(line, line.address, machine)
                && !self
                    .copy_at(line.address, line.bytes[0])
                    .is_some_and(is_other)
        };
        let evidence = |index: usize| {
            let follows = |first: usize, second: usize| {
                let pair = lines.get(first).zip(lines.get(second));
                pair.is_some_and(|(a, b)| usize::from(a.address) + a.size == b.address.into())
            };
            let before = index.wrapping_sub(1);
            let sides = [
                follows(before, index) && is_there(before),
                follows(index, index + 1) && is_there(index + 1),
            ];
            2 * sides.into_iter().filter(|&side| side).count() + usize::from(is_there(index))
        };
        let needed = if copy.is_some() { 4 } else { 1 };
        let here = self
            .source
            .at(address)
            .filter(|&index| lines[index].is_instruction);
        match (here.map(|index| (evidence(index), index)).max(), mark) {
            (Some((found, index)), _) if found >= needed => Origin::Line(index),
            (_, Some(index)) if copy.is_none() && lines[index].is_instruction => {
                // Code may also jump into an operand.
                match address.wrapping_sub(lines[index].address) {
                    0..=2 => Origin::Line(index),
                    _ => Origin::MadeBy(index),
                }
            }
            (_, Some(index)) if self.blocks[index] != Some(index as u32) => Origin::Line(index),
            _ => Origin::Unknown,
        }
    }
}

fn lies_at(line: &MapEntry, address: u16, machine: &Machine) -> bool {
    machine.ram()[address.into()..].starts_with(&line.bytes)
}
