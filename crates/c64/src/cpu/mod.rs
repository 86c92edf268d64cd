//! The 6510 core: registers, addressing and interrupt entry.
//!
//! Every cycle is exactly one call of [`Bus::read`] or [`Bus::write`], dummy accesses included.
//! The core keeps no time and knows no other chip.

mod alu;
mod execute;
#[cfg(test)]
mod tests;

use green64_isa::Mode;

const STACK: u16 = 0x0100;
const NMI_VECTOR: u16 = 0xfffa;
const RESET_VECTOR: u16 = 0xfffc;
const IRQ_VECTOR: u16 = 0xfffe;
/// Bit 5 of a pushed status byte, which is always set.
pub(crate) const UNUSED: u8 = 0x20;
/// Bit 4 of a pushed status byte: set by `brk` and `php`, clear in an interrupt.
const BREAK: u8 = 0x10;

/// What the core is wired to.
pub(crate) trait Bus {
    /// Spends a cycle reading.
    fn read(&mut self, address: u16) -> u8;
    /// Spends a cycle writing.
    fn write(&mut self, address: u16, value: u8);
    /// Whether an NMI has come in time to choose the vector now being fetched. Consumes it.
    fn take_nmi(&mut self) -> bool;
    /// Whether the last read had to wait for the VIC-II.
    fn was_stalled(&self) -> bool;
    /// Announces a read of an operand, as opposed to a dummy read. Takes no cycle.
    fn before_data_read(&mut self, _address: u16, _instruction: u16) {}
    /// Announces a return address that has been pushed. Takes no cycle.
    fn after_call(&mut self, _sp: u8, _with_flags: bool) {}
    /// Announces a return address that has been pulled. Takes no cycle.
    fn after_return(&mut self, _sp: u8) {}
    /// Announces an opcode whose result varies between chips. Takes no cycle.
    fn before_unstable(&mut self, _address: u16, _opcode: u8) {}
}

/// How an instruction ended, as far as that affects whether an interrupt follows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    Plain,
    /// A branch taken within its page, which does not poll for interrupts in its last cycle.
    ShortBranch,
    /// `cli` or `sei`, which poll for interrupts with the old I flag unless they are stalled.
    MaskSet {
        was_masked: bool,
    },
    /// `plp`, which polls for interrupts with the old I flag.
    MaskPulled {
        was_masked: bool,
    },
    /// `rti`, whose new I flag counts at once.
    Resumed,
    /// `brk` or an interrupt: the handler's first instruction always runs.
    Vectored,
    /// A JAM. The program counter is left on it.
    Jammed,
}

/// The 6510's registers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Registers {
    pub a: u8,
    pub x: u8,
    pub y: u8,
    pub sp: u8,
    /// The flags, `NV--DIZC`. Bits 4 and 5 do not exist: they read as 0 and are ignored when set.
    pub p: u8,
    /// The address of the next instruction.
    pub pc: u16,
}

impl Registers {
    /// The C flag in [`Registers::p`].
    pub const CARRY: u8 = 0x01;
    pub const ZERO: u8 = 0x02;
    pub const INTERRUPT_DISABLE: u8 = 0x04;
    pub const DECIMAL: u8 = 0x08;
    pub const OVERFLOW: u8 = 0x40;
    pub const NEGATIVE: u8 = 0x80;
}

/// The core's state. Each flag has a field, since they are set far more often than pushed.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Cpu {
    pub a: u8,
    pub x: u8,
    pub y: u8,
    pub sp: u8,
    pub pc: u16,
    pub carry: bool,
    pub masked: bool,
    decimal: bool,
    pub overflow: bool,
    /// N is bit 7 of this.
    sign: u8,
    /// Z is set when this is 0.
    nonzero: u8,
}

/// Where an operand is, and where it was before indexing.
#[derive(Clone, Copy)]
struct Operand {
    address: u16,
    base: u16,
}

impl Cpu {
    pub(crate) fn registers(&self) -> Registers {
        let Cpu {
            a, x, y, sp, pc, ..
        } = *self;
        let p = self.status();
        Registers { a, x, y, sp, p, pc }
    }

    pub(crate) fn set_registers(&mut self, Registers { a, x, y, sp, p, pc }: Registers) {
        (self.a, self.x, self.y, self.sp, self.pc) = (a, x, y, sp, pc);
        self.set_status(p);
    }

    #[inline(always)]
    fn status(&self) -> u8 {
        (self.sign & Registers::NEGATIVE)
            | (u8::from(self.overflow) * Registers::OVERFLOW)
            | (u8::from(self.decimal) * Registers::DECIMAL)
            | (u8::from(self.masked) * Registers::INTERRUPT_DISABLE)
            | (u8::from(self.nonzero == 0) * Registers::ZERO)
            | u8::from(self.carry)
    }

    #[inline(always)]
    fn set_status(&mut self, p: u8) {
        self.sign = p;
        self.overflow = p & Registers::OVERFLOW != 0;
        self.decimal = p & Registers::DECIMAL != 0;
        self.masked = p & Registers::INTERRUPT_DISABLE != 0;
        self.nonzero = !p & Registers::ZERO;
        self.carry = p & Registers::CARRY != 0;
    }

    /// Sets N and Z from a value, and returns it.
    #[inline(always)]
    pub(crate) fn set_nz(&mut self, value: u8) -> u8 {
        (self.sign, self.nonzero) = (value, value);
        value
    }

    /// Starts at the reset vector.
    pub(crate) fn reset(&mut self, bus: &mut impl Bus) {
        self.sp = 0xfd;
        self.jump_through(bus, RESET_VECTOR);
    }

    /// The seven cycles that enter an interrupt handler. Returns whether it is the NMI's.
    pub(crate) fn interrupt(&mut self, bus: &mut impl Bus) -> bool {
        bus.read(self.pc);
        bus.read(self.pc);
        self.enter_handler(bus, UNUSED)
    }

    #[inline(always)]
    fn enter_handler(&mut self, bus: &mut impl Bus, extra_flags: u8) -> bool {
        self.push_pc(bus);
        self.push(bus, self.status() | extra_flags);
        bus.after_call(self.sp, true);
        let nmi = bus.take_nmi();
        self.jump_through(bus, if nmi { NMI_VECTOR } else { IRQ_VECTOR });
        nmi
    }

    #[inline(always)]
    fn jump_through(&mut self, bus: &mut impl Bus, vector: u16) {
        self.masked = true;
        self.pc = read_pointer(bus, vector);
    }

    #[inline(always)]
    fn advance(&mut self) -> u16 {
        let address = self.pc;
        self.pc = address.wrapping_add(1);
        address
    }

    #[inline(always)]
    fn fetch(&mut self, bus: &mut impl Bus) -> u8 {
        bus.read(self.advance())
    }

    #[inline(always)]
    fn fetch_word(&mut self, bus: &mut impl Bus) -> u16 {
        u16::from_le_bytes([self.fetch(bus), self.fetch(bus)])
    }

    #[inline(always)]
    fn read_stack(&self, bus: &mut impl Bus) -> u8 {
        bus.read(STACK | u16::from(self.sp))
    }

    #[inline(always)]
    fn push(&mut self, bus: &mut impl Bus, value: u8) {
        bus.write(STACK | u16::from(self.sp), value);
        self.sp = self.sp.wrapping_sub(1);
    }

    #[inline(always)]
    fn push_pc(&mut self, bus: &mut impl Bus) {
        let [low, high] = self.pc.to_le_bytes();
        self.push(bus, high);
        self.push(bus, low);
    }

    #[inline(always)]
    fn pull(&mut self, bus: &mut impl Bus) -> u8 {
        self.sp = self.sp.wrapping_add(1);
        self.read_stack(bus)
    }

    /// Runs the cycles between the opcode and the access to the operand. An instruction that
    /// `only_reads` skips the indexing cycle when the index does not carry.
    #[inline(always)]
    fn locate(&mut self, bus: &mut impl Bus, mode: Mode, only_reads: bool) -> Operand {
        let address = match mode {
            Mode::Implied | Mode::Accumulator => {
                bus.read(self.pc);
                self.pc
            }
            Mode::Immediate | Mode::Relative => self.advance(),
            Mode::ZeroPage => self.fetch(bus).into(),
            Mode::ZeroPageX => self.index_zero_page(bus, self.x),
            Mode::ZeroPageY => self.index_zero_page(bus, self.y),
            Mode::Absolute => self.fetch_word(bus),
            Mode::AbsoluteX | Mode::AbsoluteY => {
                let index = if matches!(mode, Mode::AbsoluteX) {
                    self.x
                } else {
                    self.y
                };
                let base = self.fetch_word(bus);
                return add_index(bus, base, index, only_reads);
            }
            Mode::Indirect => {
                let pointer = self.fetch_word(bus);
                read_pointer(bus, pointer)
            }
            Mode::IndirectX => {
                let pointer = self.index_zero_page(bus, self.x);
                read_pointer(bus, pointer)
            }
            Mode::IndirectY => {
                let pointer = self.fetch(bus).into();
                let base = read_pointer(bus, pointer);
                return add_index(bus, base, self.y, only_reads);
            }
        };
        Operand {
            address,
            base: address,
        }
    }

    /// Reads the operand of an instruction that has been fetched.
    #[inline(always)]
    fn read_data(&self, bus: &mut impl Bus, mode: Mode, address: u16) -> u8 {
        if !matches!(mode, Mode::Immediate) {
            bus.before_data_read(address, self.pc.wrapping_sub(mode.size().into()));
        }
        bus.read(address)
    }

    #[inline(always)]
    fn index_zero_page(&mut self, bus: &mut impl Bus, index: u8) -> u16 {
        let base = self.fetch(bus);
        bus.read(base.into());
        base.wrapping_add(index).into()
    }
}

/// The address with the page of `page` and the low byte of `offset`.
#[inline(always)]
fn in_page(page: u16, offset: u16) -> u16 {
    (page & 0xff00) | (offset & 0x00ff)
}

/// Reads a pointer, whose second byte never comes from the next page.
#[inline(always)]
fn read_pointer(bus: &mut impl Bus, at: u16) -> u16 {
    u16::from_le_bytes([bus.read(at), bus.read(in_page(at, at.wrapping_add(1)))])
}

#[inline(always)]
fn add_index(bus: &mut impl Bus, base: u16, index: u8, only_reads: bool) -> Operand {
    let address = base.wrapping_add(index.into());
    let uncarried = in_page(base, address);
    if !only_reads || uncarried != address {
        bus.read(uncarried);
    }
    Operand { address, base }
}
