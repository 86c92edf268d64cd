//! Speeds, steps, colour, the attract mode, help and quitting.

use std::collections::BTreeSet;

use green64_c64::{Key, Machine, Model, Stop};
use green64_life_build::{Config, Engine, Speed};
use green64_life_model::{Edges, Rule, Size};

use super::user::{PERIOD_46, User, conway, empty, field_with, placed, soup};
use crate::common;

const GREEN: u8 = 5;
const JAM: u8 = 0x02;

/// The colours of the field's pixels.
fn colours(user: &User) -> BTreeSet<u8> {
    let picture = user.picture();
    let pixels = (0..192).flat_map(|y| picture.window_row(y).to_vec());
    pixels.filter(|&colour| colour != 0).collect()
}

#[test]
fn each_speed_keeps_time_on_pal_and_ntsc() {
    for model in [Model::Pal, Model::Ntsc] {
        let config = Config::new(Engine::Fast, field_with("glider", 80, 48));
        let mut user = User::on(model, &config);
        user.keys("1 -");
        for &speed in Speed::PACES {
            user.sees(&format!("Speed: {speed} a second"));
            let first = user.generation();
            user.seconds(4);
            let run = user.generation() - first;
            assert!(run.abs_diff(4 * u32::from(speed)) <= 1, "{run} at {speed}");
            let rate = if speed < 10 { ".0/s" } else { "/s" };
            user.sees(&format!(" {speed}{rate}"));
            user.keys("+");
        }
        user.keys("+");
        user.sees("flat out");
        user.keys("-");
        user.sees("Speed: 50");
    }
}

#[test]
fn a_paced_quiet_generation_is_drawn_while_the_beam_is_off_the_field() {
    let mut config = Config::new(Engine::Fast, field_with("glider", 80, 48));
    config.speed = Speed::paced(50).unwrap();
    let mut user = User::on(Model::Pal, &config);
    user.seconds(1);
    for _ in 0..100 {
        user.next_generation();
        let line = user.machine().raster().line;
        assert!(!(51..243).contains(&line), "line {line}");
    }
}

#[test]
fn pause_holds_the_field_and_n_steps_it() {
    for &engine in Engine::BOXES {
        let start = soup(48, 32);
        let mut user = User::running(engine, &start);
        user.keys("space");
        let paused = user.generation();
        user.seconds(1);
        user.sees("Pause");
        user.shows(&conway(&start, paused));
        user.keys("n n");
        user.seconds(1);
        assert_eq!(user.generation(), paused + 2);
        user.shows(&conway(&start, paused + 2));
    }
}

#[test]
fn the_field_has_colours_until_that_is_switched_off() {
    for &engine in Engine::BOXES {
        let field = match engine {
            Engine::Hires => field_with("r-pentomino", 320, 192),
            _ => soup(80, 48),
        };
        let mut user = User::running(engine, &field);
        user.seconds(8);
        user.next_generation();
        assert!(colours(&user).len() > 1, "{engine}");
        user.keys("c");
        user.next_generation();
        for _ in 0..3 {
            user.next_generation();
            assert_eq!(colours(&user), [GREEN].into(), "{engine}");
        }
        user.keys("c b space");
        user.seconds(8);
        user.next_generation();
        assert!(colours(&user).len() > 1, "{engine}");
    }
}

#[test]
fn births_move_slowly_round_the_colour_wheel_or_through_15_colours() {
    let sequence = |engine, generations| {
        let mut user = User::running(engine, &field_with("gun-eater", 80, 48));
        let each = (0..generations).map(|_| {
            user.next_generation();
            user.peek("birth_colour")
        });
        each.collect::<Vec<u8>>()
    };
    let cycle = sequence(Engine::Counts, 30);
    assert_eq!(cycle[..15], cycle[15..]);
    assert_eq!(BTreeSet::from_iter(cycle), (1..=15).collect());

    let mut ramp = sequence(Engine::Fast, 2200);
    ramp.dedup();
    assert!(ramp.len() < 12, "{ramp:?}");
    assert_eq!(ramp[..8], [GREEN, 13, 7, 10, 4, 14, 3, GREEN]);
}

#[test]
fn a_new_field_does_not_inherit_the_old_ones_colours() {
    let mut running = User::running(Engine::Fast, &soup(80, 48));
    (0..20).for_each(|_| running.next_generation());
    for keys in ["b", "space r 5", "clr p return return"] {
        let mut user = running.clone();
        user.keys(keys);
        assert_eq!(colours(&user), [GREEN].into(), "{keys}");
    }
}

#[test]
fn help_lists_the_keys_and_leaves_the_picture_as_it_was() {
    for &engine in Engine::BOXES {
        let mut user = User::running(engine, &soup(64, 40));
        user.seconds(2);
        user.keys("space");
        let before = user.picture();
        for key in ["h", "f1", "/"] {
            user.keys(key);
            user.sees("SPACE run or pause");
            user.sees("STOP  quit");
            for keys in ["\nRun ", "\nG ", "\nO ", " DEL ", "load *stamp", " F3 "] {
                user.sees(keys);
            }
            assert_eq!(user.text().contains("zoom"), engine == Engine::Hires);
            user.keys("stop");
            assert!(user.picture().pixels() == before.pixels());
        }
    }
}

#[test]
fn the_attract_mode_reseeds_only_a_settled_field() {
    let names = "block blinker glider pulsar pentadecathlon figure-eight".split(' ');
    let mut starts: Vec<_> = names.map(|name| (field_with(name, 80, 48), 250)).collect();
    starts.push((placed(PERIOD_46, Size::new(80, 48)), 100));
    for (start, patience) in starts {
        let mut user = User::running(Engine::Fast, &start);
        user.seconds(3);
        assert!(user.generation() > 250, "it is off until asked for");
        user.keys("a");
        user.sees("Attract mode");
        let reseeded = (0..patience).any(|_| {
            user.next_generation();
            user.session.counters().unwrap().population > 500
        });
        assert!(reseeded, "{}", start.to_rle(Rule::CONWAY, Edges::Wrap));
        assert!(user.generation() < 5);
        user.keys("b");
        user.shows(&start);
    }
    let mut user = User::running(Engine::Fast, &field_with("r-pentomino", 80, 48));
    user.keys("a");
    let first = user.generation();
    (0..300).for_each(|_| user.next_generation());
    assert_eq!(user.generation(), first + 300);
}

#[test]
fn restore_does_no_harm() {
    let start = soup(80, 48);
    let mut user = User::running(Engine::Fast, &start);
    for _ in 0..200 {
        user.machine().restore();
        user.machine().run(3_001, &[]);
    }
    user.next_generation();
    user.shows(&conway(&start, user.generation()));
}

/// What BASIC needs of the machine: its variables, the KERNAL's vectors, and the chips' settings.
fn basic_state(machine: &Machine) -> Vec<u8> {
    let chips = [0xd015, 0xd018, 0xd01a, 0xd020, 0xd021];
    let addresses = (0..0x90).chain(0x300..0x334).chain(chips);
    let mut state: Vec<u8> = addresses.map(|address| machine.peek(address)).collect();
    state.extend([machine.peek(0xd011) & 0x7f, machine.peek(0xdd00) & 3]);
    state
}

#[test]
fn run_stop_returns_to_basic_as_it_was_and_run_starts_again() {
    for &engine in Engine::BOXES {
        let config = Config::new(engine, soup(80, 48));
        let mut fresh = Machine::new(Model::Pal);
        let prg = common::program(&config).prg().clone();
        fresh.start(&prg, None).unwrap();
        for keys in ["", "down", "l stop"] {
            let mut user = User::on(Model::Pal, &config);
            user.frames(10);
            user.keys(keys);
            user.machine().press(Key::RunStop);
            assert_eq!(user.machine().run(200_000, &[]), Stop::Basic, "{engine}");
            assert_eq!(basic_state(user.machine()), basic_state(&fresh));

            // It has had to run over its start-up code; room.rs has that case.
            if engine == Engine::Hires {
                continue;
            }
            // RUN/STOP and RESTORE in BASIC write the KERNAL's vectors here.
            user.machine().write_ram(0xfd30, &[JAM; 32]);
            user.machine().release(Key::RunStop);
            user.machine().set_registers(fresh.registers());
            (0..=200).for_each(|_| user.next_generation());
            user.shows(&conway(&config.field, 200));
        }
    }
}

#[test]
fn run_stop_asks_before_it_throws_a_drawing_away() {
    let quits = |mut user: User| {
        user.machine().press(Key::RunStop);
        user.machine().run(200_000, &[]) == Stop::Basic
    };
    // The keys that draw and go on, and those that bring the drawing back.
    for (drawing, back) in [
        ("return", ""),
        ("p return return", ""),
        ("return space", "b"),
        ("return clr", "del"),
        ("return r r", "del"),
    ] {
        let mut user = User::editing(Engine::Fast, &empty(20, 20));
        user.keys(drawing);
        user.keys("stop");
        user.seconds(4);
        user.sees("Not saved");
        assert!(quits(user.clone()), "{drawing}");
        user.keys("q");
        assert!(!user.text().contains("Not saved"));
        assert!(!quits(user.clone()), "{drawing}");
        user.keys("stop s");
        user.enter("first");
        user.sees("Saved first");
        assert_eq!(quits(user.clone()), back.is_empty(), "{drawing}");
        user.keys(&format!("{back} s"));
        user.enter("drawing");
        assert!(quits(user), "{drawing}");
    }
}
