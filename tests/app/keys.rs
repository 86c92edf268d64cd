//! Keys answer quickly, and none is lost or doubled.

use green64_c64::{Joystick, JoystickPort, Key, Model};
use green64_life::{Edges, Rule};
use green64_program::{Config, Engine, Session};

use crate::common;
use crate::user::{User, conway, empty, soup};

const TENTH_OF_A_SECOND: u64 = 98_500;

#[test]
fn keys_answer_within_a_tenth_of_a_second_on_a_boiling_field() {
    let sizes = [(80, 48), (80, 48), (320, 192), (80, 48)];
    for (&engine, (width, height)) in Engine::ALL.iter().zip(sizes) {
        let mut running = User::running(engine, &soup(width, height));
        let mut slowest = 0;
        for _ in 0..24 {
            running.machine().run(70_001, &[]);
            for (key, answer) in [(Key::Space, "Pause"), (Key::Digit6, "Speed: 50")] {
                let mut user = running.clone();
                user.machine().press(key);
                let mut waited = 0;
                while !user.status().contains(answer) && waited < 20 * TENTH_OF_A_SECOND {
                    user.machine().run(TENTH_OF_A_SECOND / 10, &[]);
                    waited += TENTH_OF_A_SECOND / 10;
                }
                slowest = slowest.max(waited);
            }
        }
        println!("{engine}: {slowest} cycles");
        assert!(slowest <= TENTH_OF_A_SECOND, "{engine}: {slowest} cycles");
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
    user.hold(&[Key::Return], 101);
    user.sees("Pop 1   41,25");
    user.hold(&[Key::CursorRight], 49);
    user.seconds(1);
    user.sees("Pop 1   53,25");
    user.joystick("left", 49);
    user.joystick("", 50);
    user.sees("Pop 1   41,25");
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
    let mut session = Session::new(&common::program(&config), &config, Model::Pal).unwrap();
    session.machine_mut().press(Key::Return);
    for _ in 0..100 {
        session.next_generation().unwrap();
    }
    assert_eq!(session.counters().unwrap().generation, 99);
}
