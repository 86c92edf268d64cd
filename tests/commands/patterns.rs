//! From a pattern and options to a field: formats, defaults, the choice of engine, and bad input.

use green64_life_build::{Plan, Request, RequestError};
use green64_life_model::{Pattern, library};

use crate::common::{self, Folder, GLIDER};

#[test]
fn a_file_over_the_limit_is_refused() {
    let folder = Folder::new();
    folder.write(
        "long.rle",
        vec![b'o'; green64_life_model::MAX_FILE_BYTES + 1],
    );
    for command in ["build", "verify"] {
        folder.exits(
            1,
            &format!("{command} --pattern long.rle"),
            &["long.rle", "limit"],
        );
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
                    config.cells().population() as u64,
                    pattern.population(),
                    "{name}"
                );
                common::verified(&config, &Plan::new(10));
                ran += 1;
            }
            Err(
                RequestError::TooWideForPlane { pattern }
                | RequestError::TooManyTiles { pattern, .. },
            ) => {
                assert!(pattern.width > 320 || pattern.height > 200, "{name}");
                too_large += 1;
            }
            Err(error) => panic!("{name}: {error}"),
        }
    }
    assert_eq!((ran, too_large, unread), (272, 3, 5));
}
