//! Tests of the core alone, on flat RAM that records every bus cycle.

mod vectors;

use green64_isa::{Mnemonic, Mode, OPCODES};

use super::{Bus, Cpu, Ending, Registers};

/// An address, a value, and `r` or `w`.
type Cycle = (u16, u8, char);

struct Flat {
    ram: Vec<u8>,
    trace: Vec<Cycle>,
}

impl Bus for Flat {
    fn read(&mut self, address: u16) -> u8 {
        let value = self.ram[usize::from(address)];
        self.trace.push((address, value, 'r'));
        value
    }

    fn write(&mut self, address: u16, value: u8) {
        self.ram[usize::from(address)] = value;
        self.trace.push((address, value, 'w'));
    }

    fn take_nmi(&mut self) -> bool {
        false
    }

    fn was_stalled(&self) -> bool {
        false
    }
}

impl Flat {
    fn new() -> Flat {
        Flat {
            ram: vec![0; 0x10000],
            trace: Vec::new(),
        }
    }

    fn put(&mut self, address: u16, bytes: &[u8]) {
        self.ram[usize::from(address)..][..bytes.len()].copy_from_slice(bytes);
    }

    fn step(&mut self, registers: Registers) -> (Registers, Ending) {
        let mut cpu = Cpu::default();
        cpu.set_registers(registers);
        self.trace.clear();
        let ending = cpu.step(self);
        (cpu.registers(), ending)
    }
}

const START: Registers = Registers {
    a: 0x11,
    x: 0x20,
    y: 0x30,
    sp: 0xf0,
    p: 0,
    pc: 0x10f0,
};

/// Runs an immediate-mode opcode on A.
fn calculate(bus: &mut Flat, opcode: u8, a: u8, operand: u8, p: u8) -> Registers {
    bus.put(START.pc, &[opcode, operand]);
    bus.step(Registers { a, p, ..START }).0
}

/// Calls `check` after each of 500 runs of an opcode on random registers and memory. The
/// generator is written out here because the digests depend on its exact sequence.
fn random_cases(opcode: u8, mut check: impl FnMut(Registers, Registers, &[Cycle])) {
    let mut state = u64::from(opcode);
    let mut random = move || {
        state = state
            .wrapping_mul(6_364_136_223_846_793_005)
            .wrapping_add(1_442_695_040_888_963_407);
        (state >> 56) as u8
    };
    let mut bus = Flat::new();
    bus.ram.fill_with(&mut random);
    for _ in 0..500 {
        let [a, x, y, sp, p, low, high] = std::array::from_fn(|_| random());
        let before = Registers {
            a,
            x,
            y,
            sp,
            p,
            pc: u16::from_le_bytes([low, high]),
        };
        bus.put(before.pc, &[opcode]);
        let (after, _) = bus.step(before);
        check(before, after, &bus.trace);
    }
}

/// The digests were recorded from a core that passed all the shared vectors, and keep every
/// opcode's results, flags and bus cycles pinned where those are absent.
#[test]
fn every_opcode_keeps_its_results_and_bus_cycles() {
    let digest = |opcode: u8| {
        let mut hash = 0x811c_9dc5_u32;
        random_cases(opcode, |_, Registers { a, x, y, sp, p, pc }, trace| {
            let cycles = trace
                .iter()
                .flat_map(|&(address, value, kind)| [address, value.into(), kind as u16]);
            for word in [a, x, y, sp, p]
                .map(u16::from)
                .into_iter()
                .chain([pc])
                .chain(cycles)
            {
                hash = (hash ^ u32::from(word)).wrapping_mul(0x0100_0193);
            }
        });
        format!("{hash:08x}")
    };
    let recorded: Vec<&str> = include_str!("digests.txt").split_whitespace().collect();
    for opcode in 0..=255 {
        assert_eq!(
            digest(opcode),
            recorded[usize::from(opcode)],
            "opcode ${opcode:02x}"
        );
    }
}

#[test]
fn cycles_are_those_of_the_opcode_table() {
    let timed = |mnemonic, mode| mnemonic != Mnemonic::Jam && mode != Mode::Relative;
    for opcode in OPCODES
        .into_iter()
        .filter(|opcode| timed(opcode.mnemonic, opcode.mode))
    {
        random_cases(opcode.byte, |before, _, trace| {
            let (low, index) = match opcode.mode {
                Mode::AbsoluteX => (trace[1].1, before.x),
                Mode::AbsoluteY => (trace[1].1, before.y),
                Mode::IndirectY => (trace[2].1, before.y),
                _ => (0, 0),
            };
            let penalty = opcode.has_page_penalty() && low.checked_add(index).is_none();
            assert_eq!(
                trace.len(),
                usize::from(opcode.cycles) + usize::from(penalty),
                "{opcode:?}"
            );
        });
    }
}

#[test]
fn dummy_accesses_go_where_the_chip_sends_them() {
    let cases: [(&[u8], &str); 18] = [
        (&[0xe8], "r10f1"),
        (&[0xb5, 0xf0], "r10f1 r00f0 r0010"),
        (&[0xbd, 0x00, 0x40], "r10f1 r10f2 r4020"),
        (&[0xbd, 0xf0, 0x40], "r10f1 r10f2 r4010 r4110"),
        (&[0x1c, 0xf0, 0x40], "r10f1 r10f2 r4010 r4110"),
        (&[0x0c, 0xf0, 0x40], "r10f1 r10f2 r40f0"),
        (&[0x9d, 0x00, 0x40], "r10f1 r10f2 r4020 w4020"),
        (&[0xfe, 0xf0, 0x40], "r10f1 r10f2 r4010 r4110 w4110 w4110"),
        (&[0xa1, 0xdf], "r10f1 r00df r00ff r0000 r50e0"),
        (&[0xb1, 0xff], "r10f1 r00ff r0000 r5010 r5110"),
        (&[0x6c, 0xff, 0x40], "r10f1 r10f2 r40ff r4000"),
        (&[0xf0, 0x02], "r10f1"),
        (&[0xd0, 0x02], "r10f1 r10f2"),
        (&[0xd0, 0x20], "r10f1 r10f2 r1012"),
        (&[0x20, 0x00, 0x40], "r10f1 r01f0 w01f0 w01ef r10f2"),
        (&[0x60], "r10f1 r01f0 r01f1 r01f2 r0000"),
        (&[0x40], "r10f1 r01f0 r01f1 r01f2 r01f3"),
        (&[0x00], "r10f1 w01f0 w01ef w01ee rfffe rffff"),
    ];
    for (code, expected) in cases {
        let mut bus = Flat::new();
        bus.put(0x00ff, &[0xe0]);
        bus.put(0x0000, &[0x50]);
        bus.put(START.pc, code);
        bus.step(START);
        let trace: Vec<String> = bus.trace[1..]
            .iter()
            .map(|(address, _, kind)| format!("{kind}{address:04x}"))
            .collect();
        assert_eq!(trace.join(" "), expected, "{code:02x?}");
    }
}

#[test]
fn binary_arithmetic_is_right_for_every_input() {
    let mut bus = Flat::new();
    for [carry, a, operand] in
        (0..0x2_0000_u32).map(|bits| [16, 8, 0].map(|shift| (bits >> shift) as u8))
    {
        for (opcode, sign) in [(0x69, 1), (0xe9, -1)] {
            let extra = i32::from(carry) - i32::from(sign < 0);
            let unsigned = i32::from(a) + sign * i32::from(operand) + extra;
            let signed = i32::from(a as i8) + sign * i32::from(operand as i8) + extra;
            let flags = (unsigned as u8 & Registers::NEGATIVE)
                | (u8::from(i8::try_from(signed).is_err()) * Registers::OVERFLOW)
                | (u8::from(unsigned as u8 == 0) * Registers::ZERO)
                | u8::from(if sign > 0 {
                    unsigned > 255
                } else {
                    unsigned >= 0
                });
            let after = calculate(&mut bus, opcode, a, operand, carry);
            assert_eq!((after.a, after.p), (unsigned as u8, flags));
        }
    }
}

#[test]
fn decimal_arithmetic_is_right_for_every_pair_of_numbers() {
    let bcd = |number: i32| (number.rem_euclid(100) / 10 * 16 + number.rem_euclid(10)) as u8;
    let mut bus = Flat::new();
    for (carry, a, b) in (0..20_000).map(|case| (case / 10_000, case / 100 % 100, case % 100)) {
        let (sum, difference) = (a + b + carry, a - b + carry - 1);
        for (opcode, result, carried) in
            [(0x69, sum, sum > 99), (0xe9, difference, difference >= 0)]
        {
            let after = calculate(
                &mut bus,
                opcode,
                bcd(a),
                bcd(b),
                Registers::DECIMAL | carry as u8,
            );
            assert_eq!(
                (after.a, after.p & Registers::CARRY != 0),
                (bcd(result), carried)
            );
        }
    }
}

#[test]
fn shx_across_a_page_writes_to_the_page_of_its_value() {
    let mut bus = Flat::new();
    bus.put(START.pc, &[0x9e, 0xff, 0x30]);
    bus.step(Registers {
        x: 0x2f,
        y: 2,
        ..START
    });
    assert_eq!(bus.trace.last(), Some(&(0x2101, 0x21, 'w')));
}

#[test]
fn twelve_opcodes_jam() {
    let mut bus = Flat::new();
    let jams: Vec<u8> = (0..=255)
        .filter(|&opcode| {
            bus.put(START.pc, &[opcode]);
            bus.step(START) == (START, Ending::Jammed)
        })
        .collect();
    assert_eq!(
        jams,
        [
            0x02, 0x12, 0x22, 0x32, 0x42, 0x52, 0x62, 0x72, 0x92, 0xb2, 0xd2, 0xf2
        ]
    );
}
