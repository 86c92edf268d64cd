//! Banking, the CIAs and interrupt timing.

use green64_c64::{Interrupt, Machine, Model, Stop};

use crate::support::{PLENTY, Program, finish, poke_all, run_frames, start};

#[test]
fn the_port_banks_roms_and_io_over_ram() {
    let mut machine = Machine::new(Model::Pal);
    let places = [0xa000, 0xd020, 0xfffc];
    places
        .iter()
        .for_each(|&address| machine.write_ram(address, &[0x55]));
    let (ram, basic, font, io, kernal) = (0x55, 0x94, 0x70, 0xfe, 0xe2);
    let expected = [
        [ram, ram, ram],
        [ram, font, ram],
        [ram, font, kernal],
        [basic, font, kernal],
        [ram, ram, ram],
        [ram, io, ram],
        [ram, io, kernal],
        [basic, io, kernal],
    ];
    for (bits, expected) in (0x30..).zip(expected) {
        machine.poke(1, bits);
        assert_eq!(
            places.map(|address| machine.peek(address)),
            expected,
            "${bits:02x}"
        );
    }
    poke_all(&mut machine, &[(1, 0x30), (0, 0x28)]);
    assert_eq!(
        places.map(|address| machine.peek(address)),
        expected[7],
        "inputs are pulled high"
    );
}

#[test]
fn writes_go_under_roms_but_not_under_io() {
    let machine = finish(
        "sei | lda #$5a | sta $a000 | sta $e000 | sta $d060 | ldx #$33 | stx 1 | sta $d021 | ldx #$37 | stx 1 | rts",
    );
    assert_eq!(
        [0xa000, 0xe000, 0xd021].map(|address| machine.ram()[address]),
        [0x5a; 3]
    );
    assert_ne!(machine.ram()[0xd060], 0x5a);
    assert_eq!((machine.peek(0xd020), machine.peek(0xd021)), (0xfa, 0xf6));
}

#[test]
fn a_dummy_read_acknowledges_a_cia_but_a_peek_does_not() {
    let mut machine = start("sei | ldx #$10 | lda $dcfd,x | rts");
    machine.step();
    poke_all(&mut machine, &[(0xdc04, 0), (0xdc05, 0), (0xdc0e, 0x19)]);
    machine.step();
    assert_eq!(
        [machine.peek(0xdc0d), machine.peek(0xdc0d)].map(|flags| flags & 1),
        [1, 1]
    );
    machine.step();
    assert_eq!(machine.peek(0xdc0d), 0);
}

#[test]
fn a_dummy_write_acknowledges_the_raster_interrupt() {
    let machine = finish("sei | lda #1 | wait bit $d019 | beq wait | inc $d019 | rts");
    assert_eq!(machine.peek(0xd019), 0x70);
}

/// X when the handler is entered, for code that follows an IRQ made pending under `sei`.
fn x_at_interrupt(code: &str) -> u8 {
    let program = Program::new(&format!(
        "sei | lda #0 | sta $dc04 | sta $dc05 | lda #$19 | sta $dc0e | nop | nop | nop | {code} | jmp *"
    ));
    let mut machine = program.start(Model::Pal);
    assert_eq!(machine.run(1000, &[0xff48]), Stop::Breakpoint(0xff48));
    machine.registers().x
}

#[test]
fn cli_and_plp_let_one_instruction_through_and_rti_none() {
    assert_eq!(x_at_interrupt("cli | inx | inx"), 1);
    assert_eq!(x_at_interrupt("cli | sei | inx"), 0);
    assert_eq!(x_at_interrupt("lda #0 | pha | plp | inx | inx"), 1);
    assert_eq!(
        x_at_interrupt("lda #>on | pha | lda #<on | pha | lda #0 | pha | rti | on inx | inx"),
        0
    );
}

/// Starts a one-shot NMI `delay` cycles ahead of some code, with the KERNAL banked out.
fn nmi_program(delay: u8, code: &str) -> Program {
    Program::new(&format!(
        "sei | lda #$35 | sta 1 | lda #<nmi | sta $fffa | lda #>nmi | sta $fffb | lda #<irq | sta $fffe | lda #>irq | sta $ffff
        lda #{delay} | sta $dd04 | lda #0 | sta $dd05 | lda #$81 | sta $dd0d | lda #$19 | sta $dd0e
        {code} | jmp * | irq jmp * | nmi iny | rti"
    ))
}

#[test]
fn a_taken_branch_puts_off_an_interrupt_that_another_instruction_would_take() {
    let x_at_nmi = |three_cycles: &str| {
        let program = nmi_program(2, &format!("nop | nop | {three_cycles} | on inx | inx"));
        let mut machine = program.start(Model::Pal);
        machine.run(1000, &[program.label("nmi")]);
        machine.registers().x
    };
    assert_eq!((x_at_nmi("jmp on"), x_at_nmi("bne on")), (0, 1));
}

#[test]
fn an_nmi_takes_over_a_brk_that_it_catches() {
    let program = nmi_program(3, "nop | nop | brk | nop");
    let mut machine = program.start(Model::Pal);
    let (nmi, irq) = (program.label("nmi"), program.label("irq"));
    assert_eq!(machine.run(1000, &[nmi, irq]), Stop::Breakpoint(nmi));
    assert_eq!(
        machine.ram()[0x101 + usize::from(machine.registers().sp)] & 0x10,
        0x10
    );
}

#[test]
fn an_unacknowledged_nmi_comes_once_and_shuts_out_restore() {
    let mut machine = nmi_program(50, "lda #$11 | sta $dd0e").start(Model::Pal);
    run_frames(&mut machine, 1);
    machine.restore();
    run_frames(&mut machine, 1);
    assert_eq!(machine.registers().y, 1);
}

#[test]
fn the_raster_interrupt_comes_on_its_line_with_the_ninth_bit() {
    for line in [0, 1, 100, 255, 256, 311] {
        let mut machine = start("nop | jmp *");
        machine.step();
        let [low, high] = u16::to_le_bytes(line);
        poke_all(
            &mut machine,
            &[
                (0xdc0d, 0x7f),
                (0xd011, 0x0b | high << 7),
                (0xd012, low),
                (0xd019, 1),
                (0xd01a, 1),
            ],
        );
        machine.run(PLENTY, &[0xff48]);
        assert_eq!(machine.raster().line, line);
        assert!((9..=12).contains(&machine.raster().cycle));
        assert_eq!(machine.peek(0xd019), 0xf1);
    }
}

#[test]
fn restore_is_an_nmi_that_sei_does_not_mask() {
    let mut machine = start("sei | jmp *");
    machine.step();
    machine.restore();
    assert_eq!(
        [(); 2].map(|()| machine.step().interrupt),
        [None, Some(Interrupt::Nmi)]
    );
}

#[test]
fn the_time_of_day_clock_counts_in_bcd_and_has_an_alarm() {
    let mut machine = start("sei | jmp *");
    let set = |time: [u8; 4]| {
        [0xdd0b, 0xdd0a, 0xdd09, 0xdd08]
            .into_iter()
            .zip(time)
            .collect::<Vec<_>>()
    };
    poke_all(&mut machine, &[(0xdd0e, 0x80), (0xdd0f, 0x80)]);
    poke_all(&mut machine, &set([0x92, 0, 0x01, 0]));
    machine.poke(0xdd0f, 0);
    poke_all(&mut machine, &set([0x11, 0x59, 0x59, 0]));
    run_frames(&mut machine, 78);
    assert_eq!(
        [0xdd0b, 0xdd0a, 0xdd09, 0xdd08, 0xdd0d].map(|address| machine.peek(address)),
        [0x92, 0, 0, 5, 0]
    );
    run_frames(&mut machine, 25);
    assert_eq!(machine.peek(0xdd0d), 0x04);
}

#[test]
fn voice_3_gives_noise() {
    let machine = finish(
        "lda #$ff | sta $d40f | lda #$80 | sta $d412 | more lda $d41b | sta $c000,x | jsr wait | inx | bne more | wait rts",
    );
    let values: std::collections::HashSet<_> = machine.ram()[0xc000..0xc100].iter().collect();
    assert!(values.len() > 128);
}

#[test]
fn cia_1_triggers_the_light_pen_once_a_frame() {
    let mut machine = start("sei | jmp *");
    machine.run(63 * 20 + 30, &[]);
    let beam = machine.raster();
    poke_all(&mut machine, &[(0xdc01, 0), (0xdc03, 0x10), (0xdc03, 0)]);
    machine.run(200, &[]);
    machine.poke(0xdc03, 0x10);
    assert_eq!(
        [0xd013, 0xd014].map(|address| machine.peek(address)),
        [(beam.cycle - 13) * 4 + 2, 20]
    );
    assert_eq!(machine.peek(0xd019) & 0x08, 0x08);
}
