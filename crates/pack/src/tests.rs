//! `pack` checks the unpacked bytes itself, so these look at the rest: where and how a program starts.

use super::*;

/// Bytes with runs, near and far copies and noise, as programs have.
fn mixed(seed: u64, length: usize) -> Vec<u8> {
    let mut random = fastrand::Rng::with_seed(seed);
    let mut bytes = vec![random.u8(..)];
    while bytes.len() < length {
        let longest = [2, 4, 12, 12, 600][random.usize(..5)];
        let (count, offset) = (random.usize(1..longest), random.usize(1..=bytes.len()));
        let copies = random.bool();
        for _ in 0..count {
            let copied = bytes[bytes.len() - offset];
            bytes.push(if copies { copied } else { random.u8(..) });
        }
    }
    bytes.truncate(length);
    bytes
}

fn noise(length: usize) -> Vec<u8> {
    let mut random = fastrand::Rng::with_seed(1);
    (0..length).map(|_| random.u8(..)).collect()
}

fn loaded(program: &Prg) -> Machine {
    let mut machine = Machine::new(Model::Pal);
    machine.start(program, None).unwrap();
    machine
}

/// The machine at the moment when the unpacker enters the program.
#[track_caller]
fn unpacked(program: &Prg, entry: Option<u16>) -> Machine {
    let mut machine = loaded(&pack(program, entry).unwrap());
    let in_stack = |machine: &Machine| machine.registers().pc >> 8 == 1;
    for leaving in [false, true] {
        while in_stack(&machine) == leaving {
            assert_eq!(machine.step().stop, None);
        }
    }
    let start = usize::from(program.load_address());
    assert!(machine.ram()[start..].starts_with(program.content()));
    machine
}

#[test]
fn a_program_unpacks_and_starts_at_any_load_address() {
    let places = [0x0200, 0x033c, 0x0400, 0x0800, 0x0810, 0x0900, 0x1000];
    let high = [0x9f80, 0xa000, 0xc000, 0xcf00, 0xd400, 0xe000, 0xf448];
    for (seed, address) in (0..).zip(places.into_iter().chain(high)) {
        for length in [1, 2, 256, 3000] {
            let program = Prg::new(address, &mixed(seed, length)).unwrap();
            let machine = unpacked(&program, None);
            assert_eq!(machine.registers().pc, address);
            assert_eq!(machine.peek(address), program.content()[0]);
            let covers_pointer = address == 0x0200 && length == 3000;
            let masked = machine.registers().p & Registers::INTERRUPT_DISABLE != 0;
            assert_eq!(masked, address >= 0xd000 || covers_pointer, "{address:x}");
        }
    }
}

#[test]
fn restore_does_no_harm_at_any_time_and_works_again_afterwards() {
    for (address, length) in [(0xcf00, 0x400), (0xfe00, 0x200), (0x0300, 0x40)] {
        let program = Prg::new(address, &mixed(5, length)).unwrap();
        let start = loaded(&pack(&program, Some(0x0400)).unwrap());
        for cycles in (0..150).chain((150..20_000).step_by(997)) {
            let mut machine = start.clone();
            if machine.run(cycles, &[0x0400]) == Stop::Limit {
                machine.restore();
                assert_eq!(machine.run(1_000_000, &[0x0400]), Stop::Breakpoint(0x0400));
            }
            assert!(machine.ram()[address.into()..].starts_with(program.content()));
            let cia = |machine: &Machine| [4, 5, 13, 14].map(|at| machine.peek(0xdd00 + at));
            assert_eq!(cia(&machine), cia(&start), "{cycles}");
            machine.restore();
            machine.step();
            assert!(machine.interrupt_due());
        }
    }
}

#[test]
fn runs_of_whole_pages_keep_their_length() {
    for length in [255, 256, 257, 258, 512, 513, 4096, 4097] {
        unpacked(&Prg::new(0x0900, &noise(length)).unwrap(), None);
        unpacked(&Prg::new(0x0900, &vec![7; length]).unwrap(), None);
    }
}

#[test]
fn a_program_may_fill_memory_up_to_the_last_vector() {
    let program = Prg::new(0x0200, &mixed(2, 0xfe00)).unwrap();
    assert_eq!(unpacked(&program, Some(0x4000)).registers().pc, 0x4000);
}

#[test]
fn a_low_program_leaves_its_neighbours_alone() {
    let program = Prg::new(0x02a7, &mixed(3, 0x59)).unwrap();
    let (machine, plain) = (unpacked(&program, None), loaded(&program));
    assert_eq!(machine.ram()[0x0200..0x0801], plain.ram()[0x0200..0x0801]);
}

#[test]
fn a_program_with_a_sys_line_finds_the_machine_as_run_leaves_it() {
    // 0 REM:, and 10 SYS 2080:END
    let lines = b"\x08\x08\0\0\x8f:\0\x15\x08\x0a\0\x9e 2080:\x80\0\0\0";
    let program = Prg::new(0x0801, &[lines, &mixed(4, 9000)[..]].concat()).unwrap();
    let (machine, mut plain) = (unpacked(&program, None), loaded(&program));
    assert_eq!(machine.ram()[0x7a..0x7c], [0x12, 0x08]);
    // `SYS` leaves its address here, which is the unpacker's.
    plain.write_ram(0x14, &2061u16.to_le_bytes());
    assert_eq!(machine.registers(), plain.registers());
    assert_eq!(machine.ram()[..0x0100], plain.ram()[..0x0100]);
    assert_eq!(machine.ram()[0x01f7..0x0800], plain.ram()[0x01f7..0x0800]);
}

#[test]
#[ignore = "packs 80 KB of noise"]
fn what_cannot_be_packed_is_refused_with_the_reason() {
    let refusal = |address, content: &[u8]| pack(&Prg::new(address, content).unwrap(), None);
    assert_eq!(refusal(0x01ff, &[0x60]), Err(PackError::TooLow(0x01ff)));
    assert_eq!(refusal(0x0801, &[0x60]), Err(PackError::NoEntry));
    let too_large = refusal(0x0900, &noise(0xc800));
    assert!(matches!(too_large, Err(PackError::TooLarge(0xd000..))));
    let no_room = refusal(0x8000, &noise(0x8000));
    assert!(
        matches!(no_room, Err(PackError::NoRoom(1..))),
        "{no_room:?}"
    );
}
