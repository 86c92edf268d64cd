//! The MOS 6510 opcode table and disassembler.
//!
//! [`OPCODES`] is the one place that says what a byte means: the assembler encodes from it, the
//! listing takes its cycle counts from it, and the emulator's timing is tested against it.

mod disassemble;
mod mnemonic;
mod table;

pub use disassemble::Instruction;
pub use mnemonic::Mnemonic;
pub use table::OPCODES;

/// How an instruction finds its operand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mode {
    /// `rts`
    Implied,
    /// `asl a`
    Accumulator,
    /// `lda #$12`
    Immediate,
    /// `lda $12`
    ZeroPage,
    /// `lda $12,x`
    ZeroPageX,
    /// `ldx $12,y`
    ZeroPageY,
    /// `lda $1234`
    Absolute,
    /// `lda $1234,x`
    AbsoluteX,
    /// `lda $1234,y`
    AbsoluteY,
    /// `jmp ($1234)`
    Indirect,
    /// `lda ($12,x)`
    IndirectX,
    /// `lda ($12),y`
    IndirectY,
    /// `bne target`
    Relative,
}

impl Mode {
    /// Bytes in an instruction of this mode, the opcode included.
    pub const fn size(self) -> u8 {
        match self {
            Mode::Implied | Mode::Accumulator => 1,
            Mode::Absolute | Mode::AbsoluteX | Mode::AbsoluteY | Mode::Indirect => 3,
            _ => 2,
        }
    }
}

/// How far a program can rely on an opcode.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// In the data sheet.
    Documented,
    /// Not in the data sheet, but the same on every NMOS 6510.
    Undocumented,
    /// Its result is reported to vary with the chip, its temperature or the VIC-II's bus use.
    Unstable,
}

/// One row of the opcode table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Opcode {
    /// The first byte of the instruction.
    pub byte: u8,
    pub mnemonic: Mnemonic,
    pub mode: Mode,
    /// Cycles when no page is crossed and no branch is taken.
    pub cycles: u8,
    /// Whether programs can rely on it.
    pub status: Status,
}

impl Opcode {
    /// Bytes in the instruction, the opcode included.
    pub const fn size(self) -> u8 {
        self.mode.size()
    }

    /// Whether indexing into the next page costs one more cycle. Only reads pay it: indexed
    /// writes always take the extra cycle, and [`Opcode::cycles`] includes it.
    pub const fn has_page_penalty(self) -> bool {
        matches!(
            (self.mode, self.cycles),
            (Mode::AbsoluteX | Mode::AbsoluteY, 4) | (Mode::IndirectY, 5)
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn table_is_in_byte_order_with_151_documented_opcodes() {
        assert!((0..=255).all(|byte| OPCODES[usize::from(byte)].byte == byte));
        let documented = OPCODES.iter().filter(|o| o.status == Status::Documented);
        assert_eq!(documented.count(), 151);
    }

    #[test]
    fn find_prefers_the_documented_twin() {
        let byte = |mnemonic, mode| Opcode::find(mnemonic, mode).map(|o| o.byte);
        assert_eq!(byte(Mnemonic::Nop, Mode::Implied), Some(0xea));
        assert_eq!(byte(Mnemonic::Sbc, Mode::Immediate), Some(0xe9));
        assert_eq!(byte(Mnemonic::Nop, Mode::AbsoluteX), Some(0x1c));
        assert_eq!(byte(Mnemonic::Sta, Mode::Immediate), None);
    }

    #[test]
    fn only_indexed_reads_pay_for_a_page_crossing() {
        let pays = |byte: usize| OPCODES[byte].has_page_penalty();
        assert!(pays(0xbd) && pays(0xb1) && pays(0xbe));
        assert!(!pays(0x9d) && !pays(0x91) && !pays(0xfe) && !pays(0xb5));
    }
}
