//! The bytes that are free, and the ways into the program.

use green64_c64::{Key, Model, Stop};
use green64_life_build::{Config, Engine, RunningLife, Speed};

use super::user::{User, field_with, soup};
use crate::common;

/// With a dense first field, and a pace, whose message takes room.
fn bytes_free(engine: Engine, width: usize, height: usize) -> u16 {
    let mut config = Config::new(engine, soup(width, height));
    config.speed = Speed::paced(25).unwrap();
    common::program(&config).address("BYTES_FREE").unwrap()
}

#[test]
fn the_default_and_the_fullest_builds_have_room() {
    assert!(bytes_free(Engine::Fast, 80, 48) >= 1500);
    assert!(bytes_free(Engine::Fast, 78, 50) >= LEAST_FREE);
    assert!(bytes_free(Engine::Hires, 320, 200) >= LEAST_FREE);
    let plane = common::program(&Config::on_plane(&Default::default()));
    assert!(plane.address("BYTES_FREE").unwrap() >= LEAST_FREE);
}

const LEAST_FREE: u16 = 900;

/// Code grows with the rows, and with what is left over at a side, so these have the least.
#[test]
#[ignore = "a wide sweep"]
fn every_size_has_room() {
    for engine in [Engine::Fast, Engine::Counts, Engine::Hires, Engine::Classic] {
        let (largest, step) = (engine.largest(), engine.granule());
        let near = |most: usize| {
            (step..=most)
                .step_by(step)
                .filter(move |side| side + 8 * step > most || *side <= 4 * step)
        };
        let sizes = near(largest.width)
            .flat_map(|width| near(largest.height).map(move |height| (width, height)));
        let least = sizes
            .map(|(width, height)| (bytes_free(engine, width, height), width, height))
            .min();
        println!("{engine}: {least:?}");
        assert!(least.unwrap().0 >= LEAST_FREE, "{engine}: {least:?}");
    }
}

#[test]
fn run_after_a_quit_says_to_load_if_the_start_has_been_overwritten() {
    let config = Config::new(Engine::Hires, soup(320, 192));
    let mut life = RunningLife::new(&common::program(&config), &config, Model::Pal).unwrap();
    let at_run = life.machine_mut().registers();
    let mut user = User::on(Model::Pal, &config);
    user.machine().press(Key::RunStop);
    assert_eq!(user.machine().run(500_000, &[]), Stop::Basic);
    user.machine().set_registers(at_run);
    says(&mut user, "load it again");
}

#[test]
fn another_processor_is_told_that_life_needs_a_6510() {
    let config = Config::new(Engine::Fast, field_with("glider", 80, 48));
    let mut user = User::on(Model::Pal, &config);
    user.session = RunningLife::new(&common::program(&config), &config, Model::Pal).unwrap();
    user.reach("cpu_check.tested");
    // A 65816 has incremented A, which clears Z.
    let mut registers = user.machine().registers();
    (registers.a, registers.p) = (1, registers.p & !0x02);
    user.machine().set_registers(registers);
    says(&mut user, "needs a 6510");
}

#[track_caller]
fn says(user: &mut User, words: &str) {
    assert_eq!(user.machine().run(500_000, &[]), Stop::Basic);
    let frame = user.machine().still_frame();
    let text: String = frame.text_rows().iter().map(|row| row.text()).collect();
    assert!(text.to_lowercase().contains(words), "{text}");
}

#[test]
fn a_profile_and_a_crash_report_name_the_lines_of_a_cold_part() {
    let folder = common::Folder::new();
    folder.ok("export-src src");
    let run = |options: &str| {
        let mut command = folder.green64(&format!("run src/life.s --cycles 3M {options}"));
        command.args(["--keys", "wait:70 p"]).output().unwrap()
    };
    let profile = String::from_utf8(run("--profile -").stdout).unwrap();
    assert!(profile.contains("  pattern_preview\n"), "{profile}");

    let file = "src/shell/edit/patterns.s";
    let (source, label) = (folder.text(file), "\npattern_name\n");
    folder.write(file, source.replace(label, "\npattern_name\n .byte 2\n"));
    let report = String::from_utf8(run("").stderr).unwrap();
    let call = "pattern_name, called by src/shell/edit/patterns.s:";
    assert!(report.contains(call), "{report}");
}
