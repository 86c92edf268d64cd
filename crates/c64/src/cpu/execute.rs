//! What each instruction does, decoded by the one opcode table.

use green64_isa::{Mnemonic, Mnemonic::*, Mode, OPCODES, Opcode, Status};

use super::{BREAK, Bus, Cpu, Ending, Operand, UNUSED, in_page};

/// The bits of A that read as 1 in `xaa` and `lax #`. On real chips they vary.
const UNSTABLE_BITS: u8 = 0xee;

/// A `match` with an arm for each opcode, so that each is compiled with its constants folded.
macro_rules! specialise {
    ($cpu:ident, $bus:ident, $byte:ident; $($value:literal)*) => {
        match $byte {
            $($value => $cpu.execute($bus, const { OPCODES[$value] }),)*
        }
    };
}

impl Cpu {
    /// Runs one instruction, decoding it at run time: compact code, for the slow path.
    pub(crate) fn step(&mut self, bus: &mut impl Bus) -> Ending {
        let byte = self.fetch(bus);
        self.finish(bus, byte)
    }

    /// Runs the cycles that follow the fetch of an opcode.
    #[inline(never)]
    pub(crate) fn finish(&mut self, bus: &mut impl Bus, byte: u8) -> Ending {
        static TABLE: [Opcode; 256] = OPCODES;
        self.execute(bus, TABLE[usize::from(byte)])
    }

    /// The same as [`Cpu::step`], with the decoding done at compile time: for the fast path.
    #[inline(always)]
    pub(crate) fn step_inline(&mut self, bus: &mut impl Bus) -> Ending {
        let byte = self.fetch(bus);
        specialise!(self, bus, byte;
            0x00 0x01 0x02 0x03 0x04 0x05 0x06 0x07 0x08 0x09 0x0a 0x0b 0x0c 0x0d 0x0e 0x0f
            0x10 0x11 0x12 0x13 0x14 0x15 0x16 0x17 0x18 0x19 0x1a 0x1b 0x1c 0x1d 0x1e 0x1f
            0x20 0x21 0x22 0x23 0x24 0x25 0x26 0x27 0x28 0x29 0x2a 0x2b 0x2c 0x2d 0x2e 0x2f
            0x30 0x31 0x32 0x33 0x34 0x35 0x36 0x37 0x38 0x39 0x3a 0x3b 0x3c 0x3d 0x3e 0x3f
            0x40 0x41 0x42 0x43 0x44 0x45 0x46 0x47 0x48 0x49 0x4a 0x4b 0x4c 0x4d 0x4e 0x4f
            0x50 0x51 0x52 0x53 0x54 0x55 0x56 0x57 0x58 0x59 0x5a 0x5b 0x5c 0x5d 0x5e 0x5f
            0x60 0x61 0x62 0x63 0x64 0x65 0x66 0x67 0x68 0x69 0x6a 0x6b 0x6c 0x6d 0x6e 0x6f
            0x70 0x71 0x72 0x73 0x74 0x75 0x76 0x77 0x78 0x79 0x7a 0x7b 0x7c 0x7d 0x7e 0x7f
            0x80 0x81 0x82 0x83 0x84 0x85 0x86 0x87 0x88 0x89 0x8a 0x8b 0x8c 0x8d 0x8e 0x8f
            0x90 0x91 0x92 0x93 0x94 0x95 0x96 0x97 0x98 0x99 0x9a 0x9b 0x9c 0x9d 0x9e 0x9f
            0xa0 0xa1 0xa2 0xa3 0xa4 0xa5 0xa6 0xa7 0xa8 0xa9 0xaa 0xab 0xac 0xad 0xae 0xaf
            0xb0 0xb1 0xb2 0xb3 0xb4 0xb5 0xb6 0xb7 0xb8 0xb9 0xba 0xbb 0xbc 0xbd 0xbe 0xbf
            0xc0 0xc1 0xc2 0xc3 0xc4 0xc5 0xc6 0xc7 0xc8 0xc9 0xca 0xcb 0xcc 0xcd 0xce 0xcf
            0xd0 0xd1 0xd2 0xd3 0xd4 0xd5 0xd6 0xd7 0xd8 0xd9 0xda 0xdb 0xdc 0xdd 0xde 0xdf
            0xe0 0xe1 0xe2 0xe3 0xe4 0xe5 0xe6 0xe7 0xe8 0xe9 0xea 0xeb 0xec 0xed 0xee 0xef
            0xf0 0xf1 0xf2 0xf3 0xf4 0xf5 0xf6 0xf7 0xf8 0xf9 0xfa 0xfb 0xfc 0xfd 0xfe 0xff
        )
    }

    #[inline(always)]
    fn execute(&mut self, bus: &mut impl Bus, opcode: Opcode) -> Ending {
        let Opcode { mnemonic, mode, .. } = opcode;
        if matches!(opcode.status, Status::Unstable) {
            bus.before_unstable(self.pc.wrapping_sub(1), opcode.byte);
        }
        match mnemonic {
            Jsr => return self.call(bus),
            Jam => {
                self.pc = self.pc.wrapping_sub(1);
                return Ending::Jammed;
            }
            _ => {}
        }
        let operand = self.locate(bus, mode, opcode.has_page_penalty());
        let address = operand.address;
        match mnemonic {
            Nop if matches!(mode, Mode::Implied) => {}
            Nop => _ = bus.read(address),
            Adc | Alr | Anc | And | Arr | Axs | Bit | Cmp | Cpx | Cpy | Eor | Las | Lax | Lda
            | Ldx | Ldy | Ora | Sbc | Xaa => {
                self.use_operand(mnemonic, mode, self.read_data(bus, mode, address));
            }

            Asl | Lsr | Rol | Ror if matches!(mode, Mode::Accumulator) => {
                self.a = self.modify(mnemonic, self.a);
            }
            Asl | Dcp | Dec | Inc | Isc | Lsr | Rla | Rol | Ror | Rra | Slo | Sre => {
                let value = self.read_data(bus, mode, address);
                bus.write(address, value);
                bus.write(address, self.modify(mnemonic, value));
            }

            Sta => bus.write(address, self.a),
            Stx => bus.write(address, self.x),
            Sty => bus.write(address, self.y),
            Sax => bus.write(address, self.a & self.x),
            Ahx => store_masked(bus, operand, self.a & self.x),
            Shx => store_masked(bus, operand, self.x),
            Shy => store_masked(bus, operand, self.y),
            Tas => {
                self.sp = self.a & self.x;
                store_masked(bus, operand, self.sp);
            }

            Bcc | Bcs | Beq | Bmi | Bne | Bpl | Bvc | Bvs => {
                let offset = bus.read(address);
                if self.is_taken(mnemonic) {
                    return self.branch(bus, offset);
                }
            }
            Jmp => self.pc = address,
            Brk => {
                self.advance();
                self.enter_handler(bus, UNUSED | BREAK);
                return Ending::Vectored;
            }
            Pha => self.push(bus, self.a),
            Php => self.push(bus, self.status() | UNUSED | BREAK),
            Pla | Plp | Rti | Rts => return self.run_pull(bus, mnemonic),
            Cli | Sei => {
                let was_masked = self.masked;
                self.masked = matches!(mnemonic, Sei);
                return Ending::MaskSet { was_masked };
            }

            Clc => self.carry = false,
            Sec => self.carry = true,
            Cld => self.decimal = false,
            Sed => self.decimal = true,
            Clv => self.overflow = false,
            Dex => self.x = self.set_nz(self.x.wrapping_sub(1)),
            Dey => self.y = self.set_nz(self.y.wrapping_sub(1)),
            Inx => self.x = self.set_nz(self.x.wrapping_add(1)),
            Iny => self.y = self.set_nz(self.y.wrapping_add(1)),
            Tax => self.x = self.set_nz(self.a),
            Tay => self.y = self.set_nz(self.a),
            Tsx => self.x = self.set_nz(self.sp),
            Txa => self.a = self.set_nz(self.x),
            Tya => self.a = self.set_nz(self.y),
            Txs => self.sp = self.x,
            Jam | Jsr => unreachable!("handled before the operand"),
        }
        Ending::Plain
    }

    /// The instructions that only read their operand.
    #[inline(always)]
    fn use_operand(&mut self, mnemonic: Mnemonic, mode: Mode, value: u8) {
        match mnemonic {
            Lda => self.a = self.set_nz(value),
            Ldx => self.x = self.set_nz(value),
            Ldy => self.y = self.set_nz(value),
            And => self.a = self.set_nz(self.a & value),
            Eor => self.a = self.set_nz(self.a ^ value),
            Ora => self.a = self.set_nz(self.a | value),
            Adc => self.add(value),
            Sbc => self.subtract(value),
            Cmp => _ = self.compare(self.a, value),
            Cpx => _ = self.compare(self.x, value),
            Cpy => _ = self.compare(self.y, value),
            Bit => {
                (self.sign, self.nonzero) = (value, self.a & value);
                self.overflow = value & 0x40 != 0;
            }
            Alr => self.a = self.shift_right(self.a & value, false),
            Anc => {
                self.a = self.set_nz(self.a & value);
                self.carry = self.a & 0x80 != 0;
            }
            Arr => self.and_rotate(value),
            Axs => self.x = self.compare(self.a & self.x, value),
            Las => {
                self.sp = self.set_nz(self.sp & value);
                (self.a, self.x) = (self.sp, self.sp);
            }
            Lax => {
                let mask = if matches!(mode, Mode::Immediate) {
                    self.a | UNSTABLE_BITS
                } else {
                    0xff
                };
                self.a = self.set_nz(value & mask);
                self.x = self.a;
            }
            Xaa => self.a = self.set_nz((self.a | UNSTABLE_BITS) & self.x & value),
            _ => {}
        }
    }

    /// The read-modify-write instructions. The undocumented ones add an operation on the result.
    #[inline(always)]
    fn modify(&mut self, mnemonic: Mnemonic, value: u8) -> u8 {
        let result = match mnemonic {
            Asl | Slo => self.shift_left(value, false),
            Rol | Rla => self.shift_left(value, self.carry),
            Lsr | Sre => self.shift_right(value, false),
            Ror | Rra => self.shift_right(value, self.carry),
            Dec | Dcp => self.set_nz(value.wrapping_sub(1)),
            _ => self.set_nz(value.wrapping_add(1)),
        };
        let then = match mnemonic {
            Slo => Ora,
            Rla => And,
            Sre => Eor,
            Rra => Adc,
            Dcp => Cmp,
            Isc => Sbc,
            _ => Nop,
        };
        self.use_operand(then, Mode::Implied, result);
        result
    }

    #[inline(always)]
    fn is_taken(&self, branch: Mnemonic) -> bool {
        match branch {
            Bcc => !self.carry,
            Bcs => self.carry,
            Bne => self.nonzero != 0,
            Beq => self.nonzero == 0,
            Bpl => self.sign & 0x80 == 0,
            Bmi => self.sign & 0x80 != 0,
            Bvc => !self.overflow,
            _ => self.overflow,
        }
    }

    #[inline(always)]
    fn branch(&mut self, bus: &mut impl Bus, offset: u8) -> Ending {
        let from = self.pc;
        bus.read(from);
        self.pc = from.wrapping_add_signed((offset as i8).into());
        let uncarried = in_page(from, self.pc);
        if uncarried == self.pc {
            return Ending::ShortBranch;
        }
        bus.read(uncarried);
        Ending::Plain
    }

    /// `jsr` fetches the high byte of its target last, after pushing that byte's address.
    #[inline(always)]
    fn call(&mut self, bus: &mut impl Bus) -> Ending {
        let low = self.fetch(bus);
        self.read_stack(bus);
        self.push_pc(bus);
        bus.after_call(self.sp, false);
        self.pc = u16::from_le_bytes([low, bus.read(self.pc)]);
        Ending::Plain
    }

    /// The instructions that pull from the stack.
    #[inline(always)]
    fn run_pull(&mut self, bus: &mut impl Bus, mnemonic: Mnemonic) -> Ending {
        self.read_stack(bus);
        let first = self.pull(bus);
        match mnemonic {
            Pla => self.a = self.set_nz(first),
            Plp => {
                let was_masked = self.masked;
                self.set_status(first);
                return Ending::MaskPulled { was_masked };
            }
            Rti => {
                self.set_status(first);
                self.pc = u16::from_le_bytes([self.pull(bus), self.pull(bus)]);
                bus.after_return(self.sp);
                return Ending::Resumed;
            }
            _ => {
                self.pc = u16::from_le_bytes([first, self.pull(bus)]);
                bus.after_return(self.sp);
                self.fetch(bus);
            }
        }
        Ending::Plain
    }
}

/// `ahx`, `shx`, `shy` and `tas`: the value is ANDed with the base's page plus one, unless the
/// VIC-II has just had the bus, and across a page the ANDed value is also the page written to.
#[inline(always)]
fn store_masked(bus: &mut impl Bus, Operand { address, base }: Operand, value: u8) {
    let masked = value & ((base >> 8) as u8).wrapping_add(1);
    let crossed = in_page(base, address) != address;
    let target = if crossed {
        in_page(u16::from(masked) << 8, address)
    } else {
        address
    };
    let value = if bus.was_stalled() { value } else { masked };
    bus.write(target, value);
}
