//! Changing the rule and the edges on the C64.

use green64_c64::Key;
use green64_life_build::Engine;
use green64_life_model::{Edges, Rule};

use super::user::{User, after, conway, soup};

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
