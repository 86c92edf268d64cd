//! Keys answer quickly, and none is lost or doubled.

use green64_c64::{Joystick, JoystickPort, Key, Model};
use green64_life_build::{Config, Engine, RunningLife};
use green64_life_model::{Edges, Rule};

use super::user::{FIELDS, User, after, conway, empty, soup, text};
use crate::common;

pub(super) const TENTH_OF_A_SECOND: u64 = 98_500;

/// The cycles from a key going down until the beam has drawn the row with its answer, rounded up.
pub(super) fn time_to_answer(mut user: User, key: Key, answer: &str) -> u64 {
    let machine = user.machine();
    let pressed = machine.elapsed_cycles();
    machine.set_drawing(true);
    machine.press(key);
    loop {
        machine.run(500, &[]);
        let waited = machine.elapsed_cycles() - pressed;
        assert!(waited < 20 * TENTH_OF_A_SECOND, "no `{answer}`");
        let shown = machine
            .take_frame()
            .map_or(String::new(), |frame| text(&frame));
        if let Some(row) = shown.lines().position(|row| row.contains(answer)) {
            return waited - (24 - row as u64) * 8 * 63;
        }
    }
}

#[test]
fn keys_answer_within_a_tenth_of_a_second_on_a_boiling_field() {
    let sizes = [(80, 48), (80, 48), (320, 192), (80, 48)];
    for (&engine, (width, height)) in Engine::BOXES.iter().zip(sizes) {
        let mut running = User::running(engine, &soup(width, height));
        let mut slowest = 0;
        for _ in 0..12 {
            running.machine().run(140_003, &[]);
            for (key, answer) in [
                (Key::Space, "Pause"),
                (Key::Digit6, "Speed: 50"),
                (Key::R, "Fill"),
            ] {
                slowest = slowest.max(time_to_answer(running.clone(), key, answer));
            }
        }
        println!("{engine}: {slowest} cycles");
        assert!(slowest <= TENTH_OF_A_SECOND, "{engine}: {slowest} cycles");
    }
}

#[test]
fn keys_that_unpack_a_part_answer_within_three_tenths() {
    for &(engine, width, height) in FIELDS {
        let mut running = User::running(engine, &soup(width, height));
        for _ in 0..6 {
            running.machine().run(230_003, &[]);
            let rule = if engine.switches_rule() {
                "Rule"
            } else {
                "only"
            };
            let keys = [Key::H, Key::P, Key::L, Key::S, Key::U];
            for (key, answer) in keys
                .into_iter()
                .zip(["green64", "Patterns", "Load", "Save", rule])
            {
                let cycles = time_to_answer(running.clone(), key, answer);
                println!("{engine}, {answer}: {cycles} cycles");
                assert!(cycles <= 3 * TENTH_OF_A_SECOND, "{engine}, {answer}");
            }
        }
    }
}

#[test]
fn keys_answer_while_the_engine_restarts_and_nothing_is_lost() {
    let sizes = [(80, 48), (80, 48), (320, 192), (80, 48)];
    for (&engine, (width, height)) in Engine::BOXES.iter().zip(sizes) {
        let mut edited = soup(width, height);
        let mut resuming = User::editing(engine, &edited);
        let (x, y) = (width / 2, height / 2);
        edited.set(x, y, !edited.get(x, y));
        let zoom = if engine == Engine::Hires { "z" } else { "" };
        resuming.keys(&format!("{zoom} return"));
        resuming.keys(zoom);
        // Switching the edges makes `fast` build its code again.
        let edges = if engine == Engine::Fast {
            resuming.keys("e");
            Edges::Dead
        } else {
            Edges::Wrap
        };
        resuming.tap("space");
        for _ in 0..12 {
            resuming.frames(3);
            let waited = time_to_answer(resuming.clone(), Key::Space, "Pause");
            assert!(waited <= TENTH_OF_A_SECOND, "{engine}: {waited} cycles");
            let mut user = resuming.clone();
            user.keys("space n");
            user.shows(&after(&edited, user.generation(), Rule::CONWAY, edges));
            user.keys("b");
            user.shows(&after(&edited, user.generation(), Rule::CONWAY, edges));
            assert_eq!(user.generation(), 0);
        }
    }
}

#[test]
fn a_slow_step_that_is_interrupted_anywhere_loses_nothing() {
    for (engine, width, height) in [(Engine::Hires, 160, 96), (Engine::Classic, 80, 48)] {
        let start = soup(width, height);
        let mut user = User::running(engine, &start);
        for frames in 1..14 {
            user.frames(frames);
            user.tap("7 q");
            user.keys("space");
            let mut model = conway(&start, user.generation().max(1) - 1);
            if user.generation() > 0 {
                let births = model.step(Rule::CONWAY, Edges::Wrap).births;
                assert_eq!(user.session.counters().unwrap().births as usize, births);
            }
            user.shows(&model);
            user.keys("space");
        }
        assert!(user.generation() > 3);
    }
}

#[test]
fn steps_typed_ahead_are_all_taken_in_order() {
    let start = soup(80, 48);
    let mut user = User::editing(Engine::Classic, &start);
    user.tap("n n n n n return n");
    user.seconds(3);
    let mut model = conway(&start, 5);
    model.set(40, 24, !model.get(40, 24));
    user.shows(&conway(&model, 1));
}

#[test]
fn overlapping_keys_count_once_each_and_only_some_repeat() {
    let mut user = User::editing(Engine::Fast, &empty(80, 48));
    user.machine().press(Key::CursorRight);
    user.frames(2);
    user.machine().press(Key::CursorDown);
    user.frames(2);
    user.machine().release(Key::CursorRight);
    user.frames(2);
    user.machine().release(Key::CursorDown);
    user.frames(2);
    user.sees("Pop 0   41,25");
    user.tap("return:101");
    user.sees("Pop 1   41,25");
    user.tap("right:49");
    user.seconds(1);
    user.sees("Pop 1   53,25");
    user.joystick("left", 49);
    user.joystick("", 50);
    user.sees("Pop 1   41,25");
}

#[test]
fn rolling_from_up_to_left_makes_no_ghost_key() {
    let mut user = User::editing(Engine::Fast, &empty(80, 48));
    for key in [Key::LeftShift, Key::CursorDown, Key::CursorRight] {
        user.machine().press(key);
        user.frames(3);
    }
    user.sees("Pop 0   40,23");
    user.machine().release(Key::CursorDown);
    user.frames(3);
    user.sees("Pop 0   39,23");
}

#[test]
#[ignore = "a wide sweep"]
fn no_jumble_of_keys_upsets_the_field_or_its_counters() {
    let keys = "space space n up down left right return return d x p t f z r 3 7 7 + - clr home b \
                l s u c i h del del shift+del shift+n shift+z shift+l g o leftarrow q y m m shift+m";
    let keys: Vec<&str> = keys.split_whitespace().collect();
    let builds = [
        (Engine::Fast, 80, 50),
        (Engine::Fast, 14, 6),
        (Engine::Counts, 33, 49),
        (Engine::Hires, 32, 200),
        (Engine::Hires, 64, 16),
        (Engine::Classic, 40, 24),
    ];
    for (seed, (engine, width, height)) in (0..).zip(builds) {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut user = User::running(engine, &soup(width, height));
        for _ in 0..8 {
            let jumble: Vec<&str> = (0..40).map(|_| keys[random.usize(..keys.len())]).collect();
            println!("{engine} {width}x{height}: {}", jumble.join(" "));
            user.tap(&jumble.join(" "));
            user.keys("y y home leftarrow leftarrow");
            if engine.switches_rule() {
                user.keys("u down return");
            }
            user.keys("7 home space y space home");
            if user.peek("zoomed") != 0 {
                user.keys("z");
            }
            // The cursor in the last row makes any status row over the field give way.
            user.keys(&"down ".repeat((height - 1) / 2));
            let field = user.field();
            user.shows(&field);
            user.keys("n");
            if user.status().contains("Y/N") {
                user.keys("y");
            }
            user.shows(&conway(&field, 1));
        }
    }
}

#[test]
fn a_joystick_in_port_1_is_not_taken_for_keys() {
    let mut user = User::editing(Engine::Fast, &soup(20, 20));
    user.seconds(3);
    let before = user.text();
    for switch in 0..5 {
        let stick = Joystick {
            up: switch == 0,
            down: switch == 1,
            left: switch == 2,
            right: switch == 3,
            fire: switch == 4,
        };
        user.machine().set_joystick(JoystickPort::One, stick);
        user.frames(5);
        assert_eq!(user.text(), before);
    }
    user.shows(&soup(20, 20));
}

#[test]
fn the_return_that_ended_run_is_not_a_command() {
    let config = Config::new(Engine::Fast, soup(20, 20));
    let mut session = RunningLife::new(&common::program(&config), &config, Model::Pal).unwrap();
    session.machine_mut().press(Key::Return);
    for _ in 0..100 {
        session.next_generation().unwrap();
    }
    assert_eq!(session.counters().unwrap().generation, 99);
}
