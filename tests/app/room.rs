//! The bytes that are free, and the ways into the program.

use std::collections::BTreeSet;

use green64_c64::{Key, Model, Stop};
use green64_life_build::{Build, Config, Download, Engine, RunningLife, Speed, assemble_with};

use super::user::{User, conway, field_with, soup};
use crate::build::download::choices;
use crate::common;

/// With a dense first field, and a pace, whose message takes room.
#[track_caller]
fn bytes_free(engine: Engine, width: usize, height: usize) -> u16 {
    let mut config = Config::new(engine, soup(width, height));
    config.speed = Speed::paced(25).unwrap();
    let build = common::program(&config);
    assert_keeps_any_field(&build);
    build.address("BYTES_FREE").unwrap()
}

/// The history of `hires` is what its program leaves, so this fails long before the room runs out.
#[track_caller]
fn assert_keeps_any_field(build: &Build) {
    let outgrown = build.address("RING_OUTGROWN");
    assert_eq!(
        outgrown,
        Some(0),
        "the history cannot hold the densest field"
    );
}

#[test]
fn the_downloads_fields_have_room_and_its_boxes_keep_any_field() {
    for choice in choices() {
        let at = |name| choice.build.address(name).unwrap();
        if choice.config.engine == Engine::Plane {
            assert!(at("ENGINE_TILES") >= 600 && at("BYTES_FREE") >= 150);
        } else {
            assert!(at("BYTES_FREE") >= 650, "{}", choice.name);
            assert_keeps_any_field(&choice.build);
        }
    }
}

#[test]
fn a_soup_that_fills_the_screen_comes_back_after_a_clear() {
    let start = soup(320, 200);
    let mut user = User::editing(Engine::Hires, &start);
    user.keys("clr del space");
    // The status row has left the field by then.
    user.seconds(4);
    user.next_generation();
    user.shows(&conway(&start, user.generation()));
}

#[test]
fn no_two_cold_parts_share_an_address() {
    for (number, choice) in (1..).zip(choices()) {
        let options = Download::field_options(number);
        let assembly = assemble_with(&choice.config, &mut common::sources(), &options).unwrap();
        let lines = assembly.source_map().iter().filter(|line| line.is_packed);
        let bytes = lines.flat_map(|line| (line.address..).take(line.size));
        let mut taken = BTreeSet::new();
        for address in bytes {
            assert!(taken.insert(address), "{}: ${address:04x}", choice.name);
        }
        assert!(taken.len() > 9000);
    }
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
