//! The stand-ins for the screen, the keyboard and the vectors, and the user's own ROMs.

use green64_c64::{Key, Machine, Model, Prg, RomError, Roms, Stop};

use crate::support::{PLENTY, Program, finish, run_frames, start};
use crate::vice;

const ECHO: &str = "again jsr $ffe4 | beq again | jsr $ffd2 | jmp again";

fn printer(bytes: &str) -> String {
    format!(
        "more lda text,x | beq done | jsr $ffd2 | inx | bne more | done rts | text .byte {bytes},0"
    )
}

fn tap(machine: &mut Machine, keys: &[Key], frames: u64) {
    keys.iter().for_each(|&key| machine.press(key));
    run_frames(machine, frames);
    keys.iter().for_each(|&key| machine.release(key));
    run_frames(machine, 2);
}

#[test]
fn chrout_goes_to_the_host_and_to_the_screen() {
    let mut machine = finish(&printer("$48,$49,13,$1d,$1c,$12,$31,$92,14,$41,$c1"));
    let output = machine.take_output();
    assert_eq!(
        (output.text.as_str(), output.petscii.len()),
        ("HI\n1aA", 11)
    );
    assert_eq!(machine.take_output().text, "");
    let frame = machine.still_frame();
    let row = &frame.text_rows()[1];
    assert_eq!(
        (&row.codes[..4], row.colors[1], row.charset_address),
        (&[0x20, 0xb1, 0x01, 0x41][..], 2, 0x1800)
    );
    assert!(frame.text().starts_with("hi\n 1aA\n"));
}

#[test]
fn a_long_string_takes_a_cycle_for_each_character() {
    let cycles = |length: u8| {
        let code =
            format!("lda #<text | ldy #>text | jmp $ab1e | text .repeat {length},13 | .byte 0");
        finish(&code).cpu_cycles()
    };
    assert_eq!(cycles(201) - cycles(1), 200);
}

#[test]
fn the_screen_scrolls_and_plot_moves_the_cursor() {
    let machine = finish(
        "ldx #24 | ldy #38 | clc | jsr $fff0 | lda #>1234 | ldx #<1234 | jsr $bdcd | sec | jmp $fff0",
    );
    assert!(machine.still_frame().text().ends_with("  12\n34\n"));
    assert_eq!((machine.registers().x, machine.registers().y), (24, 2));
}

#[test]
fn chrout_goes_through_its_vector() {
    let mut machine = finish(
        "lda #<hook | sta $0326 | lda #>hook | sta $0327 | lda #$41 | jmp $ffd2 | hook eor #3 | jmp $f1ca",
    );
    assert_eq!(machine.take_output().text, "B");
}

#[test]
fn getin_gives_each_press_once_and_repeats_the_cursor_keys() {
    let mut machine = start(ECHO);
    tap(&mut machine, &[Key::A], 40);
    tap(&mut machine, &[Key::A], 2);
    tap(&mut machine, &[Key::LeftShift, Key::Digit1], 2);
    tap(&mut machine, &[Key::Control, Key::Digit3], 2);
    tap(&mut machine, &[Key::CursorRight], 30);
    assert_eq!(
        machine.take_output().petscii,
        b"AA!\x1c\x1d\x1d\x1d\x1d\x1d\x1d"
    );
}

#[test]
fn chrin_waits_for_a_line() {
    let mut machine = start("more jsr $ffcf | sta $c000,x | inx | cmp #13 | bne more | jmp *");
    for key in [Key::N, Key::O, Key::Delete, Key::A, Key::Return] {
        assert_eq!(machine.registers().x, 0);
        tap(&mut machine, &[key], 2);
    }
    assert_eq!(&machine.ram()[0xc000..0xc003], b"NA\r");
}

#[test]
fn stop_reports_the_key_and_with_restore_it_returns_to_basic() {
    let mut machine = start("wait jsr $ffe1 | bne wait | rts");
    run_frames(&mut machine, 2);
    machine.press(Key::RunStop);
    assert_eq!(machine.run(PLENTY, &[]), Stop::Basic);

    let mut machine = start("jmp *");
    machine.restore();
    run_frames(&mut machine, 2);
    machine.press(Key::RunStop);
    machine.restore();
    assert_eq!(machine.run(PLENTY, &[]), Stop::Basic);
}

#[test]
fn the_initialising_calls_undo_a_takeover() {
    let machine = finish(
        "sei | lda #0 | sta $0314 | sta $dc0e | sta $d018 | sta $dd00 | sta $0400
        jsr $ff84 | jsr $ff8a | jsr $ff81 | cli | wait lda $a2 | beq wait | rts",
    );
    assert_eq!(
        [0x0314, 0xd018, 0xdd00, 0x0400].map(|address| machine.peek(address)),
        [0x31, 0x15, 0x97, 0x20]
    );
}

#[test]
fn the_font_has_64_different_glyphs_and_their_reverses() {
    let mut machine = Machine::new(Model::Pal);
    machine.poke(1, 0x33);
    let glyph = |code: u16| {
        std::array::from_fn::<u8, 8, _>(|row| machine.peek(0xd000 + code * 8 + row as u16))
    };
    for charset in [0, 256] {
        let distinct: std::collections::HashSet<_> = (charset..charset + 64).map(glyph).collect();
        assert_eq!(distinct.len(), 64);
        assert_eq!(
            (glyph(charset + 0x20), glyph(charset + 0xa0)),
            ([0; 8], [0xff; 8])
        );
    }
}

#[test]
fn bad_rom_images_are_refused() {
    let error = Roms::new(&[0; 8192], &[0; 100], &[0; 4096]).unwrap_err();
    assert_eq!(
        error.to_string(),
        "the BASIC ROM image has 100 bytes, but must have 8192"
    );
    let blank = Roms::new(&[0; 8192], &[0; 8192], &[0; 4096]).unwrap();
    assert_eq!(
        Machine::with_roms(Model::Pal, &blank).unwrap_err(),
        RomError::NoPrompt
    );
}

#[test]
#[ignore = "needs VICE's ROMs"]
fn vice_roms_start_programs_in_the_state_that_the_stand_ins_do() {
    let program = Program::new("rts");
    for model in [Model::Pal, Model::Ntsc] {
        let (mut real, ours) = (vice::booted(model), program.start(model));
        real.start(&program.prg(), None).unwrap();
        assert_eq!(real.registers(), ours.registers());
        let chips = (0xd015..=0xd018)
            .chain(0xd01a..=0xd021)
            .chain(0xdc00..=0xdc03)
            .chain(0xdd00..=0xdd07);
        for address in (0..=1)
            .chain(0x2b..=0x34)
            .chain(0x1f7..=0x1f8)
            .chain(0x314..=0x333)
            .chain(chips)
        {
            assert_eq!(real.peek(address), ours.peek(address), "${address:04x}");
        }
        assert_eq!((real.run(PLENTY, &[]), real.cpu_cycles()), (Stop::Basic, 6));
    }
}

#[test]
#[ignore = "needs VICE's ROMs"]
fn vice_roms_run_basic_and_read_the_same_keys() {
    let booted = vice::booted(Model::Pal);
    let mut machine = booted.clone();
    // 10 PRINT6*7
    machine
        .start(
            &Prg::parse(b"\x01\x08\x0a\x08\x0a\0\x996\xac7\0\0\0").unwrap(),
            None,
        )
        .unwrap();
    assert_eq!(machine.run(PLENTY, &[]), Stop::Basic);
    assert!(machine.still_frame().text().contains("RUN\n 42\n"));

    let program =
        Program::new("again jsr $ffe4 | beq again | ldx 2 | sta $c000,x | inc 2 | jmp again");
    let typed = [booted, Machine::new(Model::Pal)].map(|mut machine| {
        machine.start(&program.prg(), None).unwrap();
        for (key, shift) in Key::ALL
            .into_iter()
            .flat_map(|key| [(key, key), (key, Key::RightShift)])
        {
            tap(&mut machine, &[key, shift], 2);
        }
        machine.ram()[0xc000..][..machine.ram()[2].into()].to_vec()
    });
    assert_eq!((typed[0].len(), &typed[0]), (120, &typed[1]));
}

/// The colour registers and BASIC's vectors, which programs often rely on without setting them.
fn defaults(machine: &Machine) -> Vec<u8> {
    let addresses = (0xd020..=0xd02e).chain(0x0300..0x030c);
    addresses.map(|address| machine.peek(address)).collect()
}

#[test]
fn sprites_start_in_their_usual_colours_and_basics_vector_ends_a_run() {
    let machine = finish("jmp ($0302)");
    let colors = [14, 6, 1, 2, 3, 4, 0, 1, 2, 3, 4, 5, 6, 7, 12];
    assert_eq!(defaults(&machine)[..15], colors.map(|color| color | 0xf0));
}

#[test]
#[ignore = "needs VICE's ROMs"]
fn vice_roms_leave_the_same_colours_and_vectors() {
    let real = vice::booted(Model::Pal);
    assert_eq!(defaults(&Machine::new(Model::Pal)), defaults(&real));
}

#[test]
#[ignore = "needs VICE's ROMs"]
fn vice_roms_have_every_byte_that_is_read_without_a_doubt() {
    let (real, ours) = (vice::booted(Model::Pal), start("lda $ffff | rts"));
    let is_fact = |&address: &u16| {
        let mut machine = ours.clone();
        machine.write_ram(2062, &address.to_le_bytes());
        machine.step();
        machine.doubt().is_none()
    };
    let facts = Vec::from_iter((0xa000..0xc000).chain(0xe000..=0xffff).filter(is_fact));
    let wrong = Vec::from_iter(facts.iter().filter(|&&at| real.peek(at) != ours.peek(at)));
    assert!(wrong.is_empty() && facts.len() > 400, "{wrong:x?}");
}
