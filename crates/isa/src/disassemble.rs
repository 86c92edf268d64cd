//! Bytes back to assembly text.

use std::fmt;

use crate::{Mode, OPCODES, Opcode};

/// A decoded instruction. It displays as source text, such as `lda $1234,x`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Instruction {
    /// The row of the opcode table.
    pub opcode: Opcode,
    /// The value or address that the instruction names; for a branch, its target.
    pub operand: u16,
}

impl Instruction {
    /// Decodes the instruction at `address`. Bytes past its end are ignored.
    pub fn decode(address: u16, [byte, low, high]: [u8; 3]) -> Instruction {
        let opcode = OPCODES[usize::from(byte)];
        let operand = match (opcode.mode, opcode.size()) {
            (Mode::Relative, _) => address
                .wrapping_add(2)
                .wrapping_add_signed(low.cast_signed().into()),
            (_, 1) => 0,
            (_, 2) => low.into(),
            _ => u16::from_le_bytes([low, high]),
        };
        Instruction { opcode, operand }
    }
}

impl fmt::Display for Instruction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = self.opcode.mnemonic.name();
        let value = self.operand;
        f.pad(&match self.opcode.mode {
            Mode::Implied => name.to_owned(),
            Mode::Accumulator => format!("{name} a"),
            Mode::Immediate => format!("{name} #${value:02x}"),
            Mode::ZeroPage => format!("{name} ${value:02x}"),
            Mode::ZeroPageX => format!("{name} ${value:02x},x"),
            Mode::ZeroPageY => format!("{name} ${value:02x},y"),
            Mode::Absolute | Mode::Relative => format!("{name} ${value:04x}"),
            Mode::AbsoluteX => format!("{name} ${value:04x},x"),
            Mode::AbsoluteY => format!("{name} ${value:04x},y"),
            Mode::Indirect => format!("{name} (${value:04x})"),
            Mode::IndirectX => format!("{name} (${value:02x},x)"),
            Mode::IndirectY => format!("{name} (${value:02x}),y"),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shows_operands_and_branch_targets() {
        let text = |bytes| Instruction::decode(0x1000, bytes).to_string();
        assert_eq!(text([0xbd, 0x34, 0x12]), "lda $1234,x");
        assert_eq!(text([0xb1, 0x34, 0x12]), "lda ($34),y");
        assert_eq!(text([0xd0, 0xfe, 0x00]), "bne $1000");
        assert_eq!(text([0x60, 0xff, 0xff]), "rts");
    }
}
