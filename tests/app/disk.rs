//! Saving and loading RLE files, and everything that can go wrong with it.

use std::fs;

use green64_c64::{Disk, DiskFault, FileKind};
use green64_life_build::Engine;
use green64_life_model::{Edges, Field, Pattern, Rule, Size};

use super::user::{User, conway, empty, field_with, placed, soup};
use crate::common::{GLIDER, moved, test_data};

fn disk(files: &[(&str, &str)]) -> Disk {
    let mut disk = Disk::new("life");
    for (name, text) in files {
        disk.add(name, FileKind::Seq, text.as_bytes()).unwrap();
    }
    disk
}

fn load(user: &mut User, text: &str) {
    user.machine().insert_disk(disk(&[("file", text)]));
    user.keys("l down return");
}

fn saved(user: &mut User, name: &str) -> String {
    user.keys("s");
    user.enter(name);
    user.sees(&format!("Saved {name}"));
    let file = user.machine().disk().unwrap().file(name).unwrap();
    assert!(file.is_closed() && file.kind() == FileKind::Seq);
    String::from_utf8(file.data().to_vec()).unwrap()
}

/// The same file but for where its lines break.
#[track_caller]
fn assert_same_rle(written: &str, wanted: &str) {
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
    let file = user.machine().disk().unwrap().file("run").unwrap();
    let text = String::from_utf8(file.data().to_vec()).unwrap();
    assert_eq!(placed(&text, start.size()), conway(&start, at));
    user.seconds(1);
    user.next_generation();
    assert!(user.generation() > at + 10);
    user.shows(&conway(&start, user.generation()));
}

#[test]
fn files_as_people_have_them_load_where_the_host_puts_them() {
    let files = [
        GLIDER,
        "#N Glider\r\n#C x = 9, 2o$!\r\n\r\nx = 3, y = 3, rule = B3/S23\r\nbo$2bo$\r\n3o!\r\n",
        "\u{feff}#C caf\u{e9}\rX=4,Y=2,RULE=23/3\r4O$B2O",
        "  x = 14, y = 3, rule = Life\n1\n2b\n2o2$\n#C late\n\to! and 3o more",
        "x = 1, y = 1\n2$3b2o$4bo!",
        "x = 0, y = 0\n!",
        "#N no header\n7bo$6b2o$\n5b2o!",
        "x = 10, y = 8\n.A$2A!",
        "x = 99999999999, y = 5\n0o!",
        "#R -22 -57\nx = 21, y = 15, rule = b3/s23:t21,15\no19bo14$o19bo!",
        "x = 320, y = 200, rule = B3/S23:T320,200\n104$270b3o$282bo11$268bo!",
        "x = 30, y = 10\n3$20b2o$21bo!",
        "x = 3, y = 3\nbx$2bx$3x!",
        "x = 4, y = 2\nab*c$dBeZ!",
        "#O J\u{e9}r\u{f4}me\nx=3,y=1\n3o!",
        "\u{feff}x=3,y=1\n3o!\x1a",
        "My glider\n=====\n!comment\ny = 5; x = 7;\nbo$2bo$3o!",
        "x\u{a0}= -3\nrule = Life\n#C Rules are fun\n#C Rule: none\nbo$2bo$3o!",
        "bo$2bo$3o",
        "#CXRLE Pos=-9,2 Gen=7\nx = 3, y = 3, rule = B3/S23:T21,15\nbo$2bo$3o!",
        "#CXRLE Gen=7 Pos=-9,2\nx = 3, y = 3, rule = B3/S23:T21x15\nbo$2bo$3o!",
        "#CXRLE Gen=7\nx = 3, y = 3, rule = B3/S23:T21,15\nbo$2bo$3o!",
        "#O Me\n#CXRLE Pos=-9,2\nx = 3, y = 3, rule = B3/S23:T21,15\nbo$2bo$3o!",
        "x     =     3,     y     =     3,     rule     =     B3/S23\nbo$2bo$3o!",
        "#CXRLE Pos=-9,2\nx = 3, y = 3, rule = B3/S23\nbo$2bo$3o!",
        "#C a comment that is much longer than the line that the C64 keeps, x = 9, 2o$!\n\
         bobobobobobobobobobo$obobobobobobobobobob$bobobobobobobobobobo$12bo!",
    ];
    let size = Size::new(21, 15);
    let mut user = User::editing(Engine::Counts, &soup(21, 15));
    for text in files {
        println!("{text:?}");
        load(&mut user, text);
        user.shows(&placed(text, size));
        assert_eq!(user.generation(), 0);
    }
    for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        let text = format!("\u{feff}{GLIDER}");
        let bytes: Vec<u8> = text.encode_utf16().flat_map(to_bytes).collect();
        let mut disk = Disk::new("wide");
        disk.add("file", FileKind::Prg, &bytes).unwrap();
        user.machine().insert_disk(disk);
        user.keys("clr l down return");
        user.shows(&placed(GLIDER, size));
    }
}

/// The status rows of the next ten seconds, each once.
fn messages(user: &mut User) -> Vec<String> {
    let mut rows = vec![user.status()];
    for _ in 0..20 {
        user.frames(25);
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
                "Found by J?r?me, on a dark and stormy ni",
                rule,
            ],
        ),
    ] {
        load(&mut user, text);
        assert_eq!(messages(&mut user)[..wanted.len()], *wanted);
    }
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
        user.keys("t return shift+l down down return right right right right");
        let (line, glider) = (placed("o$o$o$o$o!", size), placed(GLIDER, size));
        let glider = moved(&glider, 4, 0);
        let both = Field::from_fn(size, |x, y| line.get(x, y) || glider.get(x, y));
        user.runs_on(&both, Rule::CONWAY, Edges::Wrap);
    }
}

#[test]
#[ignore = "needs GREEN64_TEST_DATA"]
fn shared_rle_files_load_as_on_the_host_or_are_refused() {
    let size = Size::new(80, 48);
    let editing = User::editing(Engine::Fast, &empty(80, 48));
    let folders = fs::read_dir(test_data("patterns")).unwrap();
    let folders = folders.filter_map(|folder| fs::read_dir(folder.unwrap().path()).ok());
    let paths = folders.flatten().map(|file| file.unwrap().path());
    let mut loaded = 0;
    for path in paths.filter(|path| path.extension().is_some_and(|kind| kind == "rle")) {
        println!("{}", path.display());
        let bytes = fs::read(path).unwrap();
        let mut disk = Disk::new("shared");
        disk.add("file", FileKind::Seq, &bytes).unwrap();
        let mut user = editing.clone();
        user.machine().insert_disk(disk);
        user.keys("l down return");
        let pattern = Pattern::parse(&bytes).ok();
        match pattern.and_then(|pattern| Some((pattern.place(size).ok()?, pattern.rule()))) {
            Some((field, rule)) => {
                let rule = format!(" {}:", rule.unwrap_or(Rule::CONWAY));
                assert!(messages(&mut user).concat().contains(&rule));
                user.shows(&field);
                loaded += 1;
            }
            None => user.sees("Nothing has changed"),
        }
    }
    assert!(loaded > 50, "{loaded}");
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

#[test]
fn a_files_rule_is_read_as_on_the_host_wherever_and_however_it_is_written() {
    let mut user = User::editing(Engine::Fast, &empty(16, 12));
    let mut check = |head: &str, rule: &str| {
        let text = format!("{head}\no!");
        let on_host = Pattern::parse(text.as_bytes()).unwrap().rule();
        assert_eq!(on_host.unwrap_or_default().to_string(), rule, "{head}");
        load(&mut user, &text);
        let shown = messages(&mut user).concat();
        assert!(shown.contains(&format!(" {rule}:")), "{head}: {shown}");
    };
    for (written, rule) in [
        ("23/36", "B36/S23"),
        ("B37 / S23", "B37/S23"),
        ("B38_S23", "B38/S23"),
        ("B4", "B4/S"),
        ("High-Life", "B36/S23"),
        ("Day and Night", "B3678/S34678"),
        ("Conway's Life", "B3/S23"),
        ("Day & Night", "B3678/S34678"),
        ("Conway\u{2019}s Life", "B3/S23"),
        ("Life_without_Death", "B3/S012345678"),
    ] {
        for before in ["x = 1, y = 1, rule =", "#r", "#Rule =", "#C Rule:", "Rule:"] {
            check(&format!("{before} {written}\nx = 1, y = 1"), rule);
        }
    }
    for (head, rule) in [
        ("#r23/36", "B36/S23"),
        ("#rB2/S", "B2/S"),
        ("#C Rule: B36/S23 (HighLife)", "B36/S23"),
        ("#C Rule: Move (245/368), by the way", "B368/S245"),
        ("#C Rule: B37/S23 has a spaceship", "B37/S23"),
        ("#C Rule: B38/S23, period 14", "B38/S23"),
        ("#C Rule: B2/S:P16,12; small", "B2/S"),
        ("#C Rule: HighLife.", "B36/S23"),
        ("#C Rule: see example.org/rules", "B3/S23"),
        ("#Reference: example.org/life", "B3/S23"),
        ("x = 1, y = 1, rule = B6/S\n#R -22 -57", "B6/S"),
        ("#C Rule: B36/S23\nx = 1, y = 1, rule = B4", "B4/S"),
        ("x = 1, y = 1, rule = B5/S\n#C Rule: B36/S23", "B5/S"),
        ("x = 1, y = 1", "B3/S23"),
    ] {
        check(head, rule);
    }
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
            user.sees("well-formed");
            user.keys("return space");
            user.shows(&conway(&start, user.generation()));
        }
    }
}

#[test]
fn a_bad_file_gives_its_cause_and_changes_nothing() {
    let field = soup(20, 10);
    let mut user = User::editing(Engine::Classic, &field);
    for (text, cause) in [
        ("", "Nothing has changed"),
        ("Dear reader,\nno Life here.", "well-formed"),
        ("!Name: Blinker\nOOO\n", "well-formed"),
        (".O\n..O\nOOO\n", "well-formed"),
        ("#Life 1.06\n0 1\n1 1\n", "well-formed"),
        ("#C nothing else\n", "well-formed"),
        ("x = 3, y = 3\nbo$2b?$3o!", "well-formed"),
        ("x = 3, y = 3\nbo$2bo$3", "well-formed"),
        ("x = 36, y = 9, rule = B3/S23\n", "well-formed"),
        ("x = 3, y = 1\n3o\nSent from my phone", "well-formed"),
        ("x = 3, y = 1\n.AB!", "well-formed"),
        ("\x01\x08\x0b\x08", "well-formed"),
        ("#C Rule: B2-a/S12\no!", "b2-a/s12 is not a rule"),
        ("#C Rule: B2/S34H (hexagonal)\no!", "b2/s34h is not a rule"),
        ("#C Rule: B3 / S23 or so\no!", "not a rule"),
        ("#r Wireworld\no!", "wireworld is not a rule"),
        ("x = 3, z = 3\no!", "well-formed"),
        ("x = 21, y = 1\n21o!", "too large for 20x10"),
        ("x = 1, y = 1\no10$o!", "too large"),
        ("x = 1, y = 1\n999999999999o!", "too large"),
        ("x = 1, y = 1\no65536bo!", "too large"),
        ("x = 1, y = 1, rule = B36/S23\no!", "file's rule B36/S23"),
        ("#r 23/36\nx = 1, y = 1\no!", "file's rule B36/S23"),
        ("x = 1, y = 1, rule = B2-a/S12\no!", "not a rule"),
        ("x = 1, y = 1, rule = B3/S23H\no!", "not a rule"),
        ("x = 1, y = 1, rule = B3/S23:K9,9\no!", "not a rule"),
        ("x = 1, y = 1, rule = B3/S23:T9+1,9\no!", "not a rule"),
    ] {
        println!("{text:?}");
        load(&mut user, text);
        user.sees(cause);
        user.keys("space");
        user.shows(&field);
        let mut next = user.clone();
        load(&mut next, GLIDER);
        next.shows(&placed(GLIDER, field.size()));
    }
    user.runs_on(&field, Rule::CONWAY, Edges::Wrap);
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
    user.sees("Drive 9");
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
fn the_directory_lists_all_but_the_program_a_page_at_a_time() {
    let mut disk = Disk::new("many");
    disk.add("life", FileKind::Prg, &[1; 20_000]).unwrap();
    for length in 1..=40 {
        let text = format!("x = {length}, y = 1\n{length}o!");
        let name = format!("{length:-<12}.rle");
        let kind = [FileKind::Seq, FileKind::Prg][length % 2];
        disk.add(&name, kind, text.as_bytes()).unwrap();
    }
    let mut user = User::editing(Engine::Fast, &empty(40, 2));
    user.machine().insert_disk(disk);
    user.keys("l");
    assert!(!user.text().contains("life"));
    for (first, more) in [(1, true), (20, true), (39, false), (1, true)] {
        let text = user.text();
        let top = text.lines().nth(2).unwrap();
        assert!(top.starts_with(&format!("  {first}-")), "{text}");
        assert_eq!(text.contains("for more"), more);
        user.keys("right");
        user.frames(1);
    }
    user.keys("up up return");
    assert_eq!(user.field().population(), 37);
}
