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
fn a_rule_may_be_written_in_any_usual_way() {
    let mut user = User::editing(Engine::Fast, &soup(8, 8));
    for (typed, shown) in [
        ("23/36", "B36/S23"),
        ("life", "B3/S23"),
        ("s08/b18", "B18/S08"),
        ("b3s", "B3/S"),
        ("b2", "B2/S"),
        ("s23", "B/S23"),
        ("highlife", "B36/S23"),
        ("life without death", "B3/S012345678"),
        ("/2", "B2/S"),
        ("b 4 / s 1", "B4/S1"),
        ("b12345678/s012345678", "B12345678/S012345678"),
    ] {
        user.keys("u");
        user.enter(typed);
        user.sees(&format!(" {shown}:T8,8"));
    }
}

#[test]
fn a_bad_rule_is_refused_and_the_old_one_stays() {
    let start = soup(16, 16);
    let mut user = User::editing(Engine::Fast, &start);
    for typed in ["b39/s23", "b3/b2", "23/3/4", "b2-a/s12", "23", "lifer"] {
        user.keys("u");
        user.enter(typed);
        user.sees(&format!("{typed} is not a rule"));
        user.keys("space");
    }
    user.keys("u");
    user.enter("b03/s23");
    user.sees("B0");
    user.keys("space u b 2 del del 3 stop");
    user.runs_on(&start, Rule::CONWAY, Edges::Wrap);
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
    let keys_are_read = user.address("irq_frame");
    user.machine().run(20_000, &[keys_are_read]);
    let cycles = user.cycles_from(Key::Return, "editor");
    assert!((100_000..=350_000).contains(&cycles), "{cycles} cycles");
}

#[test]
fn an_engine_with_a_fixed_rule_says_so() {
    let mut user = User::editing(Engine::Classic, &soup(8, 8));
    for key in ["u", "e"] {
        user.keys(key);
        user.sees("runs only B3/S23:T8,8");
    }
}
