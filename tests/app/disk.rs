//! Saving and loading RLE files, and everything that can go wrong with it.

use green64_c64::{Disk, DiskFault, FileKind};
use green64_life_build::Engine;
use green64_life_model::{Edges, Field, Rule, Size};

use super::user::{User, conway, empty, field_with, placed, soup};
use crate::common::{GLIDER, moved};

pub(super) fn disk(files: &[(&str, &str)]) -> Disk {
    let mut disk = Disk::new("life");
    for (name, text) in files {
        disk.add(name, FileKind::Seq, text.as_bytes()).unwrap();
    }
    disk
}

pub(super) fn load(user: &mut User, text: &str) {
    user.machine().insert_disk(disk(&[("file", text)]));
    user.keys("l down return");
}

fn saved(user: &mut User, name: &str) -> String {
    user.keys("s");
    user.enter(name);
    user.sees(&format!("Saved {name}"));
    text_of(user, name)
}

pub(super) fn text_of(user: &mut User, name: &str) -> String {
    let file = user.machine().disk().unwrap().file(name).unwrap();
    assert!(file.is_closed());
    String::from_utf8(file.data().to_vec()).unwrap()
}

/// The same file but for where its lines break.
#[track_caller]
pub(super) fn assert_same_rle(written: &str, wanted: &str) {
    let parts = |text: &str| {
        let (header, runs) = text.split_once('\n').unwrap();
        (header.to_owned(), runs.replace('\n', ""))
    };
    assert_eq!(parts(written), parts(wanted));
    assert!(written.lines().all(|line| line.len() <= 70));
}

#[test]
fn a_field_is_saved_cleared_and_loaded_again() {
    let sizes = [(80, 48), (77, 25), (272, 40), (30, 20)];
    for (&engine, (width, height)) in Engine::BOXES.iter().zip(sizes) {
        let field = soup(width, height);
        let mut user = User::editing(engine, &field);
        let text = saved(&mut user, "soup-1.rle");
        assert_same_rle(&text, &field.to_rle(Rule::CONWAY, Edges::Wrap));
        user.keys("clr");
        user.shows(&empty(width, height));
        user.keys("l");
        user.enter("soup-1.rle");
        user.shows(&field);
        user.runs_on(&field, Rule::CONWAY, Edges::Wrap);
    }
}

#[test]
fn empty_full_and_sparse_fields_survive_the_round_trip() {
    let size = Size::new(320, 16);
    let corners = Field::from_fn(size, |x, y| x % 319 == 0 && y % 15 == 0);
    let run_of_256 = Field::from_fn(size, |x, y| y == 3 && x >= 64 || y == 9 && x == 256);
    let full = Field::from_fn(size, |_, _| true);
    for field in [empty(320, 16), full, corners, run_of_256] {
        let mut user = User::editing(Engine::Hires, &field);
        let text = saved(&mut user, "a");
        assert_same_rle(&text, &field.to_rle(Rule::CONWAY, Edges::Wrap));
        user.keys("r 5 l down return");
        user.shows(&field);
    }
}

#[test]
fn saving_in_mid_run_goes_on_from_the_saved_generation() {
    let start = field_with("acorn", 80, 48);
    let mut user = User::running(Engine::Fast, &start);
    user.frames(20);
    user.keys("s");
    let at = user.generation();
    user.enter("run");
    let text = text_of(&mut user, "run");
    assert_eq!(placed(&text, start.size()), conway(&start, at));
    user.seconds(1);
    user.next_generation();
    assert!(user.generation() > at + 10);
    user.shows(&conway(&start, user.generation()));
}

/// The status rows of the next ten seconds, each once.
fn messages(user: &mut User) -> Vec<String> {
    let mut rows = vec![user.status()];
    for _ in 0..20 {
        user.frames(25);
        user.settle();
        rows.push(user.status());
    }
    rows.dedup();
    rows
}

#[test]
fn a_load_gives_another_size_the_name_the_comment_and_the_rule() {
    let mut user = User::editing(Engine::Fast, &empty(80, 48));
    let rule = "Edges wrap, B3/S23:T80,48";
    for (text, wanted) in [
        (
            "#N Glider\n#C A small spaceship\n#C More\nx = 1, y = 1\no!",
            &["Glider: A small spaceship", rule][..],
        ),
        (
            "#CXRLE Gen=1\n#C Found by J\u{e9}r\u{f4}me, on a dark and stormy night\n\
             #N The Long-Named Thing\nx = 1, y = 1, rule = B3/S23:T48,48\no!",
            &[
                "Made for another size: 48x48",
                "The Long-Named Thing",
                "Found by J?r?me, on a dark and stormy...",
                rule,
            ],
        ),
        (
            "#N r~pent\n#C A methuselah that settles only after 1103 generations.\nb2o$2o$bo!",
            &["r-pent", "A methuselah that settles only after...", rule],
        ),
    ] {
        load(&mut user, text);
        assert_eq!(messages(&mut user)[..wanted.len()], *wanted);
    }
}

#[test]
fn an_underscore_is_not_shown_as_an_arrow() {
    let mut user = User::editing(Engine::Fast, &empty(8, 8));
    load(&mut user, "#N r_pent\no!");
    let picture = user.picture();
    assert_eq!(
        picture.text_rows().last().unwrap().codes[..3],
        [18, 0x64, 16]
    );
}

#[test]
fn files_are_taken_up_as_stamps_and_combined() {
    for (engine, width) in [(Engine::Fast, 40), (Engine::Hires, 320)] {
        let size = Size::new(width, 24);
        let mut user = User::editing(engine, &empty(width, 24));
        // The second is a glider in the corner of a larger field, across the scratch field's seam.
        let far = format!("x = 999, y = 99\n70${}bo$${}b3o!", width - 1, width - 2);
        let far = far.replace("$$", &format!("${width}bo$"));
        user.machine()
            .insert_disk(disk(&[("line", "x = 5, y = 1\n5o!"), ("far", &far)]));
        user.keys("shift+l down return");
        user.seconds(1);
        user.sees("RETURN stamps");
        assert_eq!(user.field(), placed("5o!", size));
        user.keys("t return shift+l down return right right right right");
        let (line, glider) = (placed("o$o$o$o$o!", size), placed(GLIDER, size));
        let glider = moved(&glider, 4, 0);
        let both = Field::from_fn(size, |x, y| line.get(x, y) || glider.get(x, y));
        user.runs_on(&both, Rule::CONWAY, Edges::Wrap);
    }
}

#[test]
fn the_fast_engine_takes_up_a_files_rule_and_edges_and_saves_them() {
    let field = soup(16, 12);
    let rule: Rule = "B368/S018".parse().unwrap();
    let text = field.to_rle(rule, Edges::Dead);
    let mut user = User::running(Engine::Fast, &empty(16, 12));
    load(&mut user, &text);
    user.sees("Dead edges, B368/S018:P16,12");
    assert_same_rle(&saved(&mut user, "copy"), &text);
    user.runs_on(&field, rule, Edges::Dead);
}

/// `hires` reads the file into one of its two bitmaps, which take turns to hold the field.
#[test]
fn a_load_that_fails_in_mid_run_leaves_the_field_alone() {
    for (engine, width, height) in [(Engine::Hires, 320, 192), (Engine::Fast, 80, 48)] {
        let start = field_with("pulsar", width, height);
        let mut running = User::running(engine, &start);
        running.keys("2");
        for _ in 0..2 {
            running.next_generation();
            let mut user = running.clone();
            load(&mut user, "x = 3, y = 3\n3o$2?!");
            user.sees("Not a dead or a living cell: ?");
            user.keys("return space");
            user.shows(&conway(&start, user.generation()));
        }
    }
}

#[test]
fn each_drive_error_gives_a_message_and_harms_neither_field_nor_disk() {
    let field = soup(40, 30);
    let before = disk(&[("taken", &field.to_rle(Rule::CONWAY, Edges::Wrap))]);
    let mut user = User::editing(Engine::Fast, &field);
    user.machine().insert_disk(before.clone());
    for (fault, key, name, message) in [
        (Some(DiskFault::NoDrive), "l", "", "No answer from drive 8"),
        (Some(DiskFault::NoDrive), "s", "", "No answer from drive 8"),
        (Some(DiskFault::NoDisk), "s", "", "drive not ready"),
        (None, "l", "absent", "file not found"),
        (None, "s", "taken", "file exists. Replace it?"),
        (Some(DiskFault::WriteProtected), "s", "new", "write protect"),
        (Some(DiskFault::FullAfter(0)), "s", "new", "full"),
        (Some(DiskFault::FullAfter(300)), "s", "new", "full"),
        (
            Some(DiskFault::ReadErrorAfter(300)),
            "l",
            "taken",
            "read error",
        ),
    ] {
        println!("{fault:?} {key} {name}");
        user.machine().set_disk_fault(fault);
        user.keys(key);
        if !name.is_empty() {
            user.enter(name);
        }
        user.sees(message);
        user.keys("space");
        user.shows(&field);
        user.machine().set_disk_fault(None);
        assert_eq!(user.machine().disk(), Some(&before));
    }
    saved(&mut user, "new");
    user.runs_on(&field, Rule::CONWAY, Edges::Wrap);
}

#[test]
fn a_file_is_replaced_only_once_the_new_one_has_been_read_back() {
    let field = soup(40, 30);
    let before = disk(&[("new.0", "mine"), ("old", GLIDER)]);
    let mut user = User::editing(Engine::Fast, &field);
    user.machine().insert_disk(before.clone());
    user.keys("s");
    user.enter("old");
    for (fault, message) in [
        (DiskFault::WriteProtected, "Nothing has changed"),
        (DiskFault::FullAfter(300), "Not saved; blocks may be lost"),
        (DiskFault::ReadErrorAfter(300), "Not saved"),
    ] {
        let mut user = user.clone();
        user.machine().set_disk_fault(Some(fault));
        user.keys("y");
        user.sees(message);
        assert_eq!(user.machine().disk(), Some(&before), "{fault:?}");
    }
    user.keys("y");
    user.sees("Saved old");
    let after = user.machine().disk().unwrap();
    assert_eq!(after.files().len(), 2);
    assert_eq!(after.file("new.0").unwrap().data(), b"mine");
    let text = String::from_utf8(after.file("old").unwrap().data().to_vec()).unwrap();
    assert_same_rle(&text, &field.to_rle(Rule::CONWAY, Edges::Wrap));
}

#[test]
fn f3_goes_to_the_next_drive() {
    let mut user = User::editing(Engine::Fast, &empty(8, 8));
    user.machine().insert_disk(disk(&[("file", GLIDER)]));
    user.keys("f3");
    user.sees("drive 9");
    user.keys("l");
    user.sees("No answer from drive 9; F3");
    user.keys("f3 f3 f3");
    user.sees("Load an RLE file: drive 8");
    user.keys("f3");
    user.sees("No answer from drive 9");
    user.keys("f3 f3 f3 down return");
    assert_eq!(user.field().population(), 5);
}

#[test]
fn a_save_is_not_begun_unless_it_fits_with_three_blocks_to_spare() {
    let field = soup(80, 48);
    let mut user = User::editing(Engine::Fast, &field);
    let needed = saved(&mut user, "soup").len().div_ceil(254);
    for (free, fits) in [(0, false), (needed + 2, false), (needed + 3, true)] {
        let before = disk(&[("filler", &"x".repeat((664 - free) * 254))]);
        user.machine().insert_disk(before.clone());
        user.keys("s");
        user.enter("soup");
        user.sees(if fits { "Saved" } else { "too full" });
        assert_eq!(user.machine().disk() != Some(&before), fits);
        user.keys("q");
    }
}

#[test]
fn a_name_that_would_scratch_other_files_is_not_saved() {
    let mut before = disk(&[("gun", GLIDER), ("glider", GLIDER)]);
    before.add_host_file("g%2A", FileKind::Seq, b"o!").unwrap();
    let mut user = User::editing(Engine::Fast, &empty(8, 8));
    user.machine().insert_disk(before.clone());
    user.keys("s up return");
    user.sees("A name cannot have *");
    assert_eq!(user.machine().disk(), Some(&before));
}
