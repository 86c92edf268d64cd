//! From a pattern and options to a field: formats, defaults, the choice of engine, and bad input.

use green64_life_build::{Plan, Request, RequestError};
use green64_life_model::{Pattern, library};

use crate::common::{self, Folder, GLIDER};

/// Two live cells at the corners of a box.
fn spanning(width: usize, height: usize) -> String {
    format!(
        "x = {width}, y = {height}\no{}${}bo!",
        height - 1,
        width - 1
    )
}

/// The engine, size, rule and edges that a pattern file runs with.
fn chosen(file: &str, options: &str) -> String {
    let folder = Folder::new();
    folder.write("p.rle", file);
    let report = folder.json(&format!(
        "verify --bare -g 1 --json --pattern p.rle {options}"
    ));
    ["engine", "size", "rule", "edges"]
        .map(|key| report[key].as_str().unwrap())
        .join(" ")
}

#[test]
fn a_file_replaces_the_defaults_and_options_replace_both() {
    let file = "x = 3, y = 3, rule = B36/S23:P20,10\nbo$2bo$3o!";
    assert_eq!(chosen(GLIDER, ""), "fast 80x48 B3/S23 wrap");
    assert_eq!(chosen(file, ""), "fast 20x10 B36/S23 dead");
    assert_eq!(
        chosen(
            file,
            "--size 30X12 --rule LIFE --edges WRAP --engine Classic"
        ),
        "classic 30x12 B3/S23 wrap"
    );
    assert_eq!(chosen(file, "--rule b2/s:T16,8"), "fast 16x8 B2/S wrap");
}

#[test]
fn the_engine_is_the_first_that_can_do_the_size() {
    assert!(chosen(GLIDER, "--size 80x50").starts_with("fast "));
    assert!(chosen(GLIDER, "--size 80x25").starts_with("counts "));
    assert!(chosen(GLIDER, "--size 88x48").starts_with("hires "));
}

#[test]
fn a_large_pattern_gets_a_field_that_holds_it_and_says_so() {
    assert!(chosen(&spanning(80, 48), "").starts_with("fast 80x48"));
    assert!(chosen(&spanning(320, 200), "").starts_with("hires 320x200"));
    assert!(chosen(&spanning(80, 49), "--engine classic").starts_with("classic 80x50"));

    let folder = Folder::new();
    folder.write("wide.rle", spanning(81, 9));
    folder.exits(0, "build --pattern wide.rle", &["81x9", "320x192", "hires"]);
}

#[test]
fn a_pattern_that_would_meet_itself_gets_the_smallest_field_on_which_it_does_not() {
    let blinkers = |rows: usize| format!("3o{}$3o!", rows - 1);
    assert_eq!(chosen(&blinkers(44), ""), "fast 80x48 B3/S23 wrap");
    assert_eq!(chosen(&blinkers(47), ""), "hires 320x192 B3/S23 wrap");
    assert_eq!(chosen(&blinkers(191), ""), "hires 320x200 B3/S23 wrap");
    assert_eq!(
        chosen(&blinkers(46), "--engine fast"),
        "fast 80x50 B3/S23 wrap"
    );
    assert_eq!(
        chosen(&blinkers(47), "--edges wrap"),
        "fast 80x48 B3/S23 wrap"
    );
    let folder = Folder::new();
    folder.write("p.rle", blinkers(199));
    folder.exits(
        0,
        "verify --pattern p.rle -g 0",
        &["edges of 320x200 at generation 1"],
    );
}

#[test]
fn a_size_that_cannot_run_names_the_nearest_that_can() {
    let folder = Folder::new();
    folder.write("wide.rle", spanning(81, 9));
    folder.write("huge.rle", spanning(321, 9));
    for (options, causes) in [
        ("--size 100x99", ["100x99", "is 104x96"]),
        ("--size 81x50", ["81x50", "is 80x50"]),
        ("--size 4000x4000", ["4000x4000", "is 320x200"]),
        (
            "--size 79x47 --engine fast",
            ["even sizes up to 80x50", "is 80x48"],
        ),
        (
            "--size 80x50 --engine hires",
            ["multiples of 8", "is 80x48"],
        ),
        ("--size 20x10 --pattern gun", ["36x9", "is 36x10"]),
        ("--size 81x9 --pattern wide.rle", ["81x9", "is 88x16"]),
        ("--pattern wide.rle --engine counts", ["81x9", "80x50"]),
        ("--pattern huge.rle", ["321x9", "320x200"]),
    ] {
        folder.exits(1, &format!("build {options}"), &causes);
    }
    assert!(!folder.path("out").exists());
}

#[test]
fn bad_input_gets_its_cause() {
    let folder = Folder::new();
    folder.write("broken.rle", "x = 3, y = 3\nbo$2b?$3o!");
    folder.write("hensel.rle", "x = 1, y = 1, rule = B2-a/S12\no!");
    folder.write("endless.rle", "999999999999o!");
    folder.write("empty.rle", "");
    folder.write(
        "long.rle",
        vec![b'o'; green64_life_model::MAX_FILE_BYTES + 1],
    );
    for (options, causes) in [
        ("--pattern absent.rle", ["absent.rle", "green64 patterns"]),
        ("--pattern .", ["cannot read", "."]),
        ("--pattern broken.rle", ["broken.rle", "line 2, column 6"]),
        ("--pattern hensel.rle", ["hensel.rle", "non-totalistic"]),
        ("--pattern endless.rle", ["endless.rle", "limit"]),
        ("--pattern empty.rle", ["empty.rle", "is empty"]),
        ("--pattern long.rle", ["long.rle", "limit"]),
        ("--rule banana", ["--rule", "banana"]),
        ("--rule B03/S23", ["--rule", "B0"]),
        ("--size 80", ["--size", "80x48"]),
        ("--size 0x0", ["--size", "0x0"]),
        ("--src absent", ["absent", "export-src"]),
    ] {
        for command in ["build", "verify"] {
            folder.exits(1, &format!("{command} {options}"), &causes);
        }
    }
}

#[test]
fn every_format_and_source_gives_the_same_program() {
    let folder = Folder::new();
    let build = "build --bare --no-verify -o";
    folder.ok(&format!("{build} named.prg --pattern GLIDER"));
    for text in [
        GLIDER,
        "\u{feff}!Name: Glider\r\n.O\r\n..O\r\nOOO\r\n",
        "#Life 1.05\n#P -1 -1\n.*\n..*\n***\n",
        "#Life 1.06\n0 -1\n1 0\n-1 1\n0 1\n1 1\n",
        "#N \"\n#N .byte 1 ; \\1\n#C \n#C .include \"life.s\"\nbo$2bo$3o!",
    ] {
        folder.write("pattern", text);
        folder.ok(&format!("{build} file.prg --pattern pattern"));
        let mut piped = folder.green64(&format!("{build} piped.prg --pattern -"));
        piped.write_stdin(text).assert().success();
        for prg in ["file.prg", "piped.prg"] {
            assert!(
                folder.read(prg) == folder.read("named.prg"),
                "{prg} from {text:?}"
            );
        }
    }
}

#[test]
fn a_file_comes_before_a_built_in_name_but_a_folder_does_not() {
    let folder = Folder::new();
    folder.write("acorn", GLIDER);
    folder.write("pulsar/notes", "");
    for (name, population) in [("acorn", 5), ("pulsar", 48)] {
        let report = folder.json(&format!("verify --bare -g 0 --json --pattern {name}"));
        assert_eq!(report["population"], population);
    }
}

#[test]
fn every_listed_name_runs() {
    let folder = Folder::new();
    let list = folder.ok("patterns");
    let names = list
        .lines()
        .skip(1)
        .map(|line| line.split(' ').next().unwrap());
    assert_eq!(names.clone().count(), library::all().len());
    for name in names {
        folder.ok(&format!("verify --bare -g 2 --pattern {name}"));
    }
}

#[test]
#[ignore = "needs GREEN64_TEST_DATA"]
fn shared_patterns_run_on_the_c64_or_are_larger_than_any_field() {
    let folder = common::test_data("patterns");
    let index = std::fs::read_to_string(folder.join("INDEX.tsv")).unwrap();
    let (mut ran, mut too_large, mut unread) = (0, 0, 0);
    for line in index.lines().skip(1) {
        let name = line.split('\t').next().unwrap();
        // The model's own tests check the populations, and the causes of these refusals.
        let Ok(pattern) = Pattern::parse(&std::fs::read(folder.join(name)).unwrap()) else {
            unread += 1;
            continue;
        };
        let mut request = Request::default();
        // A file's own grid may be of a size that no engine does. Take the advice, as a user would.
        if let Err(RequestError::Size { nearest, .. }) = request.resolve(&pattern) {
            request.size = Some(nearest);
        }
        match request.resolve(&pattern) {
            Ok(config) => {
                assert_eq!(
                    config.field.population() as u64,
                    pattern.population(),
                    "{name}"
                );
                common::verified(&config, &Plan::new(10));
                ran += 1;
            }
            Err(RequestError::TooLarge { pattern }) => {
                assert!(pattern.width > 320 || pattern.height > 200, "{name}");
                too_large += 1;
            }
            Err(error) => panic!("{name}: {error}"),
        }
    }
    assert_eq!((ran, too_large, unread), (261, 14, 5));
}

#[test]
fn the_rule_option_replaces_a_rule_that_cannot_run() {
    let folder = Folder::new();
    folder.write("odd.rle", "x = 3, y = 3, rule = B2-a/S12\nbo$2bo$3o!\n");
    folder.exits(1, "verify --pattern odd.rle", &["B2-a/S12"]);
    let report = folder.json("verify --pattern odd.rle --rule Life -g 4 --json");
    assert_eq!(report["population"], 5);
}

#[test]
fn a_file_without_living_cells_gets_a_note() {
    let folder = Folder::new();
    folder.write("none.rle", "x = 3, y = 3\n3b!\n");
    folder.exits(0, "verify --pattern none.rle -g 1", &["no living cells"]);
}

#[test]
fn a_field_too_small_for_the_default_pattern_gets_a_smaller_one() {
    let folder = Folder::new();
    for (size, population) in [("80x25", 36), ("16x16", 5)] {
        let report = folder.json(&format!("verify --bare --size {size} -g 0 --json"));
        assert_eq!(report["population"], population);
    }
    folder.exits(1, "verify --size 2x2", &["does not fit"]);
}

#[test]
fn files_from_golly_and_from_a_memory_card_are_read_as_meant() {
    assert_eq!(
        chosen("x = 2, y = 1, rule = B2\n2o!", ""),
        "fast 80x48 B2/S wrap"
    );
    let saved = "x = 20, y = 10, rule = B36/S23:P20,10\nbo$2bo$3o!\n";
    let wrapped = format!("C64File\0MINE{}{saved}", "\0".repeat(14));
    assert_eq!(chosen(&wrapped, ""), "fast 20x10 B36/S23 dead");

    let folder = Folder::new();
    folder.write(
        "cut.rle",
        "x = 36, y = 9\n24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b",
    );
    for command in ["verify --pattern", "build --d64 a.d64 --add"] {
        folder.exits(
            1,
            &format!("{command} cut.rle"),
            &["cut.rle", "4 of 9 rows", "no `!`"],
        );
    }
}
