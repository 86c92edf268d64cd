//! The disk's loader: its speed on a 1541, and what it does everywhere else.

use green64_c64::{Disk, Key, Machine, Model, Prg, Stop};

use super::vice::{MODELS, Vice};
use super::{assert_runs_at_its_pace, choices, chosen, committed_disk};

pub(super) const TRUE_1541: [&str; 3] = ["-drive8truedrive", "-drive8type", "1541"];

/// The committed disk, with one file changed or left out.
pub(super) fn disk_with(name: &str, change: impl Fn(&[u8]) -> Option<Vec<u8>>) -> Disk {
    let mut disk = Disk::new("changed");
    for file in committed_disk().files() {
        let data = match file.host_name() == name {
            true => change(file.data()),
            false => Some(file.data().to_vec()),
        };
        if let Some(data) = data {
            disk.add(&file.host_name(), file.kind(), &data).unwrap();
        }
    }
    disk
}

/// Just after `LOAD"*",8` and `RUN`.
pub(super) fn booted(disk: Disk) -> Machine {
    let mut machine = Machine::new(Model::Pal);
    let first = Prg::parse(disk.files()[0].data()).unwrap();
    machine.insert_disk(disk);
    machine.start(&first, None).unwrap();
    machine.step();
    machine
}

#[test]
fn a_drive_that_runs_no_code_loads_each_field_through_the_kernal() {
    for choice in choices() {
        let mut machine = booted(committed_disk());
        choice.enter(&mut machine).unwrap();
        assert_eq!(machine.run(3_000_000, &[]), Stop::Limit);
        assert_eq!(machine.doubt(), None);
    }
}

#[test]
fn the_cursor_reaches_the_last_field_and_stays_there() {
    let mut machine = booted(committed_disk());
    super::wait(&mut machine, 100);
    for _ in 0..=choices().len() {
        machine.press(Key::CursorDown);
        super::wait(&mut machine, 2);
        machine.release(Key::CursorDown);
        super::wait(&mut machine, 2);
    }
    machine.press(Key::Return);
    assert_eq!(chosen(&mut machine), choices().len() - 1);
    assert_runs_at_its_pace(&mut machine, choices().len() - 1);
}

#[test]
fn a_missing_or_damaged_file_is_never_run() {
    type Damage = fn(&[u8]) -> Option<Vec<u8>>;
    let damages: [Damage; 4] = [
        |_| None,
        |data| Some(data[..data.len() - 300].to_vec()),
        |data| Some([&data[..900], &[data[900] ^ 0x80], &data[901..]].concat()),
        // Two blocks in each other's place, which a plain sum would pass.
        |data| {
            Some(
                [
                    &data[..762],
                    &data[1016..1270],
                    &data[762..1016],
                    &data[1270..],
                ]
                .concat(),
            )
        },
    ];
    for name in ["green64 title", "green64 80"] {
        for damage in damages {
            let mut machine = booted(disk_with(name, damage));
            machine.press(Key::Digit1);
            assert_eq!(machine.run(8_000_000, &[]), Stop::Basic, "{name}");
            let screen = machine.still_frame().text();
            assert!(
                screen.contains("THE FILE IS MISSING OR DAMAGED"),
                "{screen}"
            );
        }
    }
}

#[test]
#[ignore = "needs VICE"]
fn vice_shows_the_title_in_9_seconds_and_each_field_in_15() {
    for model in MODELS {
        for (number, choice) in (1..).zip(choices()) {
            println!("{model:?}, {}", choice.name);
            let mut vice = Vice::with_disk(model, &TRUE_1541);
            vice.choose(number);
            vice.until_running("field", choice);
            let times = vice.run();
            times.assert_within("load", "title", 9.0);
            times.assert_within("title", "field", 15.0);
        }
    }
}

#[test]
#[ignore = "needs VICE"]
fn vice_loads_as_quickly_from_other_1541s() {
    for options in [
        &["-drive8type", "1542"][..],
        &["-drive8rpm", "29000"],
        &["-drive8rpm", "31000"],
        &["-drive9truedrive", "-drive9type", "1541"],
    ] {
        let mut vice = Vice::with_disk(Model::Pal, &[&TRUE_1541, options].concat());
        vice.choose(1);
        vice.until_running("field", &choices()[0]);
        vice.run().assert_within("title", "field", 15.0);
    }
}

#[test]
#[ignore = "needs VICE"]
fn vice_falls_back_on_a_1571_and_on_its_virtual_drive() {
    for options in [
        &["-drive8truedrive", "-drive8type", "1571"][..],
        &["+drive8truedrive", "-trapdevice8"],
    ] {
        let mut vice = Vice::with_disk(Model::Pal, options);
        vice.choose(1);
        vice.until_running("field", &choices()[0]);
        vice.run().assert_within("load", "field", 90.0);
    }
}

#[test]
#[ignore = "needs VICE"]
fn vice_falls_back_after_a_fault_in_mid_load() {
    for (byte, fault) in [
        (0x10, "> c405 55 aa"),            // wrong bytes
        (0x10, "r y=f0"),                  // the C64 gets ahead, as in turbo
        (0xf0, "r y=10"),                  // or falls behind, as after RESTORE
        (0x10, "reset 8"),                 // the drive is reset
        (0x10, "> 8:0500 a9 02 4c 69 f9"), // it cannot find the next sector
    ] {
        let mut vice = Vice::with_disk(Model::Pal, &TRUE_1541);
        vice.choose(1);
        vice.until("midway", "store 3000");
        vice.until("fault", &format!("store c4{byte:02x}"));
        vice.command(fault);
        vice.until_running("field", &choices()[0]);
        let seconds = vice.run().between("fault", "field");
        assert!((30.0..100.0).contains(&seconds), "{fault}: {seconds}");
    }
}
