//! Going through the download's patterns: `.`, `,` and the attract mode, on each of its fields.

use std::fs;
use std::sync::LazyLock;

use green64_c64::{Cartridge, Disk, DiskFault, Key, Machine, Model, Stop};
use green64_life_build::{Choice, RunningLife};
use green64_life_model::{Pattern, Rule};

use super::user::User;
use crate::build::download::{choices, committed_disk};
use crate::common::checkout;

static DISK: LazyLock<Disk> = LazyLock::new(committed_disk);

fn from_disk(choice: &Choice) -> User {
    let mut life = RunningLife::new(&choice.build, &choice.config, Model::Pal).unwrap();
    life.machine_mut().insert_disk(DISK.clone());
    User::of(life, choice.build.clone(), &choice.config)
}

/// With no drive.
fn from_cartridge(choice: &Choice) -> User {
    let image = Cartridge::parse(&fs::read(checkout("out/green64.crt")).unwrap()).unwrap();
    let mut machine = Machine::new(Model::Pal);
    machine.start_cartridge(&image, None).unwrap();
    choice.enter(&mut machine).unwrap();
    let life = RunningLife::entered(machine, &choice.build, &choice.config).unwrap();
    User::of(life, choice.build.clone(), &choice.config)
}

/// The field's patterns with their names on the disk, in its order.
fn patterns(choice: &Choice) -> Vec<(String, Pattern)> {
    let named = DISK.files().iter().map(|file| {
        let name = String::from_utf8_lossy(file.name()).to_lowercase();
        (name, file.data())
    });
    named
        .filter(|(name, _)| name.starts_with(choice.name))
        .map(|(name, rle)| (name, Pattern::parse(rle).unwrap()))
        .collect()
}

fn rule(user: &mut User) -> Rule {
    let at = usize::from(user.address("rule_birth"));
    let state = &user.machine().ram()[at..];
    let mask = |at: usize| u16::from_le_bytes([state[at], state[at + 1]]);
    Rule::from_masks(mask(0), mask(2)).unwrap()
}

/// Checks that this pattern is running under its name, and that it began with its cells.
#[track_caller]
fn runs(user: &User, pattern: &Pattern) {
    let mut user = user.clone();
    user.next_generation();
    user.next_generation();
    user.sees(pattern.name().unwrap());
    assert_eq!(rule(&mut user), pattern.rule().unwrap());
    user.keys("b");
    match user.session.universe().unwrap() {
        Some(universe) => {
            assert!(universe.cells.cropped() == pattern.place(pattern.extent()).unwrap())
        }
        None => user.shows(&pattern.place(user.field().size()).unwrap()),
    }
}

#[test]
fn the_keys_go_both_ways_round_the_fields_own_patterns() {
    for choice in choices() {
        let patterns = patterns(choice);
        let last = patterns.len() - 1;
        for mut user in [from_disk(choice), from_cartridge(choice)] {
            // A field starts with its first pattern, whose neighbours `boot.s` names.
            let mut backwards = user.clone();
            backwards.keys("\",\"");
            runs(&backwards, &patterns[last].1);
            for (key, index) in [(".", 1), (",", 0), (",", last), (".", 0)] {
                println!("{} {key} {index}", choice.name);
                user.keys(&format!("\"{key}\""));
                runs(&user, &patterns[index].1);
            }
            // They go on from one that L has loaded, unless that is another field's.
            for name in [&*patterns[2].0, "80 loafer"] {
                user.keys("l");
                user.enter(name);
                if choice.name == "80" {
                    break;
                }
            }
            user.keys(".");
            runs(&user, &patterns[3].1);
        }
    }
}

#[test]
#[ignore = "a wide sweep"]
fn every_pattern_comes_in_its_turn() {
    for choice in choices() {
        let mut user = from_cartridge(choice);
        let mut patterns = patterns(choice);
        patterns.rotate_left(1);
        for (name, pattern) in patterns {
            let pressed = user.machine().elapsed_cycles();
            user.cycles_from(Key::Period, "figures_new");
            user.reach("run_next");
            println!("{name}: {}", user.machine().elapsed_cycles() - pressed);
            runs(&user, &pattern);
            user.frames(2);
        }
    }
}

/// The key comes at several places in a frame, and after odd and even generations.
#[test]
fn a_small_pattern_runs_within_a_second_from_the_cartridge() {
    for choice in choices() {
        let mut before = from_cartridge(choice);
        before.keys(".");
        before.seconds(1);
        for _ in 0..8 {
            before.machine().run(17_003, &[]);
            let mut user = before.clone();
            let pressed = user.machine().elapsed_cycles();
            user.cycles_from(Key::Comma, "figures_new");
            user.reach("run_next");
            let cycles = user.machine().elapsed_cycles() - pressed;
            println!("{}: {cycles} cycles", choice.name);
            assert!(cycles < 985_000);
        }
    }
}

#[test]
fn the_cartridges_cold_parts_are_those_that_the_disk_unpacks() {
    for choice in choices() {
        let mut users = [from_disk(choice), from_cartridge(choice)];
        for keys in [
            "b h",
            "q p down",
            "return t",
            "stop u",
            "leftarrow m right",
            "w",
        ] {
            let [unpacked, copied] = users.each_mut().map(|user| {
                user.keys(keys);
                user.frames(2);
                user.text()
            });
            assert_eq!(copied, unpacked, "{}: {keys}", choice.name);
        }
    }
}

#[test]
fn a_drawing_comes_back_after_browsing_or_is_asked_for() {
    for choice in choices() {
        let mut user = from_disk(choice);
        user.keys("clr d right*4 down d");
        if user.peek("zoomed") != 0 {
            user.keys("z");
        }
        let drawing = user.field();
        let mut loads = 0;
        while loads < 12 && !user.text().contains("Forget a drawing?") {
            user.keys(".");
            loads += 1;
        }
        // The question may come before a load, or after it as the pattern starts.
        if user.text().contains("Forget a drawing?") {
            user.keys("n");
        }
        user.keys(&"del ".repeat(loads - 1));
        if user.field() != drawing {
            user.keys("del");
        }
        user.shows(&drawing);
    }
}

#[test]
fn with_no_patterns_the_key_says_so_and_the_attract_mode_goes_on() {
    let mut user = from_disk(&choices()[0]);
    user.machine().insert_disk(Disk::new("empty"));
    user.keys(".");
    user.sees("file not found");
    user.machine().set_disk_fault(Some(DiskFault::NoDrive));
    user.keys("space clr 7 a space");
    for label in ["collection_exhibit", "attract_only_soups", "run_next"] {
        user.reach(label);
    }
    user.frames(2);
    user.sees("Attract mode");
    assert!(user.field().population() > 500);
}

#[test]
fn the_attract_mode_shows_them_in_turn_between_its_soups() {
    for choice in choices() {
        let (mut user, patterns) = (from_cartridge(choice), patterns(choice));
        user.keys("r 1 7 clr a");
        user.tap("space");
        for (_, pattern) in &patterns[1..3] {
            let shown = user.address("field_exhibited");
            // A soup may take ten minutes to settle, so say that it has ended.
            let ending = user.address("ending");
            let is_shown = (0..50).any(|_| {
                user.machine().poke(ending, 1);
                user.machine().run(1_000_000, &[shown]) == Stop::Breakpoint(shown)
            });
            assert!(is_shown, "{}: {}", choice.name, user.status());
            user.reach("notes_set");
            let population = user.session.counters().unwrap().population;
            assert_eq!(u64::from(population), pattern.population());
            user.reach("run_next");
            user.sees(pattern.name().unwrap());
            let began = user.machine().frames();
            user.reach("attract_reseed");
            assert!((900..1100).contains(&(user.machine().frames() - began)));
        }
    }
}

#[test]
fn a_soup_runs_under_the_users_rule_after_a_pattern_with_another() {
    let mut user = from_cartridge(&choices()[0]);
    user.keys("a");
    user.keys("\",\"");
    assert_ne!(rule(&mut user), Rule::CONWAY);
    user.reach("attract_reseed");
    user.reach("run_next");
    assert_eq!(rule(&mut user), Rule::CONWAY);
}

#[test]
fn the_cartridge_is_listed_first_and_a_save_goes_to_the_drive() {
    let mut user = from_cartridge(&choices()[0]);
    user.machine().insert_disk(Disk::new("mine"));
    user.keys("l");
    user.sees("RLE file: cartridge");
    user.sees("80 gosper gun");
    user.keys("f3");
    user.sees("RLE file: drive 8");
    user.keys("f3 f3 f3 f3");
    user.sees("RLE file: cartridge");
    user.keys("stop s");
    user.enter("mine");
    user.sees("Saved mine");
    user.keys(".");
    runs(&user, &patterns(&choices()[0])[1].1);
}
