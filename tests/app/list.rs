//! The list of files: its pages, its place, and narrowing it.

use green64_c64::{Disk, FileKind, Key};

use super::disk::disk;
use super::user::{FIELDS, User, empty};

/// Our programs, and then files that each have as many cells as their number says.
fn numbered(count: usize) -> Disk {
    let mut disk = Disk::new("many");
    for name in ["life", "green64 80"] {
        disk.add(name, FileKind::Prg, &[1; 999]).unwrap();
    }
    for number in 1..=count {
        let text = format!(
            "{}{}o!",
            "40o$".repeat((number - 1) / 40),
            (number - 1) % 40 + 1
        );
        let kind = [FileKind::Seq, FileKind::Prg][number % 2];
        let name = format!("file {number}.rle");
        disk.add(&name, kind, text.as_bytes()).unwrap();
    }
    disk
}

fn on_each_field(disk: &Disk, play: impl Fn(User)) {
    for &(engine, width, height) in FIELDS {
        println!("{engine}");
        let mut user = User::editing(engine, &empty(width, height));
        user.machine().insert_disk(disk.clone());
        play(user);
    }
}

/// The names on the page.
fn page(user: &User) -> Vec<String> {
    let text = user.text();
    let rows = text.lines().filter(|row| row.ends_with(" blk"));
    rows.map(|row| row[2..18].trim().to_owned()).collect()
}

#[test]
fn it_pages_both_ways_and_remembers_its_place() {
    on_each_field(&numbered(40), |mut user| {
        for (key, first) in [
            ("l", 1),
            ("right", 20),
            ("right", 39),
            ("right", 1),
            ("left", 39),
            ("left", 20),
        ] {
            user.keys(key);
            assert_eq!(page(&user)[0], format!("file {first}.rle"));
        }
        user.keys("up up return");
        assert_eq!(user.field().population(), 37);
        user.keys("n l");
        user.sees("> file 37.rle");
        user.keys("down return");
        assert_eq!(user.field().population(), 38);
        user.keys("s");
        assert_eq!(page(&user)[0], "file 1.rle");
        assert!(!user.text().contains('>'));
    });
}

#[test]
fn typing_narrows_it() {
    let files = [("80 new gun", "o!"), ("gun", "2o!"), ("80 loafer", "3o!")];
    on_each_field(&disk(&files), |mut user| {
        user.keys("l g u");
        assert_eq!(page(&user), ["80 new gun", "gun"]);
        user.keys("x");
        assert!(page(&user).is_empty());
        user.keys("del n return");
        assert_eq!(user.field().population(), 2);
        user.keys("l o a return");
        assert_eq!(user.field().population(), 3);
        user.keys("l g down return l");
        user.sees("> 80 new gun");
        // A save takes a name as it is typed.
        user.keys("stop s o a return");
        user.sees("Saved oa");
    });
}

#[test]
fn a_letter_narrows_a_full_page_within_a_tenth_of_a_second() {
    on_each_field(&numbered(64), |mut user| {
        user.keys("l");
        let cycles = user.cycles_from(Key::F, "files_wait");
        assert!(cycles < 98_000, "{cycles}");
    });
}

/// A 1581 holds 296, and 500 are more than the program keeps the names of.
#[test]
fn every_file_of_a_long_directory_can_be_picked() {
    for count in [290, 500] {
        let (engine, width, height) = FIELDS[0];
        let mut user = User::editing(engine, &empty(width, height));
        user.machine().insert_disk(numbered(count));
        user.keys("l left up return");
        assert_eq!(user.field().population(), count);
        user.keys("l");
        user.sees(&format!("> file {count}.rle"));
        user.keys("left");
        assert_eq!(page(&user).len(), 19);
        user.keys("2 8 9 return");
        assert_eq!(user.field().population(), 289);
    }
}
