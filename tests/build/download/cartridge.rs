//! The cartridge: its start, its shelf of patterns, and its times.

use std::fs;

use green64_c64::{Cartridge, Key, Machine, Model, Stop};
use green64_life_build::RunningLife;

use super::vice::{MODELS, Vice};
use super::{choices, wait};
use crate::common::checkout;

/// Just switched on, with no drive.
pub(super) fn switched_on() -> Machine {
    let image = fs::read(checkout("out/green64.crt")).unwrap();
    let mut machine = Machine::new(Model::Pal);
    machine
        .start_cartridge(&Cartridge::parse(&image).unwrap(), None)
        .unwrap();
    machine
}

#[test]
fn a_quit_switches_the_cartridge_off_and_starts_basic() {
    for choice in choices() {
        let mut machine = switched_on();
        choice.enter(&mut machine).unwrap();
        wait(&mut machine, 150);
        machine.press(Key::RunStop);
        assert_eq!(machine.run(1_000_000, &[]), Stop::Basic);
        assert_eq!(machine.peek(0x8004), machine.ram()[0x8004]);
        let vectors = |machine: &Machine| machine.ram()[0x0314..0x0334].to_vec();
        assert_eq!(vectors(&machine), vectors(&Machine::new(Model::Pal)));
        assert_eq!(machine.doubt(), None);
    }
}

#[test]
#[ignore = "needs VICE"]
fn vice_shows_the_cartridges_title_in_1_second_and_each_field_in_3() {
    for model in MODELS {
        for (number, choice) in (1..).zip(choices()) {
            println!("{model:?}, {}", choice.name);
            let mut vice = Vice::with_cartridge(model);
            vice.choose(number);
            vice.until_running("field", choice);
            let times = vice.run();
            times.assert_within("reset", "title", 1.0);
            times.assert_within("title", "field", 3.0);
        }
    }
}

#[test]
#[ignore = "slow"]
fn the_downloads_plane_has_room_for_rabbits_to_their_end() {
    let mut machine = switched_on();
    choices()[2].enter(&mut machine).unwrap();
    wait(&mut machine, 60);
    super::type_keys(&mut machine, "7");
    assert_eq!(machine.run(760_000_000, &[]), Stop::Limit);
    let choice = &choices()[2];
    let mut life = RunningLife::entered(machine, &choice.build, &choice.config).unwrap();
    life.next_generation().unwrap();
    assert!(life.counters().unwrap().generation > 17_331);
    assert_eq!(life.universe().unwrap().unwrap().population(), 1744);
}
