//! The C64's RLE reader, against the host's.

use std::fs;

use green64_c64::{Disk, FileKind};
use green64_life_build::Engine;
use green64_life_model::{Edges, Field, Pattern, Rule, Size};

use super::disk::{disk, load};
use super::user::{User, empty, placed, soup};
use crate::common::{GLIDER, checkout, test_data};

const NOT_RLE: &str = "Not RLE: it does not start with x =";
const CUT: &str = "The file is cut short: it has no !";
const NO_CELL: &str = "Not a dead or a living cell: ";
const PROSE: &str = "Cannot read the rule in its comment";
const MALFORMED: &str = "The file's header is malformed";
const TOO_LARGE: &str = "The pattern is too large for ";
const NO_RULE: &str = " is not a rule here";

/// A user who has picked a file from the list, and has yet to press RETURN.
struct Reader {
    user: User,
    field: Field,
}

fn reader(width: usize, height: usize) -> Reader {
    let field = soup(width, height);
    let mut user = User::editing(Engine::Fast, &field);
    user.machine().insert_disk(disk(&[("file", "")]));
    user.keys("l down");
    Reader { user, field }
}

impl Reader {
    /// Loads a file, and checks that its cells, rule and edges are the host's. Or else it gives
    /// the cause of the refusal, which has left the field alone.
    fn read(&self, file: &[u8]) -> Result<(), String> {
        let mut disk = Disk::new("files");
        disk.add("file", FileKind::Seq, file).unwrap();
        let mut user = self.user.clone();
        user.machine().insert_disk(disk);
        user.keys("return");
        let text = user.text();
        if text.contains("Nothing has changed") {
            user.keys("space");
            user.shows(&self.field);
            return Err(text.lines().nth(23).unwrap().to_owned());
        }
        let pattern = Pattern::parse(file).expect("the host refuses it");
        user.shows(&pattern.place(self.field.size()).unwrap());
        let at = usize::from(user.address("rule_birth"));
        let state = &user.machine().ram()[at..];
        let mask = |at: usize| u16::from_le_bytes([state[at], state[at + 1]]);
        let rule = Rule::from_masks(mask(0), mask(2));
        assert_eq!(rule, Some(pattern.rule().unwrap_or_default()));
        assert_eq!(state[4] == 0, pattern.edges() == Some(Edges::Dead));
        Ok(())
    }
}

/// The cause for which the C64 refuses a file of the host's folder, if it does.
fn refusal(name: &str, on_host: &str) -> Option<&'static str> {
    let has = |words: &[&str]| words.iter().any(|word| name.contains(word));
    Some(match name {
        "glider-header-above-picture.cells" | "rule-header-above-picture.cells" => NO_CELL,
        "glider-no-end.rle" => CUT,
        "glider-other-letters.rle" => NO_CELL,
        _ if has(&["-cut-", "count-at-end", "refused-no-cells"]) => CUT,
        _ if has(&["refused-header-"]) => MALFORMED,
        _ if has(&["refused-hensel", "joined-rule"]) => NO_RULE,
        _ if has(&["far-cell.rle", "long-run", "too-wide.rle"]) => TOO_LARGE,
        _ if has(&["refused-history", "below-header", "signature", "under-life"]) => NO_CELL,
        "refused-stray-character.rle" => NO_CELL,
        "rule-remark.rle" | "glider-remark-below-rule.rle" => return None,
        _ if has(&["rule-remark-", "refused-remark"]) && name.ends_with(".rle") => PROSE,
        "refused-position.rle" => return None,
        _ if has(&["title", "fenced", "forum", "by-remark"]) => NOT_RLE,
        _ if on_host == "refused" || !name.ends_with(".rle") => NOT_RLE,
        _ => return None,
    })
}

#[test]
fn each_of_the_hosts_files_gives_its_cells_and_rule_or_the_cause() {
    let (folder, reader) = (checkout("crates/life-model/tests/files"), reader(22, 16));
    let table = fs::read_to_string(folder.join("expected.tsv")).unwrap();
    let mut faults = Vec::new();
    for row in table.lines().filter(|row| !row.starts_with('#')) {
        let [name, on_host, _] = row.split('\t').collect::<Vec<_>>().try_into().unwrap();
        println!("{name}");
        let outcome = reader.read(&fs::read(folder.join(name)).unwrap());
        match (outcome, refusal(name, on_host)) {
            (Ok(()), None) => {}
            (Err(cause), Some(wanted)) if cause.contains(wanted) => {}
            (outcome, _) => faults.push((name, outcome)),
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn files_as_people_have_them_load_where_the_host_puts_them() {
    let reader = reader(22, 16);
    let mut files = Vec::from_iter(
        [
            "#N Glider\r\n#C x = 9, 2o$!\r\n\r\nx = 3, y = 3, rule = B3/S23\r\nbo$2bo$\r\n3o!\r\n",
            "\u{feff}#C caf\u{e9}\rX=4,Y=2,RULE=23/3\r4O$B2O!\x1a",
            "  x = 14, y = 3, rule = Life\n1\n2b\n2o2$\n#C late\n\to! and 3o more",
            "x = 1, y = 1\n2$3b2o$4bo!",
            "x = 99999999999, y = 5\n0o!",
            "x = 22, y = 16, rule = b3/s23:p22,16\no20bo15$o20bo!",
            "x = 320, y = 200, rule = B3/S23:T320,200\n104$270b3o$282bo11$268bo!",
            "x = 30, y = 10\n3$20b2o$21bo!",
            "y = 5; x = 7;\nbx$2by$3z!",
            "x\u{a0}= -3\nrule = High-Life;\n#C Rules are fun\n#C Rule: none\nbo$2bo$3o!",
            "#CXRLE Gen=7 Pos=-9,2\nx = 3, y = 3, rule = B3/S23:T22x16\nbo$2bo$3o!",
            "#CXRLE Pos=-9,20\nx = 3, y = 3, rule = B3/S23:T50\nbo$2bo$3o!",
            "#O Me\n#CXRLE Pos=-9,2\nx = 3, y = 3, rule = B3/S23:T22,16\nbo$2bo$3o!",
            "x     =     3,     y     =     3,     rule     =     B37 / S23\nbo$2bo$3o!",
            "x = 1000, y = 1000, rule = B3678/S34678History:P1000,1000\n2B$3BA$.3BA$2.3AB$5.D!",
            "#C - Rule: B36/S23\n#CRule: B2/S\nx = 1, y = 1\no!",
            "## Rule = Conway\u{2019}s Life\nx = 1, y = 1\no!",
            "#r Day & Night\nx = 1, y = 1\no!",
            "#R 23_36\nx = 1, y = 1\no!",
        ]
        .map(Vec::from),
    );
    for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        let text = format!("\u{feff}{GLIDER}");
        files.push(text.encode_utf16().flat_map(to_bytes).collect());
    }
    for file in files {
        println!("{}", file.escape_ascii());
        assert_eq!(reader.read(&file), Ok(()));
    }
}

#[test]
fn a_bad_file_gives_its_true_cause() {
    let reader = reader(22, 16);
    let long = format!("x = {}, y = 1, rule = B36/S23\no!", "9".repeat(60));
    for (text, cause) in [
        ("\r", NOT_RLE),
        ("\x01\x08\x0b\x08", NOT_RLE),
        ("!Name: Pulsar\n!\n..OOO...OOO..\n", NOT_RLE),
        ("x = 3, y = 1\n3o", CUT),
        ("x = 3, y = 3\nbo$\0\0o$3o!", "cell: ?"),
        ("x = 3, y = 1\n3o\nSent from my phone!", "cell: S"),
        (&long, MALFORMED),
        ("x = 3, y = 3\nbo$\n#r 23/36\n2bo$3o!", MALFORMED),
        ("#C Rule: B03/S23\nx = 1, y = 1\no!", PROSE),
        ("x = 1, y = 1, rule = B03/S23\no!", "B0"),
        ("#r Wireworld\no!", "wireworld is not a rule"),
        ("x = 1, y = 1, rule = B3/S23H\no!", NO_RULE),
        ("x = 1, y = 1, rule = B3/S23:K9,9\no!", NO_RULE),
        ("x = 1, y = 1, rule = B3/S23:T9+1,9\no!", NO_RULE),
        ("x = 1, y = 1, rule = B3/S23:T0,9\no!", NO_RULE),
        ("x = 23, y = 1\n23o!", "too large for 22x16"),
        ("x = 1, y = 1\no16$o!", TOO_LARGE),
        ("x = 1, y = 1\no65536bo!", TOO_LARGE),
        (
            "#CXRLE Pos=11,0\nrule = Life:T22,16\no!",
            "outside the grid",
        ),
    ] {
        let refusal = reader.read(text.as_bytes()).expect_err(text);
        assert!(refusal.contains(cause), "{text:?}: {refusal}");
    }
}

#[test]
fn an_engine_with_one_rule_refuses_another_by_name() {
    let mut user = User::editing(Engine::Classic, &empty(20, 10));
    load(&mut user, "#r 23/36\nx = 1, y = 1\no!");
    user.sees("Cannot run the file's rule B36/S23");
    user.keys("space");
    load(&mut user, GLIDER);
    user.shows(&placed(GLIDER, Size::new(20, 10)));
}

#[test]
#[ignore = "needs GREEN64_TEST_DATA"]
fn shared_files_load_as_on_the_host_or_are_refused() {
    let reader = reader(80, 48);
    let folders = fs::read_dir(test_data("patterns")).unwrap();
    let folders = folders.filter_map(|folder| fs::read_dir(folder.unwrap().path()).ok());
    let mut loaded = 0;
    for path in folders.flatten().map(|file| file.unwrap().path()) {
        println!("{}", path.display());
        let file = fs::read(&path).unwrap();
        let pattern = Pattern::parse(&file).ok();
        let fits = pattern.is_some_and(|pattern| pattern.place(Size::new(80, 48)).is_ok());
        let is_rle = path.extension().is_some_and(|kind| kind == "rle");
        match reader.read(&file) {
            Ok(()) => loaded += 1,
            Err(cause) => assert!(!fits || !is_rle, "{cause}"),
        }
    }
    assert!(loaded > 50, "{loaded}");
}
