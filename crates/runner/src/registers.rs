//! The CPU's registers and flags, by the names that specs and conditions give them.

use green64_c64::Registers;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Register {
    A,
    X,
    Y,
    Sp,
    Pc,
    Flag(u8),
}

pub(crate) const REGISTERS: [(&str, Register); 11] = [
    ("a", Register::A),
    ("x", Register::X),
    ("y", Register::Y),
    ("sp", Register::Sp),
    ("pc", Register::Pc),
    ("carry", Register::Flag(Registers::CARRY)),
    ("zero", Register::Flag(Registers::ZERO)),
    ("negative", Register::Flag(Registers::NEGATIVE)),
    ("overflow", Register::Flag(Registers::OVERFLOW)),
    ("decimal", Register::Flag(Registers::DECIMAL)),
    (
        "interrupt_disable",
        Register::Flag(Registers::INTERRUPT_DISABLE),
    ),
];

impl Register {
    pub(crate) fn name(self) -> &'static str {
        let named = REGISTERS.iter().find(|(_, register)| *register == self);
        named.map_or("", |(name, _)| name)
    }

    pub(crate) fn bytes(self) -> usize {
        if self == Self::Pc { 2 } else { 1 }
    }

    pub(crate) fn get(self, registers: Registers) -> u16 {
        match self {
            Self::A => registers.a.into(),
            Self::X => registers.x.into(),
            Self::Y => registers.y.into(),
            Self::Sp => registers.sp.into(),
            Self::Pc => registers.pc,
            Self::Flag(mask) => (registers.p & mask != 0).into(),
        }
    }

    pub(crate) fn set(self, registers: &mut Registers, value: u16) {
        let byte = value as u8;
        match self {
            Self::A => registers.a = byte,
            Self::X => registers.x = byte,
            Self::Y => registers.y = byte,
            Self::Sp => registers.sp = byte,
            Self::Pc => registers.pc = value,
            Self::Flag(mask) => registers.p = registers.p & !mask | (mask * byte),
        }
    }
}
