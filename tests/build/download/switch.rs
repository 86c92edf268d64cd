//! W: from one field to another, on the disk and on the cartridge.

use green64_c64::{Disk, FileKind, Key, Machine, Stop};
use green64_life_build::{Choice, RunningLife};
use green64_life_model::{Plane, Rule};
use green64_runner::Script;

use super::cartridge::switched_on;
use super::disk::{TRUE_1541, booted, disk_with};
use super::vice::{MODELS, Vice};
use super::{ENTRY, choices, committed_disk, wait};
use crate::common::{cells, later_under, together};

const BLOCK: &str = "2o$2o!";
const R_PENTOMINO: &str = "b2o$2o$bo!";

/// A field's program, with which of them it is.
#[derive(Clone)]
struct Field {
    life: RunningLife,
    choice: &'static Choice,
}

impl Field {
    /// Goes through the title of a machine that has just started the download.
    fn chosen(mut machine: Machine, index: usize) -> Self {
        choices()[index].enter(&mut machine).unwrap();
        let mut field = Self::entered(machine, index);
        field.keys("wait:10");
        field
    }

    fn entered(machine: Machine, index: usize) -> Self {
        let choice = &choices()[index];
        let mut life = RunningLife::entered(machine, &choice.build, &choice.config).unwrap();
        life.next_generation().unwrap();
        Self { life, choice }
    }

    #[track_caller]
    fn keys(&mut self, script: &str) {
        let script: Script = script.parse().unwrap();
        assert_eq!(script.type_on(self.life.machine_mut()), Stop::Limit);
    }

    /// Replaces the field with these cells, in its middle and paused.
    fn load(&mut self, cells: &Plane, rule: Rule) {
        let (mut disk, rle) = (committed_disk(), cells.cropped().to_rle(rule, None));
        disk.add("mine", FileKind::Seq, rle.as_bytes()).unwrap();
        self.life.machine_mut().insert_disk(disk);
        self.keys("l wait:150 m i n e return wait:250");
    }

    /// Presses a field's key, after W or its question, and follows the loader there.
    #[track_caller]
    fn go_on(&self, index: usize) -> Self {
        let (mut machine, key) = (self.life.machine().clone(), choices()[index].key);
        machine.press(key);
        wait(&mut machine, 2);
        machine.release(key);
        for _loader_and_program in 0..2 {
            assert_eq!(machine.run(5_000_000, &[ENTRY]), Stop::Breakpoint(ENTRY));
        }
        Self::entered(machine, index)
    }

    #[track_caller]
    fn change_to(&self, index: usize) -> Self {
        let mut field = self.clone();
        field.keys("w wait:30");
        field.go_on(index)
    }

    /// Every cell, from the corner of the box round them.
    fn shape(&self) -> green64_life_model::Field {
        match self.life.universe().unwrap() {
            Some(universe) => universe.cells.cropped(),
            None => Plane::from(&self.life.field().unwrap()).cropped(),
        }
    }

    fn peek(&self, label: &str) -> u8 {
        self.life
            .machine()
            .peek(self.choice.build.address(label).unwrap())
    }

    fn screen(&self) -> String {
        self.life.picture().text()
    }
}

/// Cells in all four corners of 80x48, and some between.
fn corners() -> Plane {
    let at = |(x, y)| cells(BLOCK, x, y);
    let blocks = [(0, 0), (78, 0), (0, 46), (78, 46)].map(at);
    together(blocks.iter().chain([&cells(R_PENTOMINO, 31, 17)]))
}

#[test]
fn w_takes_every_cell_from_each_field_to_each_other_and_stays_paused() {
    for from in 0..3 {
        let mut field = Field::chosen(booted(committed_disk()), from);
        field.load(&corners(), Rule::CONWAY);
        for to in (0..3).filter(|&to| to != from) {
            let mut arrived = field.change_to(to);
            assert!(arrived.shape() == corners().cropped(), "{from} to {to}");
            arrived.keys("wait:50");
            assert_eq!(arrived.peek("generation"), 0);
            assert!(arrived.screen().contains("Pop 21"), "{}", arrived.screen());
        }
    }
}

#[test]
fn the_cartridge_goes_round_its_fields_with_no_drive_and_then_quits() {
    let mut field = Field::chosen(switched_on(), 2);
    for to in [1, 2, 0, 1, 0, 2] {
        field.keys("w wait:30");
        let (before, stack) = (field.shape(), field.peek("stack_base"));
        field = field.go_on(to);
        assert!(field.shape() == before);
        assert_eq!(field.peek("stack_base"), stack);
        field.keys("wait:8");
        assert!(field.peek("generation") > 0, "it runs on");
    }
    let machine = field.life.machine_mut();
    machine.press(Key::RunStop);
    assert_eq!(machine.run(1_000_000, &[]), Stop::Basic);
    assert_eq!(machine.doubt(), None);
}

#[test]
fn the_rule_goes_along_where_it_can_run() {
    let highlife: Rule = "B36/S23".parse().unwrap();
    let replicator = cells("2b3o$bo2bo$o3bo$o2bo$3o!", 0, 0);
    let mut field = Field::chosen(booted(committed_disk()), 0);
    field.load(&replicator, highlife);
    for (to, rule) in [(1, highlife), (2, Rule::CONWAY)] {
        let mut arrived = field.change_to(to);
        let is_refused = arrived.screen().contains("That rule cannot run");
        assert_eq!(is_refused, rule != highlife, "{}", arrived.screen());
        arrived.keys("wait:30 space");
        while arrived.peek("generation") < 12 {
            arrived.life.next_generation().unwrap();
        }
        let expected = later_under(rule, &replicator, arrived.peek("generation").into());
        assert!(arrived.shape() == expected.cropped(), "{rule}");
    }
}

#[test]
fn w_asks_before_it_leaves_cells_behind() {
    let middle = cells(R_PENTOMINO, 99, 49);
    let all = together([&cells(BLOCK, 0, 0), &middle, &cells(BLOCK, 200, 100)]);
    for from in [1, 2] {
        let mut field = Field::chosen(booted(committed_disk()), from);
        field.load(&all, Rule::CONWAY);
        field.keys("w wait:30 1 wait:60");
        assert!(field.screen().contains("left behind"), "{}", field.screen());
        assert!(field.go_on(0).shape() == middle.cropped());
        field.keys("n wait:30");
        assert_eq!(field.peek("generation"), 0);
        assert!(field.screen().contains("Pop 13"), "{}", field.screen());
    }
}

#[test]
fn at_the_corner_of_a_box_w_takes_the_80x48_cells_there() {
    let far = cells(BLOCK, 318, 190);
    let mut field = Field::chosen(booted(committed_disk()), 1);
    field.load(&together([&corners(), &far]), Rule::CONWAY);
    let cursor = field.choice.build.address("cursor").unwrap();
    for (place, expected) in [([3, 0, 5, 0], corners()), ([59, 1, 191, 0], far)] {
        let mut field = field.clone();
        field.life.machine_mut().write_ram(cursor, &place);
        field.keys("w wait:30 1 wait:60");
        assert!(field.go_on(0).shape() == expected.cropped(), "{place:?}");
    }
}

#[test]
fn a_drawing_arrives_unsaved_and_w_asks_before_it_loses_one() {
    let mut field = Field::chosen(booted(committed_disk()), 0);
    field.keys("space wait:20 shift+home wait:30 return right return right return wait:20");
    let mut arrived = field.change_to(1);
    assert_eq!(arrived.shape().population(), 3);
    arrived.keys("wait:50 stop wait:20");
    assert!(
        arrived.screen().contains("Not saved"),
        "{}",
        arrived.screen()
    );

    field.keys("space wait:100 w wait:30 2 wait:30");
    assert!(field.screen().contains("Not saved"), "{}", field.screen());
}

#[test]
fn nothing_is_lost_if_a_file_is_missing_or_the_key_is_no_other_fields() {
    let mut field = Field::chosen(booted(committed_disk()), 0);
    field.load(&corners(), Rule::CONWAY);
    for (disk, key, words) in [
        (disk_with("green64 320", |_| None), "2", "not found"),
        (disk_with("green64", |_| None), "2", "not found"),
        (Disk::default(), "3", "not found"),
        (committed_disk(), "1", "Pop 21"),
        (committed_disk(), "4", "Pop 21"),
        (committed_disk(), "0", "Pop 21"),
        (committed_disk(), "stop", "Pop 21"),
    ] {
        let mut field = field.clone();
        field.life.machine_mut().insert_disk(disk);
        field.keys(&format!("w wait:30 {key} wait:60"));
        let screen = field.screen();
        assert!(
            screen.to_lowercase().contains(&words.to_lowercase()),
            "{screen}"
        );
        field.keys("q wait:30");
        field.life.machine_mut().insert_disk(committed_disk());
        assert!(field.change_to(1).shape() == corners().cropped(), "{words}");
    }
}

/// The seconds from W to each field, from the one before it.
fn times_in_vice(start: impl Fn(green64_c64::Model) -> Vice, limit: f64) {
    for (model, from) in MODELS
        .into_iter()
        .flat_map(|model| [0, 1, 2].map(|from| (model, from)))
    {
        let [old, new] = [from, (from + 1) % 3].map(|index| &choices()[index]);
        println!("{model:?}, {} to {}", old.name, new.name);
        let mut vice = start(model);
        vice.choose(from + 1);
        vice.until_running("running", old);
        // By then the drive's motor has stopped.
        vice.until_generation("w", old, 120);
        // The second key answers the question, if cells are left behind.
        vice.type_keys(old, &format!("w{0}{0}", (from + 1) % 3 + 1));
        vice.until("loader", &format!("exec {ENTRY:04x}"));
        vice.until_running("field", new);
        vice.run().assert_within("w", "field", limit);
    }
}

#[test]
#[ignore = "needs VICE"]
fn vice_changes_the_field_in_18_seconds_from_a_1541() {
    times_in_vice(|model| Vice::with_disk(model, &TRUE_1541), 18.0);
}

#[test]
#[ignore = "needs VICE"]
fn vice_changes_the_field_in_3_seconds_from_the_cartridge() {
    times_in_vice(Vice::with_cartridge, 3.0);
}
