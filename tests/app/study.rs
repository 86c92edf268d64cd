//! Studying a pattern: going to a generation, stepping back, and finding the period.

use green64_life_build::Engine;
use green64_life_model::{Edges, Size};

use super::user::{FIELDS, PERIOD_46, THREE_FIELDS, User, after, conway, field_with, placed, soup};

fn go_to(user: &mut User, generation: u32) {
    user.keys("g");
    user.enter(&generation.to_string());
}

#[test]
fn g_goes_forwards_and_backwards_and_shift_n_back_by_one() {
    for &engine in Engine::BOXES {
        let start = soup(32, 24);
        let mut user = User::editing(engine, &start);
        user.keys("1");
        for generation in [20, 257, 257, 256, 0, 3] {
            go_to(&mut user, generation);
            assert_eq!(user.generation(), generation, "{engine}");
            user.shows(&conway(&start, generation));
            user.sees(&format!("Gen {generation} "));
        }
        for generation in [2, 1, 0, 0] {
            user.keys("shift+n");
            assert_eq!(user.generation(), generation);
            user.shows(&conway(&start, generation));
        }
        user.sees("This is generation 0");

        // Keys that come faster than the replay all count.
        go_to(&mut user, 100);
        user.tap("shift+n shift+n shift+n");
        user.settle();
        user.shows(&conway(&start, 97));
    }
}

#[test]
fn any_key_that_pauses_stops_the_way_to_a_goal_or_a_period() {
    let start = soup(80, 48);
    for begin in ["g 9 9 9 9 9 return", "o"] {
        for stop in ["space", "stop", "n", "down", "p stop"] {
            let mut user = User::editing(Engine::Fast, &start);
            user.tap(begin);
            user.seconds(1);
            user.keys(stop);
            let generation = user.generation();
            user.seconds(1);
            assert!((1..100).contains(&generation), "{stop}: {generation}");
            user.shows(&conway(&start, generation));
        }
    }
}

#[test]
fn going_back_stops_at_an_edit_and_follows_a_change_of_rule() {
    let start = soup(32, 24);
    let mut user = User::editing(Engine::Fast, &start);
    user.keys("n n n return n");
    go_to(&mut user, 2);
    user.sees("before an edit");
    assert_eq!(user.generation(), 4);
    user.keys("del shift+n");
    user.shows(&conway(&start, 2));

    user.keys("u");
    user.enter("b36/s125");
    user.keys("n e n n shift+n");
    let rule = "B36/S125".parse().unwrap();
    let third = after(&conway(&start, 2), 1, rule, Edges::Wrap);
    user.shows(&after(&third, 1, rule, Edges::Dead));
    user.keys("b");
    user.shows(&start);
}

#[test]
fn o_finds_the_period_and_leaves_the_field_in_the_same_phase() {
    for &engine in Engine::BOXES {
        for (start, period) in [
            (field_with("block", 8, 8), 1),
            (field_with("blinker", 8, 8), 2),
            (field_with("pentadecathlon", 24, 16), 15),
            (placed(PERIOD_46, Size::new(40, 24)), 46),
        ] {
            let mut user = User::editing(engine, &start);
            user.keys("o");
            assert_eq!(user.status(), format!("Period {period}"), "{engine}");
            assert_eq!(user.generation(), period);
            user.shows(&start);
        }
    }
}

/// The seconds that keys take until the program rests.
fn seconds_for(user: &mut User, keys: &str) -> f64 {
    let began = user.machine().elapsed_cycles();
    user.tap(keys);
    user.settle();
    (user.machine().elapsed_cycles() - began) as f64 / 985_248.0
}

#[test]
fn g_skips_whole_periods_and_so_does_the_way_back() {
    for &(engine, width, height) in FIELDS.iter().chain(&[(Engine::Plane, 320, 192)]) {
        let start = field_with("gun-eater", width, height);
        let mut user = User::editing(engine, &start);
        for (keys, generation) in [
            ("g '1000000' return", 1_000_000),
            ("shift+n", 999_999),
            ("g '987654321' return", 987_654_321),
            ("g '70001' return", 70_001),
        ] {
            let seconds = seconds_for(&mut user, keys);
            assert!(seconds < 15.0, "{engine}, {keys}: {seconds}");
            assert_eq!(user.generation(), generation);
            user.shows(&conway(&start, 300 + generation % 30));
        }
    }
}

#[test]
fn no_period_is_skipped_across_a_change_of_rule() {
    let start = field_with("pentadecathlon", 24, 16);
    let rule = "B3/S236".parse().unwrap();
    for engine in [Engine::Fast, Engine::Hires] {
        let mut user = User::editing(engine, &start);
        user.keys("g '15004' return u 'b3/s236' return g '15100' return");
        for later in [60, 3, 0] {
            go_to(&mut user, 15004 + later);
            user.shows(&after(&conway(&start, 4), later, rule, Edges::Wrap));
        }
        go_to(&mut user, 15003);
        user.shows(&conway(&start, 3));
    }
}

#[test]
fn after_one_step_back_the_next_twenty_take_under_two_seconds_each() {
    for (engine, width, height) in THREE_FIELDS {
        for name in ["gosper-gun", "acorn"] {
            let start = field_with(name, width, height);
            let mut user = User::editing(engine, &start);
            go_to(&mut user, 424);
            user.tap("shift+n wait:60");
            // One frame may catch the row as it is being redrawn.
            let first = user.text();
            user.frames(3);
            assert!((first + &user.text()).contains(" of 423; SPACE stops"));
            user.settle();
            // A step forwards does not spoil it.
            user.keys("n shift+n");
            for _ in 0..20 {
                let seconds = seconds_for(&mut user, "shift+n");
                assert!(seconds < 2.0, "{engine}, {name}: {seconds}");
            }
            assert_eq!(user.generation(), 403);
            if name == "acorn" || engine == Engine::Fast {
                user.shows(&conway(&start, 403));
            }
        }
    }
}

#[test]
#[ignore = "slow"]
fn the_twenty_are_as_quick_after_minutes_of_running() {
    for (engine, width, height) in THREE_FIELDS {
        for name in ["gosper-gun", "gun-eater", "acorn"] {
            let mut running = User::editing(engine, &field_with(name, width, height));
            for generation in [1_501, 2_202, 3_000, 4_504, 5_203] {
                // By then its own gliders have wrecked it on a torus.
                if name == "gosper-gun" && generation > 3_000 {
                    break;
                }
                go_to(&mut running, generation);
                let mut user = running.clone();
                user.keys("shift+n");
                let seconds = (0..20).map(|_| seconds_for(&mut user, "shift+n"));
                let slowest = seconds.fold(0.0, f64::max);
                println!("{engine}, {name}, {generation}: {slowest:.2} s");
                assert_eq!(user.generation(), generation - 21);
                assert!(slowest < 2.0);
            }
        }
    }
}
