//! The stand-ins clobber what the ROMs clobber, and their jiffy interrupt takes as long.

use green64_c64::{Disk, FileKind, Key, Machine, Model, Registers, Stop};

use crate::support::{PLENTY, Program, finish, run_frames, start};
use crate::vice;

/// What each routine is called with. `text` is three strings, and `name` names the file `H`, which
/// is on the disk, or with X = 1 the file `I`, which is not.
const CALLS: &[&str] = &[
    "jsr $ff81",
    "jsr $ff84",
    "jsr $ff87",
    "jsr $ff8a",
    "ldx #0 | ldy #$c0 | sec | jsr $ff8d | clc | ldy #$c0 | jsr $ff8d",
    "jsr $ff90",
    "sec | jsr $ff99",
    "clc | jsr $ff99",
    "sec | jsr $ff9c",
    "jsr $ff9f",
    "jsr $ffa2",
    "jsr $ffb7",
    "jsr $ffba",
    "jsr $ffbd",
    "jsr $ffcc",
    "jsr $ffdb",
    "jsr $ffde",
    "jsr $ffe1",
    "jsr $ffe4",
    "lda #2 | sta $c6 | jsr $ffe4",
    "lda #2 | sta $c6 | jsr $e5b4",
    "jsr $ffe7",
    "jsr $ffea",
    "jsr $ffed",
    "sec | jsr $fff0",
    "ldx #17 | ldy #5 | clc | jsr $fff0",
    "jsr $fff3",
    "jsr $e518",
    "jsr $e536",
    "jsr $e544",
    "lda #$c4 | sta $0288 | jsr $e544 | lda #$41 | jsr $ffd2",
    "jsr $e566",
    "lda #24 | sta $d6 | jsr $e56c",
    "lda #9 | sta $d6 | lda #$41 | jsr $ffd2",
    "lda #$86 | sta $da | lda #13 | jsr $ffd2 | lda #$41 | jsr $ffd2",
    "jsr $e5a0",
    "jsr $e5a8",
    "lda #$41 | jsr $e716",
    "jsr $e8ea",
    "ldx #7 | jsr $e9f0",
    "ldx #7 | jsr $e9ff",
    "lda #$c6 | sta $d2 | jsr $ea24",
    "lda #<text | ldy #>text | jsr $ab1e",
    "lda #<text+3 | ldy #>text+3 | jsr $ab1e",
    "lda #<text+6 | ldy #>text+6 | jsr $ab1e",
    "lda #$41 | sta $0200 | sta $0201 | lda #0 | sta $0202 | ldy #2 | jsr $ab1e",
    "lda #0 | ldx #0 | jsr $bdcd",
    "lda #0 | ldx #42 | jsr $bdcd",
    "lda #3 | ldx #232 | jsr $bdcd",
    "lda #$ff | tax | jsr $bdcd",
    "jsr $a533",
    "jsr $a659",
    "jsr $a644",
    "jsr $a660",
    "jsr $a68e",
    "lda #0 | jsr $a871",
    "lda #10 | sta $14 | lda #0 | sta $15 | jsr $a8bc",
    "jsr $aad7",
    "jsr $ab3f",
    "lda #$41 | jsr $ab47",
    "jsr $e3bf",
    "jsr $e453",
    "ldx #17 | ldy #5 | jsr $e50c",
    "jsr $f156",
    "jsr $fd02",
    "jsr $fddd",
    "lda #0 | ldx $fb | jsr $bdcd",
    "lda $fb | ldx $fc | jsr $bdcd",
    "ldx #0 | jsr name | jsr $ffc0 | ldx #2 | jsr $ffc6 | jsr $ffcf | jsr $ffe4",
    "ldx #0 | jsr name | jsr $ffc0 | ldx #2 | jsr $ffc9 | jsr $ffd2 | lda #2 | jsr $ffc3",
    "ldx #0 | jsr name | lda #0 | ldx #0 | ldy #$c1 | jsr $ffd5",
    "ldx #1 | jsr name | lda #0 | jsr $ffd5",
    "ldx #1 | jsr name | lda #$2b | ldx #9 | ldy #8 | jsr $ffd8",
    "lda #$41 | sta $0277 | lda #13 | sta $0278 | lda #2 | sta $c6 | jsr $ffcf",
    "lda #$41 | sta $0277 | lda #13 | sta $0278 | lda #2 | sta $c6 | jsr $ffcf | jsr $ffcf",
];

/// The variables that must stay sensible for a call to work. The rest of zero page is noise.
fn is_needed(address: u16) -> bool {
    matches!(address, 0 | 1 | 0x13 | 0x16..=0x18 | 0x2b..=0x38 | 0x68 | 0x73..=0x8a | 0x90 | 0x91
        | 0x94 | 0x98..=0x9a | 0x9d | 0xa0 | 0xba | 0xc5..=0xc7 | 0xcc | 0xd0..=0xd6 | 0xd8..=0xf2)
}

/// A machine with Commodore's ROMs and one with the stand-ins, about to run a program with the same
/// memory and registers, and without the jiffy timer.
fn twins(booted: &Machine, program: &Program, random: &mut fastrand::Rng) -> [Machine; 2] {
    let mut real = booted.clone();
    real.start(&program.prg(), None).unwrap();
    real.call(0xe544, PLENTY);
    for address in (0..0x100).filter(|&address| !is_needed(address)) {
        real.poke(address, random.u8(..));
    }
    let mut ours = program.start(Model::Pal);
    ours.write_ram(2, &real.ram()[2..]);
    let [a, x, y, p] = [(); 4].map(|()| random.u8(..));
    let p = p & !Registers::DECIMAL;
    let registers = Registers {
        a,
        x,
        y,
        p,
        ..ours.registers()
    };
    [real, ours].map(|mut machine| {
        let mut disk = Disk::default();
        disk.add("h", FileKind::Prg, &[0, 0xc0, 1, 2, 3]).unwrap();
        machine.insert_disk(disk);
        machine.poke(0xdc0d, 0x7f);
        machine.poke(0xdc0e, 0);
        machine.set_registers(registers);
        machine
    })
}

/// The registers, the variables, the screen and the chips, but not the stack below its pointer.
fn differences([real, ours]: &[Machine; 2]) -> Vec<String> {
    // The top half of a colour depends on the cycle in which it is read.
    let peek = |machine: &Machine, address| match address {
        0x0287 | 0xd800..0xdc00 => machine.peek(address) & 0x0f,
        _ => machine.peek(address),
    };
    let memory = (0..0x110)
        .chain(0x200..0x800)
        .chain(0x9f00..0xa000)
        .chain(0xc000..0xc800);
    let chips = (0xd015..=0xd018)
        .chain(0xd020..=0xd02e)
        .chain(0xd800..0xdbe8);
    let mut found: Vec<String> = (memory.chain(chips).chain([0xdc00, 0xdd00]))
        .map(|address| (address, peek(real, address), peek(ours, address)))
        .filter(|(_, real, ours)| real != ours)
        .map(|(address, real, ours)| format!("${address:04x} is {ours:02x}, not {real:02x}"))
        .collect();
    if real.registers() != ours.registers() {
        found.push(format!(
            "{:x?}, not {:x?}",
            ours.registers(),
            real.registers()
        ));
    }
    found
}

/// The stand-ins do not follow the V flag through control codes, typed lines or the serial bus.
fn clear_overflow(machine: &mut Machine) {
    let registers = machine.registers();
    let p = registers.p & !Registers::OVERFLOW;
    machine.set_registers(Registers { p, ..registers });
}

#[test]
#[ignore = "needs VICE's ROMs"]
fn vice_roms_leave_the_same_registers_and_memory_after_each_call() {
    let (booted, mut random) = (vice::booted(Model::Pal), fastrand::Rng::with_seed(1));
    let mut wrong = Vec::new();
    for call in CALLS {
        let program = Program::new(&format!(
            "{call} | end jmp * | text .byte 72,73,0,65,13,34,0
name txa | clc | adc #<text | tax | ldy #>text | lda #1 | jsr $ffbd | lda #2 | ldx #8 | tay | jmp $ffba"
        ));
        let end = program.label("end");
        let mut found = (0..12).map(|_| {
            let mut machines = twins(&booted, &program, &mut random);
            for machine in &mut machines {
                assert_eq!(
                    machine.run(9 * PLENTY, &[end]),
                    Stop::Breakpoint(end),
                    "{call}"
                );
                if call.contains("name") || call.contains("$ffcf") {
                    clear_overflow(machine);
                }
            }
            differences(&machines)
        });
        if let Some(found) = found.find(|found| !found.is_empty()) {
            wrong.push(format!("{call}: {}", found.join("; ")));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
#[ignore = "needs VICE's ROMs"]
fn vice_roms_print_any_codes_in_the_same_way_short_of_joining_rows() {
    let mut random = fastrand::Rng::with_seed(2);
    let mut machines = twins(&vice::booted(Model::Pal), &Program::new("rts"), &mut random);
    let moves = [0x11, 0x11, 0x91, 0x1d, 0x9d, 0x14, 0x94, 0x0d, 0x22];
    for _ in 0..5000 {
        let code = match random.bool() {
            true => moves[random.usize(..moves.len())],
            false => random.u8(..),
        };
        let real = &machines[0];
        let last_cell = u16::from_le_bytes([real.peek(0xd1), real.peek(0xd2)]) + 39;
        let would_join = real.peek(0xd3) == 39 || code == 0x94 && real.peek(last_cell) != b' ';
        let a = if would_join { 0x0d } else { code };
        for machine in &mut machines {
            machine.set_registers(Registers {
                a,
                ..machine.registers()
            });
            assert_eq!(machine.call(0xffd2, PLENTY), Stop::Returned);
            clear_overflow(machine);
        }
        assert_eq!(differences(&machines), [""; 0], "after ${a:02x}");
    }
}

/// The CPU cycles of the next interrupt of a program that idles.
fn next_jiffy(machine: &mut Machine) -> u64 {
    while !machine.interrupt_due() {
        machine.step();
    }
    let (before, idle) = (machine.cpu_cycles(), machine.registers().pc);
    assert_eq!(machine.run(PLENTY, &[idle]), Stop::Breakpoint(idle));
    machine.cpu_cycles() - before
}

#[test]
#[ignore = "needs VICE's ROMs"]
fn vice_roms_take_as_long_over_the_jiffy_interrupt_and_write_the_same() {
    let (booted, mut random) = (vice::booted(Model::Pal), fastrand::Rng::with_seed(3));
    let program = Program::new("lda #$81 | sta $dc0d | lda #$11 | sta $dc0e | cli | jmp *");
    for keys in [
        &[][..],
        &[Key::A],
        &[Key::Space],
        &[Key::CursorDown],
        &[Key::RunStop],
        &[Key::LeftShift],
        &[Key::LeftShift, Key::RunStop],
        &[Key::RightShift, Key::A, Key::P],
        &[Key::Control, Key::Digit3],
        &[Key::LeftShift, Key::Commodore],
    ] {
        let mut machines = twins(&booted, &program, &mut random);
        for machine in &mut machines {
            machine.run(100, &[]);
            machine.write_ram(0xa0, &[0, 0xff, 0xf0]);
            machine.write_ram(0xcc, &[0, 5, 0, 0]);
        }
        for jiffy in 0..60 {
            let is_held = (2..50).contains(&jiffy) && !keys.is_empty();
            let [real, ours] = machines.each_mut().map(|machine| {
                let change = if is_held {
                    Machine::press
                } else {
                    Machine::release
                };
                keys.iter().for_each(|&key| change(machine, key));
                next_jiffy(machine)
            });
            let allowed = if is_held { real / 50 } else { 0 };
            assert!(
                real.abs_diff(ours) <= allowed,
                "{keys:?} {jiffy}: {ours}, not {real}"
            );
            assert_eq!(differences(&machines), [""; 0], "{keys:?} {jiffy}");
        }
    }
}

#[test]
fn the_jiffy_interrupt_takes_1600_cycles_with_a_key_held_and_an_nmi_can_cut_in() {
    let program = Program::new("lda #<nmi | sta $0318 | lda #>nmi | sta $0319 | jmp * | nmi rti");
    let mut machine = program.start(Model::Pal);
    machine.press(Key::A);
    run_frames(&mut machine, 2);
    assert!((1570..1630).contains(&next_jiffy(&mut machine)));

    while !machine.interrupt_due() {
        machine.step();
    }
    machine.run(500, &[]);
    machine.restore();
    let nmi = program.label("nmi");
    assert_eq!(machine.run(80, &[nmi]), Stop::Breakpoint(nmi));
    run_frames(&mut machine, 1);
}

#[test]
fn calls_destroy_what_the_roms_destroy() {
    for (code, expected) in [
        ("jsr $e544", [0xd8, 0x01, 0x84]),
        ("jsr $e566", [0xd8, 0x01, 0x84]),
        ("jsr $e518", [0xd8, 0x01, 0x84]),
        ("jsr $e536", [0xd8, 0x01, 0x84]),
        ("jsr $ff81", [0x97, 0x01, 0x84]),
        ("lda #9 | sta $d6 | jsr $e56c", [0xd9, 0x0a, 0x85]),
        ("ldx #20 | ldy #3 | clc | jsr $fff0", [0xdb, 20, 3]),
        ("jsr $ffea", [0xff, 0xff, 0x00]),
        ("jsr $ea24", [0xd8, 0x00, 0x00]),
        ("ldx #3 | jsr $e9ff", [0x20, 0x03, 0xff]),
        ("jsr $e8ea", [0x00, 0x00, 0x87]),
        ("lda #1 | tax | jsr $e5a0", [0x00, 0x00, 0x00]),
        ("ldx #42 | jsr $bdcd", [b'2', 0x00, 0x02]),
        ("lda #<2054 | ldy #>2054 | jsr $ab1e", [b'1', 0x00, 0x04]),
    ] {
        let Registers { a, x, y, .. } = finish(&format!("{code} | rts")).registers();
        assert_eq!([a, x, y], expected, "{code}");
    }
    let machine = finish("lda #3 | sta $64 | lda #0 | ldx #42 | jmp $bdcd");
    assert_eq!([machine.peek(0x64), machine.peek(0xff)], [25, b' ']);
}

#[test]
fn printing_goes_where_the_editors_pointers_say() {
    let machine = finish("lda #9 | sta $d6 | lda #$41 | jmp $ffd2");
    assert_eq!(machine.peek(0x0400), 0x01);
    let machine = finish("lda #$86 | sta $da | lda #13 | jsr $ffd2 | lda #$41 | jmp $ffd2");
    assert_eq!(machine.peek(0x0628), 0x01);
    let machine = finish("lda #$22 | jsr $ffd2 | lda #$93 | jmp $ffd2");
    assert_eq!(machine.ram()[0x0400..0x0402], [0x22, 0xd3]);
}

#[test]
fn a_handler_can_join_the_kernals_after_the_clock_and_the_cursor_flashes() {
    let mut machine = start(
        "sei | lda #<irq | sta $0314 | lda #>irq | sta $0315 | lda #0 | sta $cc | cli | jmp *
irq jmp $ea34",
    );
    machine.press(Key::A);
    run_frames(&mut machine, 12);
    assert_eq!(
        [0xa2, 0xc6, 0x0400].map(|at| machine.peek(at)),
        [0, 1, 0xa0]
    );
}

#[test]
fn an_unpacker_can_have_basic_run_the_sys_line_again() {
    let mut machine = start(
        "inc runs | lda runs | cmp #3 | beq done | jsr $a659 | jsr $a533 | jmp $a7ae
done tsx | stx $d7ff | jmp $a7ae | runs .byte 0",
    );
    assert_eq!(machine.run(PLENTY, &[]), Stop::Exit(0xf6));
    assert_eq!(machine.run(PLENTY, &[]), Stop::Basic);
}
