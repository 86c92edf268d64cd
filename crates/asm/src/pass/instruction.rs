//! Encodes instructions.

use green64_isa::{Mode, OPCODES};

use super::Assembler;
use crate::diagnostic::Problem;
use crate::syntax::{Atom, Expression, Instruction, Part};

impl Assembler<'_> {
    #[inline]
    pub(super) fn instruction(&mut self, instruction: Instruction) {
        // The first pass needs only sizes. Strict mode also judges what is known during it.
        let is_sizing = self.symbols.pass() == 1 && !self.options.strict;
        let (opcode, operand, size) = match instruction {
            Instruction::Immediate(..) | Instruction::Branch(..) | Instruction::ZeroPage(..)
                if is_sizing =>
            {
                (0, 0, 2)
            }
            Instruction::Absolute(..) if is_sizing => (0, 0, 3),
            Instruction::Implied(opcode) => (opcode, 0, 1),
            Instruction::Immediate(opcode, value) => (opcode, self.immediate_byte(value).into(), 2),
            Instruction::Branch(opcode, target) => (opcode, self.branch_offset(target), 2),
            Instruction::ZeroPage(opcode, address) => (opcode, self.zero_page(opcode, address), 2),
            Instruction::Absolute(opcode, address) => (opcode, self.absolute(opcode, address), 3),
            Instruction::Either(short, long, address) => match self.evaluate(address) {
                Ok(value @ 0..=0xff) => (short, value, 2),
                Ok(value) => {
                    if value > 0xffff {
                        self.suspect_wide_address(address, value);
                    }
                    (long, value, 3)
                }
                Err(_) if address.part == Part::Whole => (long, 0, 3),
                Err(_) => (short, 0, 2),
            },
        };
        let [low, high, ..] = operand.to_le_bytes();
        self.emit(&[opcode, low, high][..size], true);
    }

    fn branch_offset(&mut self, target: Expression) -> i64 {
        let Ok(address) = self.evaluate(target) else {
            return 0;
        };
        let distance = address.wrapping_sub(i64::from(self.here) + 2);
        let offset = i64::from(distance as i16);
        if !(-128..=127).contains(&offset) {
            self.error(self.tree.span(target), |_| {
                let excess = (offset - 127).max(-128 - offset);
                let bytes = if excess == 1 { "byte" } else { "bytes" };
                let way = if offset < 0 { "back" } else { "ahead" };
                Problem::error(format!("the branch is out of range by {excess} {bytes}")).help(
                    format!(
                        "${:04x} is {} bytes {way}, and a branch reaches 128 back or 127 ahead; \
                     use the opposite branch over a `jmp`",
                        address as u16,
                        offset.abs(),
                    ),
                )
            });
        } else if offset != distance && self.options.strict {
            self.error(self.tree.span(target), |_| {
                Problem::not_in_tmpx("a branch that wraps past $ffff")
            });
        }
        offset
    }

    fn zero_page(&mut self, opcode: u8, address: Expression) -> i64 {
        let Ok(value) = self.evaluate(address) else {
            self.refuse_forward_index(opcode, address);
            return 0;
        };
        if !(0..=0xff).contains(&value) && !self.wraps_to_byte(address, value) {
            self.error(self.tree.span(address), |this| {
                let subject = match this.tree.lone_atom(address) {
                    Some(Atom::Name(name)) => format!("`{}`", this.tree.names.text(name)),
                    _ => "the address".to_owned(),
                };
                let value = if value < 0 {
                    value.to_string()
                } else {
                    format!("${value:04x}")
                };
                Problem::error(format!("{subject} is {value}, but must be below $100"))
                    .advice("this addressing mode works only on the zero page")
            });
        }
        value
    }

    fn absolute(&mut self, opcode: u8, address: Expression) -> i64 {
        let value = self.evaluate(address).unwrap_or(0);
        if value > 0xffff {
            self.suspect_wide_address(address, value);
        }
        if value & 0xff == 0xff && OPCODES[usize::from(opcode)].mode == Mode::Indirect {
            self.suspect_split_pointer(address, value as u16);
        }
        value
    }
}
