//! `green64 run`: how a run ends, and what it records.

mod cartridge;
mod disk;
mod machine;

use std::collections::HashSet;
use std::io::Cursor;

use crate::common::{Folder, checkout};

const LOOP: &str = "loop inc $fb| jmp loop|never rts";
const ECHO: &str = "next jsr $ffe4| beq next| jsr $ffd2| cmp #13| bne next| rts";

/// A folder with `t.s`, which holds `lines` at $c000. They are separated by `|`.
fn source(lines: &str) -> Folder {
    let folder = Folder::new();
    folder.write("t.s", format!(" *=$c000|{lines}|").replace('|', "\n"));
    folder
}

/// A PNG's height and its colour numbers.
fn picture(file: Vec<u8>) -> (u32, Vec<u8>) {
    let mut reader = png::Decoder::new(Cursor::new(file)).read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    (reader.next_frame(&mut pixels).unwrap().height, pixels)
}

#[test]
fn a_source_and_its_prg_print_the_same_and_return_to_basic() {
    let folder = Folder::new();
    for name in ["main.s", "primes.s"] {
        folder.write(
            name,
            std::fs::read(checkout("examples/primes/src").join(name)).unwrap(),
        );
    }
    let primes = (2..256).filter(|n| (2..*n).all(|factor| n % factor != 0));
    let expected = String::from_iter(primes.map(|n| format!("{n} "))) + "\n";
    folder.ok("asm main.s --labels main.vs");
    folder.write("renamed", folder.read("main.prg"));
    for file in ["main.s", "main.prg", "renamed"] {
        assert_eq!(folder.ok(&format!("run {file}")), expected);
    }
    for (file, options) in [
        ("main.s", ""),
        ("main.prg", ""),
        ("main.prg", "--labels main.vs"),
    ] {
        let mut command = folder.green64(&format!("run - {options}"));
        let run = command.write_stdin(folder.read(file)).assert();
        run.success().stdout(expected.clone());
    }
    folder.exits(0, "run main.s", &["returned to BASIC"]);
    assert_eq!(
        folder.ok("run main.prg --until main.skip --passes 2"),
        "2 3 "
    );
    assert!(
        folder
            .ok("run main.prg --profile -")
            .contains("  print_decimal")
    );
}

#[test]
fn a_missed_goal_still_leaves_its_records_and_a_trace_has_a_limit() {
    let folder = source(LOOP);
    let causes = ["never reached never", "t.s:3  jmp loop", "ends after 7"];
    let records = "--dump ram --trace log --trace-limit 7";
    folder.exits(
        1,
        &format!("run t.s --until never --cycles 500 {records}"),
        &causes,
    );
    assert_eq!(folder.read("ram").len(), 65_536);
    assert_eq!(folder.read("ram")[0xc000..0xc002], [0xe6, 0xfb]);
    assert_eq!(folder.text("log").lines().count(), 8);
}

#[test]
fn a_screenshot_shows_bars_that_the_main_loop_draws() {
    let folder = source(" sei|loop lda $d012| sta $d020| jmp loop");
    for (option, lines) in [("", 272), ("--ntsc", 247)] {
        folder.ok(&format!("run t.s --cycles 50k --screenshot s.png {option}"));
        let (height, pixels) = picture(folder.read("s.png"));
        let left_border: HashSet<u8> = pixels.into_iter().step_by(384).collect();
        assert_eq!((height, left_border.len()), (lines, 16));
    }
}

#[test]
fn the_guides_beam_chart_is_fresh_and_has_each_cycle_in_its_place() {
    let folder = Folder::new();
    folder.write(
        "main.s",
        std::fs::read(checkout("examples/raster/src/main.s")).unwrap(),
    );
    folder.ok("run main.s --from-label idle --cycles 200k --beam beam.png");
    let (height, pixels) = picture(folder.read("beam.png"));
    let width = pixels.len() / height as usize;
    let at = |line: usize, cycle: usize| pixels[(64 + 2 * line) * width + 37 + 8 * cycle];
    let (write, bad_line, waiting) = (1, 3, 6);
    assert!((102..107).all(|line| at(line, 55) == write && at(line, 54) > waiting));
    let bad_lines = (0..312).filter(|&line| at(line, 30) == bad_line);
    assert!(bad_lines.eq((51..251).step_by(8)));
    assert_eq!([at(59, 10), at(59, 54), at(300, 0)], [waiting; 3]);
    let shown = picture(std::fs::read(checkout("docs/beam.png")).unwrap());
    assert!(shown.1 == pixels, "docs/beam.png is stale");
}

#[test]
fn a_gif_follows_the_run_in_its_own_time() {
    let folder = source(" sei|top lda $d011| bmi top|low lda $d011| bpl low| inc $d020| jmp top");
    folder.ok("run t.s --cycles 1M --gif a.gif");
    let file = folder.read("a.gif");
    let frames = gif::DecodeOptions::new().read_info(&file[..]).unwrap();
    let delays = Vec::from_iter(frames.into_iter().map(|frame| frame.unwrap().delay));
    assert_eq!(delays, [vec![4; 25], vec![50]].concat());
}

#[test]
fn the_life_programs_profile_counts_what_verify_counts() {
    let folder = Folder::new();
    let life = "--engine classic --bare --pattern acorn -g 6";
    let mean = &folder.json(&format!("verify {life} --json"))["cpu_cycles"]["mean"];
    let profile = folder.ok(&format!("run {life} --profile -"));
    let total = profile
        .lines()
        .find(|line| line.contains("CPU cycles"))
        .unwrap();
    let total: f64 = total.split_whitespace().next().unwrap().parse().unwrap();
    assert!(
        (total / 6.0 - mean.as_f64().unwrap()).abs() <= 0.5,
        "{total}, {mean}"
    );
    assert!(profile.contains(" 6  generations") && profile.contains("== life.s"));
    assert!(
        folder
            .ok(&format!("run {life} --from 4 --profile -"))
            .contains(" 2  generations")
    );
    folder.ok("verify --cia 8521 --generations 2");
    folder.exits(
        1,
        &format!("run {life} --from 9"),
        &["never reached generation 9"],
    );
}

#[test]
fn all_of_lifes_generated_and_unpacked_code_has_its_source() {
    let folder = Folder::new();
    let profile = folder.ok("run --pattern gosper-gun -g 100 --profile -");
    let (_, costliest) = profile.split_once("== Costliest lines").unwrap();
    assert!(
        costliest.lines().nth(3).unwrap().contains("chains.s:"),
        "{costliest}"
    );
    assert!(!profile.contains("without source"));

    let profile = folder.ok("run --engine plane --keys h,space --cycles 3M --profile -");
    let (_, help) = profile.split_once("/help.s\n").unwrap();
    let mut rows = help.lines().take_while(|row| !row.starts_with("== "));
    assert!(rows.any(|row| row.get(..10).is_some_and(|hits| hits.trim() == "1")));
    assert!(!profile.contains("without source"));
}

#[test]
#[ignore = "needs open-roms"]
fn the_users_roms_replace_the_stand_ins() {
    let folder = source(ECHO);
    for name in ["kernal", "basic", "chargen"] {
        folder.write(
            name,
            std::fs::read(format!("/usr/share/open-roms/C64/{name}")).unwrap(),
        );
    }
    let roms = "--kernal kernal --basic basic --chargen chargen";
    let screen = folder.ok(&format!(
        "run t.s {roms} --keys q,z,return --screen --must-end"
    ));
    assert!(
        screen.contains("READY.") && screen.contains("QZ"),
        "{screen}"
    );
}
