//! The download: its title, and the way from there to each field.

mod browsing;
mod cartridge;
mod disk;
mod machines;
mod switch;
mod vice;

use std::fs;
use std::sync::OnceLock;

use green64_c64::{D64, Disk, Joystick, JoystickPort, Key, Machine, Model, Prg, Stop};
use green64_life_build::{Choice, RunningLife};
use green64_life_model::{Edges, Field, Pattern, Rule, Size};

use crate::common::{checkout, sources};

/// Where `SYS` enters both programs.
const ENTRY: u16 = 2061;
const TITLE: u16 = 0xe200;
/// The title's screen codes for living cells.
const ALIVE: std::ops::RangeInclusive<u8> = 61..=63;

pub(crate) fn choices() -> &'static [Choice] {
    static CHOICES: OnceLock<Vec<Choice>> = OnceLock::new();
    CHOICES.get_or_init(|| Choice::all(&mut sources()).unwrap())
}

/// Another test fails if the committed files are stale, so these need not pack them again.
fn committed_prg() -> Prg {
    Prg::parse(&fs::read(checkout("out/green64.prg")).unwrap()).unwrap()
}

pub(crate) fn committed_disk() -> Disk {
    let image = fs::read(checkout("out/green64.d64")).unwrap();
    D64::parse(&image).unwrap().disk
}

/// One of the title's choices, showing generation 0.
pub(crate) fn started(choice: usize, model: Model) -> RunningLife {
    let Choice { config, build, .. } = &choices()[choice];
    let mut life = RunningLife::new(build, config, model).unwrap();
    life.next_generation().unwrap();
    life
}

#[track_caller]
fn wait(machine: &mut Machine, frames: u32) {
    let cycles = frames * machine.model().cycles_per_frame();
    assert_eq!(machine.run(cycles.into(), &[]), Stop::Limit);
}

/// Taps each key, and leaves the drive some seconds after L and RETURN.
pub(crate) fn type_keys(machine: &mut Machine, text: &str) {
    for (index, letter) in text.char_indices() {
        let key = Key::for_char(letter).map_or(Key::Return, |(key, _)| key);
        machine.press(key);
        wait(machine, 2);
        machine.release(key);
        let is_slow = index == 0 || key == Key::Return;
        wait(machine, if is_slow { 250 } else { 2 });
    }
}

/// A second after the title has come up, which must be within six seconds of `RUN`.
fn at_title(model: Model) -> Machine {
    let mut machine = Machine::new(model);
    machine.start(&committed_prg(), None).unwrap();
    assert_eq!(machine.run(6_000_000, &[TITLE]), Stop::Breakpoint(TITLE));
    assert_eq!(machine.run(1_000_000, &[]), Stop::Limit);
    machine
}

/// Runs to generation 0, which must come within five seconds, and says which choice it is.
#[track_caller]
fn chosen(machine: &mut Machine) -> usize {
    let limit = machine.elapsed_cycles() + 5 * u64::from(machine.model().clock_hz());
    let reach = |machine: &mut Machine, address| {
        let stop = machine.run(limit - machine.elapsed_cycles(), &[address]);
        assert_eq!(stop, Stop::Breakpoint(address));
    };
    reach(machine, ENTRY);
    let choices = choices();
    let is_loaded = |Choice { build, .. }: &Choice| {
        let jump = &machine.ram()[usize::from(ENTRY) + 1..][..2];
        build.address("shell_start").unwrap().to_le_bytes() == jump
    };
    let choice = choices.iter().position(is_loaded).unwrap();
    reach(machine, choices[choice].build.address("gen_done").unwrap());
    choice
}

#[test]
fn the_single_file_loads_below_the_chips() {
    assert!(committed_prg().last_address() < 0xd000);
}

#[test]
fn the_title_waits_and_runs_life_at_a_steady_pace() {
    for model in [Model::Pal, Model::Ntsc] {
        let mut machine = at_title(model);
        machine.restore();
        wait(&mut machine, 1);
        machine.set_drawing(true);
        let mut shown: Vec<Field> = Vec::new();
        // Two periods of the gun, and several of the light on the logo.
        for _ in 0..360 {
            wait(&mut machine, 1);
            let Some(frame) = machine.take_frame() else {
                continue;
            };
            let alive = |x: usize, y: usize| ALIVE.contains(&frame.text_rows()[y].codes[x]);
            shown.push(Field::from_fn(Size::new(40, 25), alive));
            // A colour that changed too late would leave a step in one of the two words.
            for (y, word) in (0..48).flat_map(|y| [(y, 16..168), (y, 168..232)]) {
                let mut lit = frame.window_row(y)[word]
                    .iter()
                    .filter(|&&pixel| pixel != 0);
                let first = lit.next();
                assert!(lit.all(|pixel| Some(pixel) == first), "{model:?}, line {y}");
            }
        }
        let generations: Vec<&[Field]> = shown.chunk_by(|a, b| a == b).collect();
        assert!(generations.len() >= 59, "{model:?}: {}", generations.len());
        for pair in generations[1..].windows(2) {
            let mut next = pair[0][0].clone();
            next.step(Rule::CONWAY, Edges::Dead);
            assert_eq!((pair[0].len(), &next), (6, &pair[1][0]), "{model:?}");
        }
        assert_eq!(generations[25][0], generations[55][0]);
    }
}

#[test]
fn each_key_starts_its_field_within_five_seconds_however_long_it_is_held() {
    for model in [Model::Pal, Model::Ntsc] {
        for (key, choice) in [(Key::Digit1, 0), (Key::Digit2, 1), (Key::Space, 0)] {
            let mut machine = at_title(model);
            machine.press(key);
            assert_eq!(chosen(&mut machine), choice);
            assert_runs_at_its_pace(&mut machine, choice);
        }
    }
}

#[track_caller]
fn assert_runs_at_its_pace(machine: &mut Machine, choice: usize) {
    let second = machine.model().clock_hz();
    assert_eq!(machine.run(second.into(), &[]), Stop::Limit);
    let counter = choices()[choice].build.address("generation");
    let generation = machine.peek(counter.unwrap());
    assert!((24..=26).contains(&generation), "{generation} in a second");
}

#[test]
fn the_joystick_picks_a_field_and_fire_starts_it() {
    let pushed = |way: char| Joystick {
        up: way == 'u',
        down: way == 'd',
        fire: way == 'f',
        ..Joystick::default()
    };
    for (port, ways, choice) in [
        (JoystickPort::Two, "", 0),
        (JoystickPort::Two, "dd.", 1),
        (JoystickPort::Two, "d.u", 0),
        (JoystickPort::One, "", 0),
        (JoystickPort::One, "d.", 1),
    ] {
        let mut machine = at_title(Model::Pal);
        for way in ways.chars() {
            machine.set_joystick(port, pushed(way));
            wait(&mut machine, 3);
        }
        machine.set_joystick(port, pushed('f'));
        let held = if port == JoystickPort::Two { 20 } else { 0 };
        wait(&mut machine, held);
        machine.set_joystick(JoystickPort::Two, Joystick::default());
        assert_eq!(chosen(&mut machine), choice, "{port:?} {ways}");
        assert_runs_at_its_pace(&mut machine, choice);
    }
}

#[test]
fn the_cursor_keys_pick_a_field_and_return_starts_it() {
    let title = at_title(Model::Pal);
    for (keys, choice) in [
        ("", 0),
        ("down", 1),
        ("right", 1),
        ("down down down", 1),
        ("3", 0),
        ("down up", 0),
        ("up up down", 1),
    ] {
        let mut machine = title.clone();
        for name in keys.split_whitespace() {
            let keys = match name {
                "down" => &[Key::CursorDown][..],
                "right" => &[Key::CursorRight],
                "up" => &[Key::RightShift, Key::CursorDown],
                _ => &[Key::Digit3],
            };
            keys.iter().for_each(|&key| machine.press(key));
            wait(&mut machine, 5);
            keys.iter().for_each(|&key| machine.release(key));
            wait(&mut machine, 2);
        }
        machine.press(Key::Return);
        assert_eq!(chosen(&mut machine), choice, "{keys}");
        assert_runs_at_its_pace(&mut machine, choice);
    }
}

#[test]
fn the_credits_take_turns_in_the_last_row() {
    let mut machine = at_title(Model::Ntsc);
    let mut lines = Vec::new();
    for _ in 0..8 {
        wait(&mut machine, 160);
        let codes = &machine.ram()[0xf000 + 24 * 40..][..40];
        let letter =
            |code: &u8| char::from((code & 0x3f) | if code & 0x20 == 0 { 0x60 } else { 0 });
        lines.push(
            codes
                .iter()
                .map(letter)
                .collect::<String>()
                .trim()
                .to_owned(),
        );
    }
    assert_eq!(lines[0], lines[7]);
    for line in [
        "life by john conway, 1970",
        "code by the green64 contributors",
    ] {
        assert!(lines.iter().any(|shown| shown == line), "{lines:?}");
    }
}

#[test]
fn the_second_field_is_the_acorn_that_the_disk_proves() {
    let config = &choices()[1].config;
    let acorn = Pattern::parse(committed_disk().file("320 acorn").unwrap().data()).unwrap();
    assert_eq!(acorn.place(Size::new(320, 192)).unwrap(), config.field);
    assert_eq!(acorn.edges(), Some(config.edges));
}

#[test]
fn a_quit_from_either_field_gives_basic_its_screen_back() {
    let fresh = Machine::new(Model::Pal);
    for choice in [0, 1] {
        let machine = &mut at_title(Model::Pal);
        machine.press(choices()[choice].key);
        assert_eq!(chosen(machine), choice);
        machine.release(choices()[choice].key);
        wait(machine, 5);
        machine.press(Key::RunStop);
        assert_eq!(machine.run(1_000_000, &[]), Stop::Basic);
        for (register, bits) in [
            (0xd011, 0x7f),
            (0xd018, 0xfe),
            (0xd01a, 15),
            (0xd020, 15),
            (0xd021, 15),
            (0xdd00, 3),
        ] {
            let [found, expected] =
                [&*machine, &fresh].map(|machine| machine.peek(register) & bits);
            assert_eq!(found, expected, "${register:04x}");
        }
    }
}
