//! Stops, breakpoints, steps, calls and clones.

use green64_c64::{Interrupt, Machine, Model, Stop};

use crate::support::{PLENTY, Program, finish, start};

#[test]
fn each_way_of_ending_has_its_stop() {
    for (code, stop) in [
        ("rts", Stop::Basic),
        ("jmp $fce2", Stop::Basic),
        ("jmp $a474", Stop::Basic),
        ("jmp ($a000)", Stop::Basic),
        ("jmp ($a002)", Stop::Basic),
        ("jmp ($fffc)", Stop::Basic),
        ("jmp *", Stop::Limit),
        ("lda #7 | sta $d7ff | jmp *", Stop::Exit(7)),
        ("sei | lda #$34 | sta 1 | sta $d7ff | jmp *", Stop::Limit),
        (
            "nop | .byte $f2",
            Stop::Jam {
                address: 2062,
                opcode: 0xf2,
            },
        ),
        ("nop | brk", Stop::Brk { address: 2062 }),
        ("jsr $b7f7", Stop::UnsupportedRom { address: 0xb7f7 }),
        ("jsr $e000", Stop::UnsupportedRom { address: 0xe000 }),
        (
            "lda #2 | sta $a000 | dec 1 | jmp $a000",
            Stop::Jam {
                address: 0xa000,
                opcode: 2,
            },
        ),
    ] {
        let mut machine = start(code);
        assert_eq!(machine.run(100_000, &[]), stop, "{code}");
        let again = if let Stop::Exit(_) = stop {
            Stop::Limit
        } else {
            stop
        };
        assert_eq!(machine.run(100, &[]), again, "{code}");
    }
    assert!(
        Stop::UnsupportedRom { address: 0xb7f7 }
            .to_string()
            .contains("$B7F7")
    );
}

#[test]
fn a_program_is_charged_only_its_own_cycles() {
    assert_eq!(finish("lda #0 | rts").elapsed_cycles(), 8);
}

#[test]
fn a_breakpoint_stops_once_a_pass_despite_interrupts_and_limits() {
    let program = Program::new("pass inc $c000 | bne pass | inc $c001 | jmp pass");
    let (mut machine, pass) = (program.start(Model::Pal), program.label("pass"));
    machine.write_ram(0xc000, &[0, 0]);
    let mut passes = 0;
    while passes < 20_000 {
        if machine.run(7, &[pass]) == Stop::Breakpoint(pass) {
            assert_eq!(machine.ram()[0xc000..0xc002], u16::to_le_bytes(passes));
            passes += 1;
        }
    }
}

#[test]
fn steps_account_for_every_cycle() {
    let mut machine = start("again lda $c0ff,x | jsr $ffe4 | inx | jmp again");
    let first = machine.step();
    assert_eq!(
        (first.pc, first.bytes, first.cpu_cycles, first.stop),
        (2061, [0xbd, 0xff, 0xc0], 4, None)
    );
    let steps: Vec<_> = (0..6000).map(|_| machine.step()).collect();
    let (worked, stalled) = steps.iter().fold((4, 0), |(worked, stalled), step| {
        (
            worked + u64::from(step.cpu_cycles),
            stalled + u64::from(step.stalled_cycles),
        )
    });
    assert_eq!(
        (worked, worked + stalled),
        (machine.cpu_cycles(), machine.elapsed_cycles())
    );
    assert!(stalled > 1000);
    let entry = steps.iter().find(|step| step.interrupt.is_some()).unwrap();
    assert_eq!(
        (entry.interrupt, entry.cpu_cycles),
        (Some(Interrupt::Irq), 7)
    );
    let stand_in = steps.iter().find(|step| step.pc == 0xf13e).unwrap();
    assert_eq!((stand_in.bytes[0], stand_in.cpu_cycles), (0x60, 6));
}

#[test]
fn a_call_returns_to_where_the_machine_was() {
    let program = Program::new("first dex | beq done | jsr first | done rts");
    let mut machine = program.start(Model::Pal);
    let mut registers = machine.registers();
    registers.x = 2;
    machine.set_registers(registers);
    assert_eq!(machine.call(program.label("first"), PLENTY), Stop::Returned);
    assert_eq!(
        (machine.registers().pc, machine.registers().sp),
        (registers.pc, registers.sp)
    );
    assert_eq!(machine.cpu_cycles(), (2 + 2 + 6) + (2 + 3 + 6) + 6);
}

#[test]
fn a_call_needs_no_program() {
    let mut machine = Machine::new(Model::Ntsc);
    machine.write_ram(0xc000, &[0xe8, 0x60]);
    machine.begin_call(0xc000);
    assert_eq!(
        [(); 2].map(|()| machine.step().stop),
        [None, Some(Stop::Returned)]
    );
    assert_eq!(machine.run(PLENTY, &[]), Stop::Basic);
}

#[test]
fn a_run_stops_at_unwritten_ram_only_if_asked_to() {
    let unwritten = |address| Stop::Unwritten { address };
    for (code, stop) in [
        ("jmp $4000", unwritten(0x4000)),
        ("lda #$ea | sta $4000 | jmp $4000", unwritten(0x4001)),
        ("lda #$60 | sta $4000 | jmp $4000", Stop::Basic),
        (
            "jsr $ffe4 | sei | dec 1 | dec 1 | jsr $ffe4",
            unwritten(0xffe4),
        ),
    ] {
        let mut machine = start(code);
        machine.set_stopping_at_unwritten(true);
        let mut stepped = machine.clone();
        assert_eq!(machine.run(PLENTY, &[]), stop, "{code}");
        let stops = std::iter::repeat_with(|| stepped.step().stop);
        assert_eq!(stops.flatten().next(), Some(stop), "{code}");
        assert_eq!(stepped.elapsed_cycles(), machine.elapsed_cycles());
    }
    assert_ne!(start("jmp $4000").run(PLENTY, &[]), unwritten(0x4000));
}

#[test]
fn a_run_stops_after_an_unstable_opcode_only_if_asked_to() {
    let mut machine = start("nop | .byte $ab,0 | rts");
    assert_eq!(machine.clone().run(PLENTY, &[]), Stop::Basic);
    machine.set_stopping_at_unstable(true);
    let (address, opcode) = (2062, 0xab);
    assert_eq!(machine.run(PLENTY, &[]), Stop::Unstable { address, opcode });
}

#[test]
fn a_recorded_step_has_its_writes_and_its_last_read() {
    let mut machine = start("inc $0400 | lda $0400 | sta $d020");
    let mut writes = || {
        machine.step_recorded();
        let writes = machine.writes().iter();
        let writes = Vec::from_iter(writes.map(|w| (w.address, w.old, w.new, w.delay)));
        (writes, machine.last_read())
    };
    assert_eq!(writes().0, [(0x0400, 0x20, 0x21, 5)]);
    assert_eq!(writes(), (vec![], (0x0400, 0x21)));
    assert_eq!(writes().0, [(0xd020, 0xfe, 0x21, 3)]);
}
