//! What the VIC-II draws.

use green64_c64::{Frame, Machine, Model, Stop};

use crate::support::{Program, poke_all, run_frames, start};

/// An idle machine whose first cell has screen byte $42, colour `color`, and `%00011011` as the
/// first row of its graphics, whether that is a charset or a bitmap at $2000.
fn first_cell(color: u8) -> Machine {
    let mut machine = start("sei | jmp *");
    machine.write_ram(0x2000, &[0; 0x2000]);
    let graphics = [
        (0x2000, 0x1b),
        (0x2000 + 0x42 * 8, 0x1b),
        (0x2000 + 2 * 8, 0x1b),
        (0x0400, 0x42),
    ];
    poke_all(&mut machine, &graphics);
    poke_all(
        &mut machine,
        &[
            (0xd018, 0x18),
            (0xd800, color),
            (0xd021, 6),
            (0xd022, 7),
            (0xd023, 8),
        ],
    );
    machine
}

/// The first pixels of a row of the window, a hexadecimal digit each.
fn pixels(frame: &Frame, y: usize, count: usize) -> String {
    frame.window_row(y)[..count]
        .iter()
        .map(|color| format!("{color:x}"))
        .collect()
}

#[test]
fn each_mode_takes_its_colours_from_the_right_places() {
    for (d011, d016, color, expected) in [
        (0x1b, 0x08, 13, "666dd6dd66"),
        (0x1b, 0x18, 5, "6665565566"),
        (0x1b, 0x18, 13, "6677885566"),
        (0x5b, 0x08, 13, "777dd7dd66"),
        (0x3b, 0x08, 13, "2224424400"),
        (0x3b, 0x18, 13, "664422dd66"),
        (0x7b, 0x08, 13, "0000000000"),
        (0x1b, 0x0a, 13, "66666dd6dd"),
        (0x1b, 0x00, 13, "eeeeeeed66"),
        (0x13, 0x08, 13, "eeeeeeeeee"),
        (0x0b, 0x08, 13, "eeeeeeeeee"),
    ] {
        let mut machine = first_cell(color);
        poke_all(&mut machine, &[(0xd011, d011), (0xd016, d016)]);
        assert_eq!(
            pixels(&machine.still_frame(), 0, 10),
            expected,
            "${d011:02x} ${d016:02x}"
        );
    }
}

#[test]
fn the_border_frames_a_window_of_320_by_200() {
    for (model, height, top) in [(Model::Pal, 272, 35), (Model::Ntsc, 247, 23)] {
        let frame = Program::new("jmp *").start(model).still_frame();
        assert_eq!((frame.width(), frame.height()), (384, height));
        assert!((0..200).all(|y| frame.window_row(y) == [6; 320]));
        for (index, &color) in frame.pixels().iter().enumerate() {
            let inside =
                (32..352).contains(&(index % 384)) && (top..top + 200).contains(&(index / 384));
            assert_eq!(color, if inside { 6 } else { 14 });
        }
    }
}

#[test]
fn cia_2_selects_the_bank_and_two_banks_have_the_font() {
    for (bank, row) in [
        (0, "666e6666"),
        (1, "eeee6666"),
        (2, "666e6666"),
        (3, "eeee6666"),
    ] {
        let mut machine = start("sei | jmp *");
        machine.write_ram(bank * 0x4000 + 0x0400, &[1]);
        machine.write_ram(bank * 0x4000 + 0x1008, &[0xf0]);
        machine.poke(0xdd00, 3 - bank as u8);
        let frame = machine.still_frame();
        assert_eq!(pixels(&frame, 0, 8), row);
        assert_eq!(
            frame.text_rows()[24].screen_address,
            bank * 0x4000 + 0x0400 + 960
        );
    }
}

#[test]
fn sprites_have_their_modes_priorities_and_collisions() {
    let draw = |pokes: &[(u16, u8)], y: usize| {
        let mut machine = first_cell(13);
        machine.write_ram(0x3000, &[0b1110_0100]);
        poke_all(
            &mut machine,
            &[
                (0x07f8, 0xc0),
                (0x07f9, 0xc0),
                (0xd027, 1),
                (0xd028, 2),
                (0xd025, 3),
                (0xd026, 4),
            ],
        );
        poke_all(
            &mut machine,
            &[
                (0xd000, 26),
                (0xd001, 50),
                (0xd002, 27),
                (0xd003, 50),
                (0xd015, 1),
            ],
        );
        poke_all(&mut machine, pokes);
        run_frames(&mut machine, 1);
        (
            pixels(&machine.still_frame(), y, 10),
            machine.peek(0xd01e),
            machine.peek(0xd01f),
        )
    };
    assert_eq!(draw(&[], 0), ("661116d166".into(), 0, 1));
    assert_eq!(draw(&[(0xd01b, 1)], 0).0, "661dd6dd66");
    assert_eq!(draw(&[(0xd01c, 1)], 0).0, "6644113366");
    assert_eq!(draw(&[(0xd01d, 1)], 0).0, "6611111166");
    assert_eq!(draw(&[(0xd017, 1)], 1).0, "6611166166");
    assert_eq!(draw(&[(0xd015, 3)], 0), ("661112d126".into(), 3, 3));
    assert_eq!(draw(&[(0xd010, 1)], 0), ("666dd6dd66".into(), 0, 0));
}

/// Shows the last row from another bank and charset, by raster interrupts without the KERNAL.
const SPLIT: &str = "sei | lda #$35 | sta 1 | lda #$7f | sta $dc0d | lda #$1b | sta $d011 | lda #242 | sta $d012
    lda #<split | sta $fffe | lda #>split | sta $ffff | lda #1 | sta $d019 | sta $d01a | cli
    work inc $0400 | jmp work
    split pha | lda $d012 | eor #242:252 | sta $d012 | lda $d018 | eor #$14:$28 | nop | nop | nop | nop | sta $d018
    lda $dd00 | eor #2 | sta $dd00 | inc $d019 | pla | rti";

#[test]
fn a_still_frame_keeps_the_interrupts_running_and_the_machine_untouched() {
    for model in [Model::Pal, Model::Ntsc] {
        let program = Program::new(SPLIT);
        let mut machine = program.start(model);
        machine.write_ram(0x8800 + 960, b"12");
        for _ in 0..40 {
            machine.run(777, &[]);
            machine.run(1000, &[program.label("work")]);
            let before = machine.clone();
            let frame = machine.still_frame();
            let places = frame
                .text_rows()
                .iter()
                .map(|row| (row.line, row.screen_address, row.charset_address));
            let expected = (0..24)
                .map(|row| (51 + 8 * row, 0x0400 + 40 * row, 0x1000))
                .chain([(243, 0x8800 + 960, 0xa000)]);
            assert!(places.eq(expected), "{:?}", frame.text_rows());
            assert_eq!(frame.text_rows()[0].codes[0], machine.ram()[0x0400]);
            assert!(frame.text_rows()[24].text().starts_with("12"));
            assert!(machine.ram() == before.ram() && machine.raster() == before.raster());
        }
    }
}

#[test]
fn a_still_frame_takes_its_interrupts_on_time() {
    let mut machine = start(
        "sei | lda #$35 | sta 1 | lda #$7f | sta $dc0d | lda #$1b | sta $d011 | lda #100 | sta $d012
        lda #<bar | sta $fffe | lda #>bar | sta $ffff | lda #1 | sta $d019 | sta $d01a | cli | jmp *
        bar inc $d021 | inc $d019 | dec $d021 | rti",
    );
    run_frames(&mut machine, 1);
    let frame = machine.still_frame();
    let barred: Vec<usize> = (0..200)
        .filter(|&y| frame.window_row(y).contains(&7))
        .collect();
    assert_eq!(barred, [100 - 51]);
}

#[test]
fn pictures_are_drawn_only_when_asked_for_and_then_every_frame() {
    let mut machine = start(
        "sei | again lda #$ff | wait cmp $d012 | bne wait | inc $d021 | on cmp $d012 | beq on | jmp again",
    );
    run_frames(&mut machine, 2);
    assert!(machine.take_frame().is_none());
    machine.set_drawing(true);
    let mut backgrounds = Vec::new();
    for _ in 0..8 {
        assert_eq!(machine.run(19_656 / 2, &[]), Stop::Limit);
        backgrounds.extend(machine.take_frame().map(|frame| frame.window_row(0)[0]));
    }
    assert_eq!(backgrounds, [8, 9, 10, 11]);
}

/// A row of a picture, border included, as the x at which each run of a colour starts.
fn runs(frame: &Frame, y: usize) -> Vec<(usize, u8)> {
    let row = &frame.pixels()[y * frame.width()..][..frame.width()];
    let mut runs: Vec<_> = row.iter().copied().enumerate().collect();
    runs.dedup_by_key(|&mut (_, color)| color);
    runs
}

/// Runs a program for ten frames, or to its end, and takes the picture that goes with the stop.
fn screenshot(mut machine: Machine, stop: Stop) -> Frame {
    assert_eq!(machine.run(200_000, &[]), stop);
    machine.frame_after(stop)
}

const COLOUR_SPLIT: &str = concat!(
    include_str!("programs/stable.s"),
    include_str!("programs/split.s")
);
const GAP: &str = concat!(
    include_str!("programs/stable.s"),
    include_str!("programs/gap.s")
);

#[test]
fn a_colour_split_lands_on_its_pixel() {
    let frame = screenshot(start(COLOUR_SPLIT), Stop::Limit);
    assert_eq!(runs(&frame, 17), [(0, 0), (137, 1), (217, 0)]);
}

#[test]
fn an_open_side_border_shows_the_background_to_the_edge() {
    let frame = screenshot(start(GAP), Stop::Limit);
    assert_eq!(runs(&frame, 87), [(0, 14), (32, 2)]);
}

#[test]
fn after_a_return_to_basic_the_picture_shows_the_interrupt_left_running() {
    let source = include_str!("programs/returns.s");
    // BASIC enables interrupts, whether or not the program has.
    for source in [source, &source.replace("cli", "nop")] {
        let frame = screenshot(start(source), Stop::Basic);
        assert_eq!([0, 271].map(|y| runs(&frame, y)), [[(0, 2)]; 2]);
    }
}

#[test]
fn after_an_exit_the_picture_shows_what_the_main_loop_draws() {
    let exiting = COLOUR_SPLIT.replace("jmp frame", "sta $d7ff\n jmp frame");
    let frame = screenshot(start(&exiting), Stop::Exit(0));
    assert_eq!(runs(&frame, 17), [(0, 0), (137, 1), (217, 0)]);
}

#[test]
fn a_program_that_ends_or_crashes_after_its_exit_is_shown_as_it_was() {
    for rest in ["rts", "brk", ".byte 2"] {
        let code = format!("lda #5 | sta $d020 | sta $d7ff | inc $d020 | {rest}");
        let frame = screenshot(start(&code), Stop::Exit(5));
        assert_eq!(runs(&frame, 0), [(0, 5)], "{rest}");
    }
}

#[test]
fn a_collision_interrupts_in_the_cycle_that_draws_it() {
    for (x, cycle) in [(24, 17), (31, 17), (32, 18), (255, 45)] {
        let mut machine = start("sei | again jmp again");
        machine.write_ram(0x3000, &[0xff; 63]);
        machine.write_ram(0x07f8, &[0xc0; 2]);
        let places = [(0xd000, x), (0xd001, 100), (0xd002, x), (0xd003, 100)];
        poke_all(&mut machine, &places);
        poke_all(&mut machine, &[(0xd015, 3), (0xd01a, 4)]);
        // Each step takes three cycles, so one of three starts meets any cycle.
        let first = [" nop", " bit 2", " nop | nop"].map(|delay| {
            let mut machine = machine.clone();
            let prg = Program::new(&format!("sei |{delay} | jmp *")).prg();
            machine.load(&prg);
            while machine.peek(0xd019) & 0x84 != 0x84 {
                machine.step();
            }
            (machine.raster().line, machine.raster().cycle)
        });
        assert_eq!(first.iter().min(), Some(&(101, cycle)), "X = {x}");
    }
}
