//! Changing the rule and the edges on the C64.

use std::ops::Range;

use green64_c64::{Disk, FileKind, Key, Model};
use green64_life_build::{Config, Engine};
use green64_life_model::{Edges, Rule, Size};

use super::user::{User, after, conway, empty, placed, soup};
use crate::common;

fn rule(text: &str) -> Rule {
    text.parse().unwrap()
}

#[test]
fn a_rule_typed_in_mid_run_takes_over_from_that_generation() {
    let start = soup(40, 30);
    let mut user = User::running(Engine::Fast, &start);
    user.frames(10);
    user.keys("u");
    let changed = user.generation();
    assert!(changed > 0);
    user.enter("b36/s125");
    user.sees("B36/S125:T40,30");
    for _ in 0..10 {
        user.next_generation();
        let since = user.generation() - changed;
        let before = conway(&start, changed);
        user.shows(&after(&before, since, rule("B36/S125"), Edges::Wrap));
    }
}

#[test]
fn every_preset_runs_the_rule_beside_its_name() {
    let start = soup(24, 20);
    let mut user = User::editing(Engine::Fast, &start);
    user.keys("u");
    let text = user.text();
    let presets: Vec<_> = text.lines().filter(|l| l.starts_with("  B")).collect();
    assert_eq!(presets.len(), 9);
    for (index, line) in presets.iter().enumerate() {
        let mut user = user.clone();
        user.keys(&"down ".repeat(index + 1));
        user.keys("return");
        let (counts, name) = line.trim().split_once(' ').unwrap();
        let shown = rule(counts);
        assert_eq!(shown, rule(name), "{line}");
        user.runs_on(&start, shown, Edges::Wrap);
    }
}

/// Types random rules into one running build, with the build's own rule after every third.
fn random_rules(built: Rule, (width, height): (usize, usize), density: u8, seeds: Range<u64>) {
    let mut random = fastrand::Rng::with_seed(seeds.start);
    let start = common::soup(&mut random, Size::new(width, height), density);
    let mut config = Config::new(Engine::Hires, start.clone());
    config.rule = built;
    let (mut user, mut edges) = (User::on(Model::Pal, &config), Edges::Wrap);
    user.keys("b");
    for seed in seeds {
        let chosen = Rule::from_masks(random.u16(..512) & !1, random.u16(..512)).unwrap();
        let chosen = if seed % 4 == 3 { built } else { chosen };
        if random.bool() {
            user.keys("e");
            edges = [Edges::Dead, Edges::Wrap][usize::from(edges == Edges::Dead)];
        }
        println!("{width}x{height}, {chosen}, {edges:?}");
        user.keys("u");
        user.enter(&chosen.to_string().to_lowercase());
        user.runs_on(&start, chosen, edges);
        user.keys("b");
    }
}

#[test]
fn hires_runs_random_rules() {
    random_rules(Rule::CONWAY, (40, 24), 35, 0..12);
    random_rules(rule("B36/S23"), (24, 32), 3, 0..4);
}

#[test]
#[ignore = "a wide sweep"]
fn hires_runs_many_more_random_rules() {
    random_rules(Rule::CONWAY, (8, 8), 30, 100..140);
    random_rules(Rule::CONWAY, (64, 48), 1, 200..300);
    random_rules(Rule::CONWAY, (48, 32), 75, 300..400);
    random_rules(rule("B2/S"), (48, 32), 20, 400..440);
    random_rules(Rule::CONWAY, (320, 192), 35, 500..504);
}

#[test]
fn the_big_field_takes_up_the_rule_of_a_file() {
    let rle = "x = 5, y = 5, rule = B36/S23\n2b3o$bo2bo$o3bo$o2bo$3o!";
    let mut user = User::editing(Engine::Hires, &empty(320, 192));
    let mut disk = Disk::new("life");
    disk.add("copier", FileKind::Seq, rle.as_bytes()).unwrap();
    user.machine().insert_disk(disk);
    user.keys("l");
    user.enter("copier");
    let start = placed(rle, Size::new(320, 192));
    user.runs_on(&start, rule("B36/S23"), Edges::Wrap);
}

#[test]
fn the_edges_switch_between_dead_and_wrapping() {
    for engine in [Engine::Fast, Engine::Hires] {
        let start = soup(24, 16);
        let mut user = User::editing(engine, &start);
        user.keys("e");
        user.sees("Dead edges");
        user.runs_on(&start, Rule::CONWAY, Edges::Dead);
        user.keys("b e");
        user.sees("Edges wrap");
        user.runs_on(&start, Rule::CONWAY, Edges::Wrap);
    }
}

#[test]
fn a_new_rule_is_ready_within_350_000_cycles() {
    let mut user = User::editing(Engine::Fast, &soup(80, 48));
    user.keys("u down down");
    user.keys("return");
    user.cycles_from(Key::Space, "engine_prepare");
    let began = user.machine().cpu_cycles();
    user.reach("rule_built");
    let cycles = user.machine().cpu_cycles() - began;
    assert!((100_000..=350_000).contains(&cycles), "{cycles} cycles");
}
